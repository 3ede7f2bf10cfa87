package pdf

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf16"

	"jikai/build/graphics/font"
)

// A usedFont is a font and the characters that were drawn in it.
type usedFont struct {
	*font.Font
	name   string       // by which pages call it
	glyphs []font.Glyph // by code; an ASCII character is its own code
	codes  map[rune]int // of the others

	outlines map[rune]*form // of the characters that have had a halo

	subset *subset // for the book that is being written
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

// subsetKey names the part of the font that has been used.
func (u *usedFont) subsetKey() subsetKey {
	var characters []rune
	for _, code := range u.usedCodes() {
		characters = append(characters, u.glyphs[code].Rune)
	}
	slices.Sort(characters)
	return subsetKey{u.Font, string(slices.Compact(characters))}
}

// embed adds the font's objects to the file, and returns the one that pages refer to.
func (u *usedFont) embed(f *file) ref {
	var widths []byte
	indexes := make([]byte, 2*len(u.glyphs)) // for each of our codes, the glyph's place in the subset
	for _, code := range u.usedCodes() {
		glyph := u.glyphs[code]
		binary.BigEndian.PutUint16(indexes[2*code:], uint16(u.subset.indexes[glyph.Rune]))
		widths = fmt.Appendf(widths, "%d[%d]", code, glyph.Advance)
	}

	// A PDF describes such a font in three layers, each of which points to the one before.
	const ownCodes = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
	name := "/" + u.subset.name
	descriptor := f.addDict("/Type/FontDescriptor/FontName%s%s/FontFile2 %s",
		name, u.subset.proportions, f.add(u.subset.file))
	glyphs := f.addDict("/Type/Font/Subtype/CIDFontType2/BaseFont%s%s/FontDescriptor %s/W[%s]/CIDToGIDMap %s",
		name, ownCodes, descriptor, widths, f.addStream(indexes))
	return f.addDict("/Type/Font/Subtype/Type0/BaseFont%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s",
		name, glyphs, f.addStream(u.toUnicode()))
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
