package markdown

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// shallow refuses to open a block past MaxDepth.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := reader.Position()
	node, state := s.BlockParser.Open(parent, reader, pc)
	if node == nil || depth(parent) < MaxDepth {
		return node, state
	}
	reader.SetPosition(line, at)
	if t := pc.(*tree); !t.tooDeep {
		t.tooDeep = true
		t.log.Errorf(t.place(at.Start), "lists and quotes are nested deeper than the limit of %d", MaxDepth)
	}
	return nil, parser.NoChildren
}

func depth(n ast.Node) (levels int) {
	for ; n.Parent() != nil; n = n.Parent() {
		if n.Kind() != ast.KindList { // its item is counted
			levels++
		}
	}
	return levels
}

// notYears keeps "1901. A fine year" from starting a list.
type notYears struct{ parser.BlockParser }

var year = regexp.MustCompile(`^ *[0-9]{4,}[.)]\s`)

func (p notYears) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, inList := parent.(*ast.List)
	if line, _ := reader.PeekLine(); !inList && year.Match(line) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// indentedParagraphs reads an indented line as a typist meant it, and not as code.
type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

// maxRun is the most text in which goldmark looks for inline markup at once. Its search can take
// time in proportion to the square of the text, so longer paragraphs go to it in parts.
const maxRun = 8 << 10

// bounded leaves the markup in a heading or cell as typed, if that is too long to search.
type bounded struct{ parser.InlineParser }

func (b bounded) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if !isParagraph(parent) && extent(parent.Lines()) > maxRun {
		return nil
	}
	return b.InlineParser.Parse(parent, block, pc)
}

func (b bounded) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := b.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

func isParagraph(n ast.Node) bool {
	return n != nil && (n.Kind() == ast.KindParagraph || n.Kind() == ast.KindTextBlock)
}

func extent(lines *text.Segments) int {
	if lines.Len() == 0 {
		return 0
	}
	return lines.At(lines.Len()-1).Stop - lines.At(0).Start
}

// divider cuts a long paragraph into parts, which the converter joins again, and passes each on.
type divider struct{ next parser.ParagraphTransformer }

func (d divider) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if extent(node.Lines()) > maxRun {
		t := pc.(*tree)
		parts := divide(node.Lines(), t.source)
		for i, lines := range parts[:len(parts)-1] {
			part := ast.NewParagraph()
			part.SetLines(lines)
			part.SetPos(lines.At(0).Start)
			part.SetBlankPreviousLines(node.HasBlankPreviousLines())
			node.SetBlankPreviousLines(false)
			node.Parent().InsertBefore(node.Parent(), node, part)
			t.continued[parts[i+1].At(0).Start] = true
			d.next.Transform(part, reader, pc)
		}
		node.SetLines(parts[len(parts)-1])
	}
	d.next.Transform(node, reader, pc)
}

func divide(lines *text.Segments, source []byte) []*text.Segments {
	var parts []*text.Segments
	for i := range lines.Len() {
		line := lines.At(i)
		line = line.TrimLeftSpace(source)
		for start := line.Start; !line.IsEmpty(); line = line.TrimLeftSpace(source) {
			piece := line.WithStop(line.Start + cutAt(source[line.Start:line.Stop]))
			if len(parts) == 0 || piece.Stop-parts[len(parts)-1].At(0).Start > maxRun || line.Start > start {
				parts = append(parts, text.NewSegments())
			}
			parts[len(parts)-1].Append(piece)
			line = line.WithStart(piece.Stop)
		}
	}
	if parts == nil {
		return []*text.Segments{lines}
	}
	return parts
}

// cutAt returns how much of a line to take, ending where markup is least likely to be open.
func cutAt(line []byte) int {
	if len(line) <= maxRun {
		return len(line)
	}
	for _, gap := range []string{". ", " "} {
		if i := bytes.LastIndex(line[maxRun/2:maxRun], []byte(gap)); i >= 0 {
			return maxRun/2 + i + len(gap) - 1
		}
	}
	n := maxRun
	for !utf8.RuneStart(line[n]) {
		n--
	}
	return n
}
