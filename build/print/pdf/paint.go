package pdf

import (
	"strconv"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// A painter writes the content of one page or shared frame. Content is a list of operators,
// each after its operands. Those used here and in text.go are:
//
//	q Q          save and restore the state      m l c h    move, line, curve, close
//	cm           move and scale                  S f* B*    stroke, fill, or both
//	g rg G RG    colour, to fill or to stroke    W* n       clip
//	w d J j      line width, dash, caps, joins   Do         draw a picture or a shared frame
//	BT ET        begin and end text              Td TJ      place and show text
//	Tf Tc        font, tracking                  BMC BDC EMC   begin and end marked content
type painter struct {
	resources *resources
	out       []byte
	state     graphicsState

	tags   *pageTags  // nil where nothing is tagged
	marked bool       // a stretch of marked content is open
	tag    *frame.Tag // whose it is

	glyphs []font.Glyph // scratch
}

// A graphicsState is what has been set so far, so that it need not be set again.
type graphicsState struct {
	fill, stroke frame.Color
	width        frame.Length
	dashed       bool
	font         *font.Font
	size         frame.Length
	tracking     frame.Length
}

// unknown is no colour and no width.
const unknown = 1 << 30

// unknownState is where a painter starts, since a shared frame inherits the state of whatever draws it.
var unknownState = graphicsState{fill: unknown, stroke: unknown, width: unknown, tracking: unknown, dashed: true}

func newPainter(r *resources, out []byte) *painter {
	return &painter{resources: r, out: out, state: unknownState}
}

func (p *painter) finish() []byte {
	p.endMark()
	return p.out
}

// op writes an operator.
func (p *painter) op(name string, operands ...frame.Length) {
	p.out = appendLengths(p.out, operands...)
	p.write(name)
	p.out = append(p.out, '\n')
}

func (p *painter) write(text string) { p.out = append(p.out, text...) }

// number writes n divided by unit, and a space.
func (p *painter) number(n, unit int64) { p.out = append(appendFixed(p.out, n, unit), ' ') }

// mark says which element the coming content belongs to. With no tag it is decoration.
func (p *painter) mark(tag *frame.Tag) {
	alreadyOpen := p.marked && p.tag == tag
	if p.tags == nil || alreadyOpen {
		return
	}
	p.endMark()
	p.marked = true
	p.tag = tag
	if tag == nil {
		p.op("/Artifact BMC")
		return
	}
	p.write("/" + tagNames[tag.Kind] + "<</MCID ")
	p.out = strconv.AppendInt(p.out, int64(p.tags.addContent(tag)), 10)
	p.op(">>BDC")
}

func (p *painter) endMark() {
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
		case frame.PDFPage:
			p.guestPage(item, origin)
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
	transformed := g.Scale.To != g.Scale.Of || g.Clip != nil
	if g.Tag == nil && !transformed && !g.Frame.Shared {
		p.items(g.Frame.Items, at)
		return
	}
	p.mark(g.Tag)
	outerState, outerTags := p.state, p.tags
	p.tags = nil

	const million = 1_000_000
	scale := int64(g.Scale.Apply(million))
	p.write("q ")
	p.number(scale, million)
	p.write("0 0 ")
	p.number(scale, million)
	p.op("cm", at.X, -at.Y)
	if len(g.Clip) > 0 {
		p.outline(g.Clip, frame.Point{})
		p.op("W* n")
	}
	if g.Frame.Shared {
		p.op(p.resources.form(g.Frame).name + " Do")
	} else {
		p.items(g.Frame.Items, frame.Point{})
	}
	p.op("Q")
	p.state, p.tags = outerState, outerTags
}

func (p *painter) picture(picture frame.Picture, origin frame.Point) {
	p.mark(nil)
	at := shift(picture.At, origin)
	p.op("q")
	p.op("cm", picture.Size.W, 0, 0, picture.Size.H, at.X, -at.Y-picture.Size.H)
	p.op(p.resources.picture(picture.Image).name + " Do Q")
}

func (p *painter) path(path frame.Path, origin frame.Point) {
	invisible := path.Fill == nil && path.Stroke == nil
	if len(path.Outline) == 0 || invisible {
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

// point writes a point to a hundredth, which is finer than any printer.
func (p *painter) point(at frame.Point) {
	p.number(rounded(int64(at.X), 10), 100)
	p.number(rounded(int64(-at.Y), 10), 100)
}

func (p *painter) outline(outline frame.Outline, origin frame.Point) {
	point := func(at frame.Point) { p.point(shift(at, origin)) }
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
	if p.state.fill != c {
		p.state.fill = c
		p.color(c, "g", "rg")
	}
}

func (p *painter) setStroke(s *frame.Stroke) {
	if p.state.stroke != s.Color {
		p.state.stroke = s.Color
		p.color(s.Color, "G", "RG")
	}
	if p.state.width != s.Width {
		p.state.width = s.Width
		p.op("w", s.Width)
	}
	if p.state.dashed || len(s.Dash) > 0 {
		p.state.dashed = len(s.Dash) > 0
		p.write("[")
		p.op("] 0 d", s.Dash...)
	}
}

// color writes a grey as a grey, so that a printer uses black ink alone.
func (p *painter) color(c frame.Color, greyOp, rgbOp string) {
	// Each channel is written from 0 to 1, which op does for a length of up to a point.
	channel := func(shift int) frame.Length {
		return frame.Length(rounded(int64(c>>shift&0xff)*int64(frame.Pt), 0xff))
	}
	r, g, b := channel(16), channel(8), channel(0)
	if r == g && g == b {
		p.op(greyOp, r)
	} else {
		p.op(rgbOp, r, g, b)
	}
}
