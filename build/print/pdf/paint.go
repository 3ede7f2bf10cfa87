package pdf

import (
	"strconv"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// A painter writes the content of one page or template.
type painter struct {
	resources *resources
	out       []byte
	pen       pen

	tags   *pageTags  // nil where nothing is tagged
	marked bool       // a stretch of marked content is open
	tag    *frame.Tag // whose it is

	glyphs []font.Glyph // scratch
}

// A pen is the part of the PDF's graphics state that is worth not repeating.
type pen struct {
	fill, stroke frame.Color
	width        frame.Length
	dashed       bool
	font         *font.Font
	size         frame.Length
	tracking     frame.Length
}

// unknown is no colour and no width. A template inherits its pen, so at first nothing is known.
const unknown = 1 << 30

func newPainter(r *resources, out []byte) *painter {
	return &painter{
		resources: r,
		out:       append(out, "q 1 J 1 j\n"...),
		pen:       pen{fill: unknown, stroke: unknown, width: unknown, tracking: unknown, dashed: true},
	}
}

func (p *painter) finish() []byte {
	p.unmark()
	p.op("Q")
	return p.out
}

func (p *painter) op(name string, operands ...frame.Length) {
	p.out = append(append(appendLengths(p.out, operands...), name...), '\n')
}

// mark says which element the coming content belongs to. With no tag it is decoration.
func (p *painter) mark(tag *frame.Tag) {
	if p.tags == nil || p.marked && p.tag == tag {
		return
	}
	p.unmark()
	p.marked, p.tag = true, tag
	if tag == nil {
		p.op("/Artifact BMC")
		return
	}
	p.out = append(append(append(p.out, '/'), tagNames[tag.Kind]...), "<</MCID "...)
	p.out = strconv.AppendInt(p.out, int64(p.tags.addContent(tag)), 10)
	p.op(">>BDC")
}

func (p *painter) unmark() {
	if p.marked {
		p.op("EMC")
		p.marked = false
	}
}

func (p *painter) items(items []frame.Item, origin frame.Point) {
	for _, item := range items {
		switch item := item.(type) {
		case frame.Text:
			p.text(&item, origin)
		case frame.Path:
			p.path(item, origin)
		case frame.Picture:
			p.picture(item, origin)
		case frame.Group:
			p.group(item, origin)
		case frame.Link:
			if p.tags != nil {
				item.At = shift(item.At, origin)
				p.tags.addLink(item)
			}
		}
	}
}

func shift(at, origin frame.Point) frame.Point {
	return frame.Point{X: at.X + origin.X, Y: at.Y + origin.Y}
}

// group draws a frame. One that is tagged, scaled, clipped or shared is a single element,
// and the tags and links inside it are ignored.
func (p *painter) group(g frame.Group, origin frame.Point) {
	at := shift(g.At, origin)
	if g.Tag == nil && g.Scale.To == g.Scale.Of && g.Clip == nil && !g.Frame.Shared {
		p.items(g.Frame.Items, at)
		return
	}
	p.mark(g.Tag)
	outerPen, outerTags := p.pen, p.tags
	p.tags = nil

	const fine = 1_000_000
	scale := int64(g.Scale.Apply(fine))
	p.out = append(appendFixed(append(p.out, "q "...), scale, fine), " 0 0 "...)
	p.out = append(appendFixed(p.out, scale, fine), ' ')
	p.op("cm", at.X, -at.Y)
	if len(g.Clip) > 0 {
		p.outline(g.Clip, frame.Point{})
		p.op("W* n")
	}
	if g.Frame.Shared {
		p.op(p.resources.template(g.Frame).name + " Do")
	} else {
		p.items(g.Frame.Items, frame.Point{})
	}
	p.op("Q")
	p.pen, p.tags = outerPen, outerTags
}

func (p *painter) picture(picture frame.Picture, origin frame.Point) {
	p.mark(nil)
	at := shift(picture.At, origin)
	p.op("q")
	p.op("cm", picture.Size.W, 0, 0, picture.Size.H, at.X, -at.Y-picture.Size.H)
	p.op(p.resources.picture(picture.Image).name + " Do Q")
}

func (p *painter) path(path frame.Path, origin frame.Point) {
	if len(path.Outline) == 0 || path.Fill == nil && path.Stroke == nil {
		return
	}
	p.mark(nil)
	paint := "B*"
	if path.Fill != nil {
		p.setFill(path.Fill.Color)
	} else {
		paint = "S"
	}
	if path.Stroke != nil {
		p.setStroke(path.Stroke)
	} else {
		paint = "f*"
	}
	p.outline(path.Outline, origin)
	p.op(paint)
}

func (p *painter) outline(outline frame.Outline, origin frame.Point) {
	point := func(at frame.Point) {
		// A hundredth of a point is finer than any printer, and a map has thousands of points.
		p.out = append(appendFixed(p.out, rounded(int64(at.X+origin.X), 10), 100), ' ')
		p.out = append(appendFixed(p.out, rounded(int64(-at.Y-origin.Y), 10), 100), ' ')
	}
	for _, s := range outline {
		switch s.Op {
		case frame.Move:
			point(s.To)
			p.op("m")
		case frame.Line:
			point(s.To)
			p.op("l")
		case frame.Curve:
			point(s.C1)
			point(s.C2)
			point(s.To)
			p.op("c")
		case frame.Close:
			p.op("h")
		}
	}
}

func (p *painter) setFill(c frame.Color) {
	if p.pen.fill != c {
		p.pen.fill = c
		p.color(c, "g", "rg")
	}
}

func (p *painter) setStroke(s *frame.Stroke) {
	if p.pen.stroke != s.Color {
		p.pen.stroke = s.Color
		p.color(s.Color, "G", "RG")
	}
	if p.pen.width != s.Width {
		p.pen.width = s.Width
		p.op("w", s.Width)
	}
	if p.pen.dashed || len(s.Dash) > 0 {
		p.pen.dashed = len(s.Dash) > 0
		p.out = append(p.out, '[')
		p.op("] 0 d", s.Dash...)
	}
}

// color writes a grey as a grey, so that a printer uses black ink alone.
func (p *painter) color(c frame.Color, greyOp, rgbOp string) {
	part := func(shift int) frame.Length { return frame.Length(rounded(int64(c>>shift&0xff)*int64(frame.Pt), 0xff)) }
	if r, g, b := part(16), part(8), part(0); r == g && g == b {
		p.op(greyOp, r)
	} else {
		p.op(rgbOp, r, g, b)
	}
}
