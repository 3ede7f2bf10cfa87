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

// haloGrid is the number of units to an em in which outlines are stored. A halo is a blur, so few will do.
const haloGrid = 100

// halo strokes the outlines of p.glyphs, which start at a point.
func (p *painter) halo(t *frame.Text, at frame.Point) {
	p.setStroke(t.Halo)
	size := max(t.Size, 1)
	p.write("q ")
	p.number(int64(size), int64(haloGrid*frame.Pt))
	p.write("0 0 ")
	p.number(int64(size), int64(haloGrid*frame.Pt))
	p.point(at)
	p.op("cm")
	p.op("w", t.Halo.Width*haloGrid/size*frame.Pt)

	inFontUnits := func(n frame.Length) int { return int(n * font.Em / size) }
	x := 0     // of the next letter, in the font's units
	drawn := 0 // of the last, on the grid
	for _, g := range p.glyphs {
		x += g.Kern
		if g.Rune == ' ' {
			x += inFontUnits(t.Spacing)
		} else {
			onGrid := int(rounded(int64(x), font.Em/haloGrid))
			if onGrid != drawn {
				p.op("cm", frame.Pt, 0, 0, frame.Pt, frame.Length(onGrid-drawn)*frame.Pt, 0)
			}
			p.op(p.resources.letterOutline(g).name + " Do")
			drawn = onGrid
		}
		x += g.Advance + inFontUnits(t.Tracking)
	}
	p.op("Q")
}

// letterOutline returns the form that strokes a glyph's outline, with whatever pen is in use.
func (r *resources) letterOutline(g font.Glyph) *form {
	used := r.font(g.Font)
	if known := used.outlines[g.Rune]; known != nil {
		return known
	}
	outline, err := r.cache.letters.getOrMake(letterKey{g.Font, g.Rune}, traceLetter)
	if err != nil {
		r.err = fmt.Errorf("the font %s is damaged: %w", used.Name(), err)
	}
	used.outlines[g.Rune] = r.addForm(outline)
	return used.outlines[g.Rune]
}

// A letterKey is a character in a font.
type letterKey struct {
	font      *font.Font
	character rune
}

func traceLetter(letter letterKey) (object, error) {
	segments, err := letter.segments()
	return object{dict: "<</Subtype/Form/BBox[-99 -99 300 200]>>", stream: strokeSegments(segments)}.deflated(), err
}

// strokeSegments returns the operators that stroke an outline. A font's curves are so short that straight lines stand in for them.
func strokeSegments(segments sfnt.Segments) []byte {
	content := []byte{}
	if len(segments) == 0 {
		return content
	}
	for _, s := range segments {
		to, operator := s.Args[0], "l"
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			operator = "m"
		case sfnt.SegmentOpQuadTo:
			to = s.Args[1]
		case sfnt.SegmentOpCubeTo:
			to = s.Args[2]
		}
		content = fmt.Appendf(content, "%d %d %s ", int(to.X), -int(to.Y), operator)
	}
	return append(content, 'S')
}

// segments returns the letter's outline, on the halo's grid.
func (letter letterKey) segments() (sfnt.Segments, error) {
	parsed, err := sfnt.Parse(letter.font.Data())
	if err != nil {
		return nil, err
	}
	var buf sfnt.Buffer
	index, err := parsed.GlyphIndex(&buf, letter.character)
	if err != nil {
		return nil, err
	}
	return parsed.LoadGlyph(&buf, index, fixed.Int26_6(haloGrid), nil)
}
