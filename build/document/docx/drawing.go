package docx

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/document/picture"
	"jikai/build/graphics/frame"
	"jikai/engine/base/lazy"
)

// MaxPictures is the most that one file may show.
const MaxPictures = 200

// drawing reads a picture, a box of text, or a group of those, in either the newer or the older form.
func (p *paragraphReader) drawing(n *node) {
	if n.first("rect").attr("hr") == "t" {
		p.addBlock(blockRole, doc.Rule{})
		return
	}
	description := cmp.Or(n.first("docPr").attr("descr"), n.first("docPr").attr("title"), n.first("shape").attr("alt"))
	parts := n.find("blip", "imagedata", "txbxContent", "relIds", "chart")
	if len(parts) == 0 {
		p.lose("a drawn shape%s was left out; save it as a picture to print it", described(description))
	}
	place := p.placeOf(n)
	place.description = description
	if len(parts) > 1 { // the drawing's width is that of the whole group
		place.width = 0
	}
	for _, part := range parts {
		switch part.name {
		case "txbxContent":
			p.addEntries(boxed(p.entries(part))...)
		case "relIds":
			p.diagram(part)
		case "chart":
			p.lose("a chart%s was left out; save it as a picture to print it", described(description))
		default:
			p.picture(part, place)
		}
	}
}

func described(description string) string {
	if description == "" {
		return ""
	}
	return fmt.Sprintf(" (%.200q)", description)
}

// boxed sets the contents of a box apart, unless they are just a picture and its caption.
func boxed(entries []entry) []entry {
	isProse := func(e entry) bool { return !e.isEmpty() && e.role != pictureRole && e.role != captionRole }
	if !slices.ContainsFunc(entries, isProse) {
		return entries
	}
	return []entry{{role: blockRole, block: doc.Inset{Kind: doc.Notice, Blocks: assembleInner(entries)}}}
}

// diagram keeps the words of a SmartArt diagram.
func (p *paragraphReader) diagram(n *node) {
	p.lose("a diagram is now a list of its words")
	var list doc.Builder
	for _, point := range p.openOnce(p.part.byID[n.attr("dm")].Target).find("pt") {
		if words := point.words(); p.grow(1+len(words)) && words != "" {
			list.Bullet(0, doc.Paragraph{Text: doc.Plain(words)})
		}
	}
	for _, block := range list.Blocks() {
		p.addBlock(blockRole, block)
	}
}

// A placement is what a drawing says of the pictures in it.
type placement struct {
	description, link string
	width             frame.Length
	cropped, turned   bool
}

func (p *paragraphReader) placeOf(drawing *node) placement {
	place := placement{width: widthOf(drawing), cropped: isCropped(drawing), turned: drawing.first("xfrm").number("rot") != 0}
	if link := cmp.Or(p.part.byID[drawing.first("hlinkClick").attr("id")].Target, p.link); markdown.IsWebAddress(link) {
		place.link = link
	}
	return place
}

// picture reads a reference to an image.
func (p *paragraphReader) picture(reference *node, place placement) {
	file := p.part.byID[cmp.Or(reference.attr("embed"), reference.attr("id"), reference.attr("link"))]
	if file.Target == "" || file.External {
		p.lose("a picture%s was left out, since the file does not hold it", described(cmp.Or(place.description, file.Target)))
		return
	}
	image := p.image(file.Target, place.description)
	if image == nil || !p.grow(len(image.Name)+len(place.description)+len(place.link)) {
		return
	}
	if place.cropped {
		p.lose("%s was cropped in the document, and is now shown whole; crop the file before you publish it", image.Name)
	}
	if place.turned {
		p.lose("%s was turned in the document, and is now as it was before", image.Name)
	}
	p.addBlock(pictureRole, doc.Picture{Image: image, Alt: place.description, Link: place.link, Width: doc.Width{Length: place.width}})
}

// styleWidth matches the width of a drawing in the older form.
var styleWidth = lazy.Compile(`(?:^|;)width:([0-9]{1,4})[.0-9]*pt`)

func widthOf(drawing *node) frame.Length {
	const unitsPerPoint = 12_700
	const widest = 20 * frame.Inch
	width := frame.Length(int64(drawing.first("extent").number("cx")) * int64(frame.Pt) / unitsPerPoint)
	if match := styleWidth.FindStringSubmatch(drawing.first("shape").attr("style")); width == 0 && match != nil {
		points, _ := strconv.Atoi(match[1]) // the pattern allows only digits
		width = frame.Length(points) * frame.Pt
	}
	return min(width, widest)
}

func isCropped(drawing *node) bool {
	const slightest = 1000 // one part in a hundred; programs leave less by rounding
	crop := drawing.first("srcRect")
	return max(crop.number("l"), crop.number("t"), crop.number("r"), crop.number("b")) >= slightest
}

// image takes a picture's file from the archive, once. It returns nil if that could not be printed.
func (r *reader) image(name, description string) *frame.Image {
	if image, seen := r.pictures[name]; seen {
		return image
	}
	r.pictures[name] = nil
	if len(r.pictures) > MaxPictures {
		r.Fail(fmt.Errorf("it has more than the limit of %d pictures", MaxPictures))
		return nil
	}
	data := r.Unpack(name)
	if _, err := picture.Load(name, data); err != nil {
		r.lose("the picture %.100s%s was left out: %v", path.Base(name), described(description), err)
		return nil
	}
	image := &frame.Image{
		Name: fmt.Sprintf("%s-%d%s", doc.Slug(r.stem, "picture"), len(r.article.Pictures)+1, picture.Extension(data)),
		Data: data,
	}
	r.pictures[name] = image
	r.article.Pictures = append(r.article.Pictures, image)
	return image
}
