package markdown

import (
	"fmt"
	"strconv"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// pictureWidths parses "{width=50%}" straight after a picture, and gives that picture an attribute.
type pictureWidths struct{}

const widthAttribute = "width"

var (
	widthMarkup = lazy.Compile(`^\{ *width *= *"?([^{}"]{0,20}?)"? *\}`)
	widthValue  = lazy.Compile(`^([0-9]{1,3})(?:[.,]([0-9]{1,3}))? ?(%|in|cm|mm|pt)$`)
)

func (pictureWidths) Trigger() []byte { return []byte{'{'} }

func (pictureWidths) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	t := pc.(*parsedText)
	image, afterPicture := parent.LastChild().(*ast.Image)
	if !afterPicture || t.kind == pressText {
		return nil
	}
	line, segment := block.PeekLine()
	match := widthMarkup.FindSubmatch(line)
	if match == nil {
		return nil
	}
	width, ok := parseWidth(string(match[1]))
	if !ok {
		t.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       t.place(segment.Start),
			Mark:     string(match[0]),
			Text:     fmt.Sprintf("%q is not a width, so it is printed as typed", match[1]),
			Hint:     "give up to 100% of the column, or a length such as 2.5in, 6cm, 60mm or 180pt",
		})
		return nil
	}
	image.SetAttributeString(widthAttribute, width)
	block.Advance(len(match[0]))
	return ast.NewTextSegment(text.NewSegment(segment.Start+len(match[0]), segment.Start+len(match[0]))) // it prints nothing
}

func parseWidth(typed string) (width doc.Width, ok bool) {
	match := widthValue.FindStringSubmatch(typed)
	if match == nil {
		return width, false
	}
	whole, decimals, unit := match[1], match[2], match[3]
	thousandths, _ := strconv.Atoi(whole + (decimals + "000")[:3]) // the pattern allows only digits
	switch unit {
	case "%":
		width.Percent = (thousandths + 500) / 1000
		return width, 1 <= width.Percent && width.Percent <= 100
	case "in":
		width.Length = frame.Length(thousandths) * frame.Inch / 1000
	case "cm":
		width.Length = frame.Micrometres(thousandths * 10)
	case "mm":
		width.Length = frame.Micrometres(thousandths)
	case "pt":
		width.Length = frame.Length(thousandths) * frame.Pt / 1000
	}
	return width, width.Length >= frame.Pt
}

// widthOf returns the width that was given to a picture, if any was.
func widthOf(image *ast.Image) doc.Width {
	attribute, _ := image.AttributeString(widthAttribute)
	width, _ := attribute.(doc.Width)
	return width
}
