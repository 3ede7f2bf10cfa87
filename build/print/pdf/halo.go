package pdf

// A halo is a pale outline behind a name on a map. The plain way to draw one is to show the text
// twice, but then most viewers copy and find it twice. So the halo is drawn as shapes, which are
// not text. Each letter's shape is stored once, as a form.

import (
	"fmt"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// halo strokes the outlines of p.glyphs, which start at a point.
func (p *painter) halo(t *frame.Text, at frame.Point) {
	outer := p.state
	size := max(t.Size, 1)
	// From here a unit is a thousandth of an em, as in the font's own measures.
	inEms := func(n frame.Length) frame.Length { return n * font.Em * frame.Pt / size }
	const million = 1_000_000
	p.write("q ")
	p.number(int64(size), million)
	p.write("0 0 ")
	p.number(int64(size), million)
	p.op("cm", at.X, -at.Y)
	p.setStroke(&frame.Stroke{Color: t.Halo.Color, Width: inEms(t.Halo.Width)})

	var advance frame.Length // from the last letter that was drawn
	for _, g := range p.glyphs {
		advance += frame.Length(g.Kern) * frame.Pt
		if g.Rune == ' ' {
			advance += inEms(t.Spacing)
		} else {
			p.op("cm", frame.Pt, 0, 0, frame.Pt, advance, 0)
			p.op(p.resources.letterOutline(g).name + " Do")
			advance = 0
		}
		advance += frame.Length(g.Advance)*frame.Pt + inEms(t.Tracking)
	}
	p.op("Q")
	p.state = outer
}

// letterOutline returns the form that strokes a glyph's outline, with whatever pen is in use.
func (r *resources) letterOutline(g font.Glyph) *form {
	used := r.font(g.Font)
	if known := used.outlines[g.Rune]; known != nil {
		return known
	}
	content, err := used.trace(g.Rune)
	if err != nil {
		r.err = fmt.Errorf("the font %s is damaged: %w", used.Name(), err)
	}
	const dict = "<</Type/XObject/Subtype/Form/BBox[-1000 -1000 3000 2000]/Resources<<>>>>"
	used.outlines[g.Rune] = r.addForm(object{dict: dict, stream: content})
	return used.outlines[g.Rune]
}

// trace returns the operators that stroke a character's outline.
func (u *usedFont) trace(character rune) (content []byte, err error) {
	segments, err := u.segments(character)
	if err != nil {
		return []byte{}, err
	}
	content = []byte{}
	point := func(at fixed.Point26_6) { content = fmt.Appendf(content, "%d %d ", int(at.X), -int(at.Y)) }
	var from fixed.Point26_6
	for _, s := range segments {
		to, operator := s.Args[0], "l\n"
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			operator = "m\n"
		case sfnt.SegmentOpQuadTo:
			// PDF has only curves with two control points. These two give the same curve as the font's one.
			to, operator = s.Args[1], "c\n"
			point(twoThirds(from, s.Args[0]))
			point(twoThirds(to, s.Args[0]))
		case sfnt.SegmentOpCubeTo:
			to, operator = s.Args[2], "c\n"
			point(s.Args[0])
			point(s.Args[1])
		}
		point(to)
		content = append(content, operator...)
		from = to
	}
	if len(segments) > 0 {
		content = append(content, 'S')
	}
	return content, nil
}

// segments returns a character's outline, in thousandths of an em.
func (u *usedFont) segments(character rune) (sfnt.Segments, error) {
	parsed, err := sfnt.Parse(u.Data())
	if err != nil {
		return nil, err
	}
	var buf sfnt.Buffer
	index, err := parsed.GlyphIndex(&buf, character)
	if err != nil {
		return nil, err
	}
	return parsed.LoadGlyph(&buf, index, fixed.Int26_6(font.Em), nil)
}

// twoThirds is the point two thirds of the way from one to another.
func twoThirds(from, to fixed.Point26_6) fixed.Point26_6 {
	return fixed.Point26_6{X: (from.X + 2*to.X) / 3, Y: (from.Y + 2*to.Y) / 3}
}
