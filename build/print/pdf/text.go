package pdf

import (
	"strconv"
	"strings"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

func (p *painter) text(t *frame.Text, origin frame.Point) {
	needsActualText := p.shape(t)
	if len(p.glyphs) == 0 {
		if p.tags != nil && t.Tag != nil {
			p.tags.element(t.Tag) // an empty cell still holds its place in the row
		}
		return
	}
	at := shift(t.At, origin)
	switch t.Anchor {
	case frame.Middle:
		at.X -= p.resources.set.Width(t) / 2
	case frame.End:
		at.X -= p.resources.set.Width(t)
	}
	p.mark(t.Tag)
	if t.Halo != nil {
		p.halo(t, at)
	}
	p.setFill(t.Color)
	if needsActualText {
		p.op("/Span<</ActualText" + textString(copiedText(t)) + ">>BDC")
	}
	p.show(t, at)
	if needsActualText {
		p.op("EMC")
	}
}

// shape fills p.glyphs, and reports whether they spell something other than what should be copied,
// as capitals do, and half a word, and the stand-in for a missing character.
func (p *painter) shape(t *frame.Text) (needsActualText bool) {
	p.resources.needFamily(t.Face.Family)
	p.glyphs = p.glyphs[:0]
	needsActualText = t.Caps || t.Copied != ""
	for g := range p.resources.set.Shape(t) {
		p.glyphs = append(p.glyphs, g)
		if g.Missing || isPrivateUse(g.Rune) {
			needsActualText = true
		}
	}
	return needsActualText
}

// isPrivateUse is true of a character that means whatever its font says. PDF/A wants such text spelt out.
func isPrivateUse(r rune) bool { return '\ue000' <= r && r <= '\uf8ff' }

func copiedText(t *frame.Text) string {
	switch {
	case t.Copied != "":
		return t.Copied
	case t.Hyphen:
		return strings.TrimSuffix(t.Text, "-") + string(softHyphen)
	}
	return t.Text
}

// show writes p.glyphs. It kerns and justifies by moves between them, which gofpdf's own calls cannot.
func (p *painter) show(t *frame.Text, at frame.Point) {
	p.write("BT ")
	p.point(at)
	p.op("Td")
	if p.state.tracking != t.Tracking {
		p.state.tracking = t.Tracking
		p.op("Tc", t.Tracking)
	}
	for glyphs := p.glyphs; len(glyphs) > 0; {
		n := 1
		for n < len(glyphs) && glyphs[n].Font == glyphs[0].Font {
			n++
		}
		p.showInOneFont(t, glyphs[:n])
		glyphs = glyphs[n:]
	}
	p.op("ET")
}

func (p *painter) showInOneFont(t *frame.Text, glyphs []font.Glyph) {
	used := p.resources.font(glyphs[0].Font)
	if p.state.font != used.Font || p.state.size != t.Size {
		p.state.font = used.Font
		p.state.size = t.Size
		p.write(used.name + " ")
		p.op("Tf", t.Size)
	}
	// The operand is a list of strings, with a move to the left between each two, in thousandths of the type's size.
	const tenths = 10
	spacing := rounded(int64(t.Spacing)*font.Em*tenths, int64(max(t.Size, 1)))
	out := append(p.out, "[("...)
	for i := range glyphs {
		g := &glyphs[i]
		if g.Kern != 0 {
			out = append(strconv.AppendInt(append(out, ')'), int64(-g.Kern), 10), '(')
		}
		code := used.code(g)
		if t.Hyphen && g == &p.glyphs[len(p.glyphs)-1] {
			code = used.addedHyphenCode(g)
		}
		out = appendEscaped(appendEscaped(out, byte(code>>8)), byte(code))
		if g.Rune == ' ' && spacing != 0 {
			out = append(appendFixed(append(out, ')'), -spacing, tenths), '(')
		}
	}
	p.out = append(out, ")]TJ\n"...)
}
