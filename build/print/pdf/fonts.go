package pdf

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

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
	name   string       // by which pages call it
	glyphs []font.Glyph // by code; an ASCII character is its own code
	codes  map[rune]int // of the others

	outlines map[rune]*form // of the characters that have had a halo

	subset       []byte // the font file, cut down
	subsetOf     string // the characters in it
	subsetStream object // the same file, compressed
}

// ascii is how many characters ASCII has.
const ascii = 128

// font returns the record of a font's use, which starts when it is first asked for.
func (r *resources) font(f *font.Font) *usedFont {
	used := r.fontOf[f]
	if used == nil {
		used = &usedFont{
			Font:     f,
			name:     "/F" + strconv.Itoa(len(r.fonts)),
			glyphs:   make([]font.Glyph, ascii),
			codes:    map[rune]int{},
			outlines: map[rune]*form{},
		}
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
		u.codes[g.Rune] = code
		u.glyphs = append(u.glyphs, *g)
	}
	return code
}

// softHyphen is the character that tells a viewer to join a word up again.
const softHyphen = '\u00ad'

// addedHyphenCode returns a second code for the hyphen, for where the typesetter has added one.
// It looks the same, but is copied as a soft hyphen.
func (u *usedFont) addedHyphenCode(hyphen *font.Glyph) int {
	if u.codes[softHyphen] == 0 {
		u.codes[softHyphen] = len(u.glyphs)
		u.glyphs = append(u.glyphs, *hyphen)
	}
	return u.codes[softHyphen]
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

// makeSubset cuts the font down to the characters used, unless it has done so since the last was added.
func (u *usedFont) makeSubset() {
	var characters []rune
	for _, code := range u.usedCodes() {
		characters = append(characters, u.glyphs[code].Rune)
	}
	if string(characters) == u.subsetOf {
		return
	}
	u.subsetOf = string(characters)
	u.subset = gofpdf.UTF8CutFont(bytes.Clone(u.Data()), u.subsetOf) // gofpdf writes into the bytes
	u.subsetStream = object{dict: fmt.Sprintf("<</Length1 %d>>", len(u.subset)), stream: u.subset}.deflated()
}

// embed adds the font's objects to the file, and returns the one that pages refer to.
func (u *usedFont) embed(f *file) (ref, error) {
	subset, err := sfnt.Parse(u.subset)
	if err != nil {
		return 0, fmt.Errorf("the font %s is damaged: %w", u.Name(), err)
	}
	var buf sfnt.Buffer
	var widths []byte
	indexes := make([]byte, 2*len(u.glyphs)) // for each of our codes, the glyph's place in the subset
	for _, code := range u.usedCodes() {
		glyph := u.glyphs[code]
		index, err := subset.GlyphIndex(&buf, glyph.Rune)
		if err != nil || index == 0 {
			return 0, fmt.Errorf("the font %s has %q, but not in a form that can be embedded", u.Name(), glyph.Rune)
		}
		binary.BigEndian.PutUint16(indexes[2*code:], uint16(index))
		widths = fmt.Appendf(widths, "%d[%d]", code, glyph.Advance)
	}

	// A PDF describes such a font in three layers, each of which points to the one before.
	const ownCodes = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
	name := "/" + subsetTag(u.subset) + "+" + u.Name()
	descriptor := f.addDict("/Type/FontDescriptor/FontName%s%s/FontFile2 %s",
		name, proportions(subset, &buf), f.add(u.subsetStream))
	glyphs := f.addDict("/Type/Font/Subtype/CIDFontType2/BaseFont%s%s/FontDescriptor %s/W[%s]/CIDToGIDMap %s",
		name, ownCodes, descriptor, widths, f.addStream(indexes))
	whole := f.addDict("/Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s",
		name, glyphs, f.addStream(u.toUnicode()))
	return whole, nil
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

// subsetTag is the six capitals that tell one subset of a font from another.
func subsetTag(subset []byte) string {
	sum := sha256.Sum256(subset)
	tag := sum[:6]
	for i, b := range tag {
		tag[i] = 'A' + b%26
	}
	return string(tag)
}

// toUnicode is the map from our codes back to text, by which words are copied and read aloud.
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
			r := u.glyphs[code].Rune
			if code == u.codes[softHyphen] {
				r = softHyphen
			}
			spelling := string(r)
			switch {
			case r == font.LigatureFi:
				spelling = "fi"
			case r == font.LigatureFl:
				spelling = "fl"
			case u.glyphs[code].Emoji != "":
				spelling = u.glyphs[code].Emoji
			}
			out = fmt.Appendf(out, "<%04X> <", code)
			for _, unit := range utf16.Encode([]rune(spelling)) {
				out = fmt.Appendf(out, "%04X", unit)
			}
			out = append(out, ">\n"...)
		}
		out = append(out, "endbfchar\n"...)
	}
	return append(out, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}
