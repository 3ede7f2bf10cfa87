package pdf

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"

	"github.com/jung-kurt/gofpdf"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"jikai/build/graphics/font"
)

// A usedFont is a font and the characters that were drawn in it.
//
// gofpdf cuts it down to those, but is not asked to describe it: that takes four times as long
// as the cutting, and gives a map back to text that PDF/UA rejects.
type usedFont struct {
	*font.Font
	name   string
	glyphs []font.Glyph // by code; an ASCII character is its own code
	codes  map[rune]int // of the others

	cut     []byte
	cutTo   string // the characters in it
	program object // the same, deflated
}

const ascii = 128

func (r *resources) font(f *font.Font) *usedFont {
	used := r.fontOf[f]
	if used == nil {
		used = &usedFont{Font: f, name: "/F" + strconv.Itoa(len(r.fonts)), glyphs: make([]font.Glyph, ascii), codes: map[rune]int{}}
		r.fontOf[f] = used
		r.fonts = append(r.fonts, used)
	}
	return used
}

// code returns the number that stands for a glyph in a page's content.
func (u *usedFont) code(g *font.Glyph) int {
	if g.Rune < ascii {
		if u.glyphs[g.Rune].Font == nil {
			u.glyphs[g.Rune] = *g
		}
		return int(g.Rune)
	}
	code, known := u.codes[g.Rune]
	if !known {
		code = len(u.glyphs)
		u.codes[g.Rune], u.glyphs = code, append(u.glyphs, *g)
	}
	return code
}

// usedCodes lists the codes that stand for something.
func (u *usedFont) usedCodes() []int {
	var codes []int
	for code, g := range u.glyphs {
		if g.Font != nil {
			codes = append(codes, code)
		}
	}
	return codes
}

func (u *usedFont) cutDown() {
	var characters []rune
	for _, code := range u.usedCodes() {
		characters = append(characters, u.glyphs[code].Rune)
	}
	if string(characters) == u.cutTo {
		return
	}
	u.cut, u.cutTo = gofpdf.UTF8CutFont(bytes.Clone(u.Data()), string(characters)), string(characters) // gofpdf writes into the bytes
	u.program = object{dict: fmt.Sprintf("<</Length1 %d>>", len(u.cut)), stream: u.cut}.deflated()
}

// embed adds the font's objects to the file, and returns the one that pages refer to.
func (u *usedFont) embed(f *file) (ref, error) {
	cut, err := sfnt.Parse(u.cut)
	if err != nil {
		return 0, fmt.Errorf("the font %s is damaged: %w", u.Name(), err)
	}
	var buf sfnt.Buffer
	indexes, widths := make([]byte, 2*len(u.glyphs)), []byte(nil)
	for _, code := range u.usedCodes() {
		index, err := cut.GlyphIndex(&buf, u.glyphs[code].Rune)
		if err != nil || index == 0 {
			return 0, fmt.Errorf("the font %s has %q, but not in a form that can be embedded", u.Name(), u.glyphs[code].Rune)
		}
		binary.BigEndian.PutUint16(indexes[2*code:], uint16(index))
		widths = fmt.Appendf(widths, "%d[%d]", code, u.glyphs[code].Advance)
	}
	name := "/" + subsetTag(u.cut) + "+" + u.Name()
	descriptor := f.add(object{dict: fmt.Sprintf("<</Type/FontDescriptor/FontName%s%s/FontFile2 %s>>", name, proportions(cut, &buf), f.add(u.program))})
	glyphs := f.add(object{dict: fmt.Sprintf(
		"<</Type/Font/Subtype/CIDFontType2/BaseFont%s/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/FontDescriptor %s/W[%s]/CIDToGIDMap %s>>",
		name, descriptor, widths, f.add(object{dict: "<<>>", stream: indexes}))})
	return f.add(object{dict: fmt.Sprintf(
		"<</Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>",
		name, glyphs, f.add(object{dict: "<<>>", stream: u.toUnicode()}))}), nil
}

// proportions describes a font to a viewer, which uses it to draw a selection.
func proportions(f *sfnt.Font, buf *sfnt.Buffer) string {
	// A font that hides these still prints, so an error leaves them at zero.
	const em = fixed.Int26_6(font.Em)
	box, _ := f.Bounds(buf, em, xfont.HintingNone)
	m, _ := f.Metrics(buf, em, xfont.HintingNone)
	return fmt.Sprintf("/Flags 4/FontBBox[%d %d %d %d]/Ascent %d/Descent %d/CapHeight %d/ItalicAngle %d/StemV 80",
		box.Min.X, -box.Max.Y, box.Max.X, -box.Min.Y, m.Ascent, -m.Descent, m.CapHeight, int(f.PostTable().ItalicAngle))
}

// subsetTag is the six capitals that tell one cut of a font from another.
func subsetTag(cut []byte) string {
	sum := sha256.Sum256(cut)
	tag := sum[:6]
	for i, b := range tag {
		tag[i] = 'A' + b%26
	}
	return string(tag)
}

func (u *usedFont) toUnicode() []byte {
	out := []byte(`/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
`)
	const mostInAList = 100
	for codes := range slices.Chunk(u.usedCodes(), mostInAList) {
		out = fmt.Appendf(out, "%d beginbfchar\n", len(codes))
		for _, code := range codes {
			switch r := u.glyphs[code].Rune; r {
			case font.LigatureFi:
				out = fmt.Appendf(out, "<%04X> <00660069>\n", code)
			case font.LigatureFl:
				out = fmt.Appendf(out, "<%04X> <0066006C>\n", code)
			default:
				out = fmt.Appendf(out, "<%04X> <%04X>\n", code, r)
			}
		}
		out = append(out, "endbfchar\n"...)
	}
	return append(out, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}
