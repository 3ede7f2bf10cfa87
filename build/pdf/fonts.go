package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/font"
)

// A usedFont is a font and the characters that were drawn in it.
type usedFont struct {
	*font.Font
	name string
	used [1 << 16 / 64]uint64
}

func (r *resources) font(f *font.Font) *usedFont {
	used := r.fontOf[f]
	if used == nil {
		used = &usedFont{Font: f, name: "/F" + strconv.Itoa(len(r.fonts))}
		r.fontOf[f] = used
		r.fonts = append(r.fonts, used)
	}
	return used
}

func (u *usedFont) note(r rune) { u.used[r/64] |= 1 << (r % 64) }

func (u *usedFont) runes() []rune {
	var runes []rune
	for i, word := range &u.used {
		for ; word != 0; word &= word - 1 {
			runes = append(runes, rune(i*64+bits.TrailingZeros64(word)))
		}
	}
	return runes
}

// family is what gofpdf knows the font as.
func (u *usedFont) family() string { return strings.ToLower(u.name[1:]) }

func (u *usedFont) register(doc *gofpdf.Fpdf) {
	doc.AddUTF8FontFromBytes(u.family(), "", bytes.Clone(u.Data())) // gofpdf writes into the bytes
	// It embeds only the characters that it has seen, so show them on a template that is thrown away.
	doc.CreateTemplate(func(t *gofpdf.Tpl) {
		t.SetFont(u.family(), "", 1)
		t.Text(0, 0, string(u.runes()))
	})
}

// The objects that gofpdf writes for a font, counted from the first.
const (
	fontDescendant = 1
	fontToUnicode  = 2
	fontDescriptor = 4
	fontGlyphMap   = 5
	fontFile       = 6
)

// finish gives the font its real name and a sound map back to text, and returns its first object.
func (u *usedFont) finish(f *file) ref {
	given := "/utf8" + u.family() + "\n"
	first := f.find("<</Type /Font\n/Subtype /Type0\n/BaseFont " + given)
	runes := u.runes()
	name := "/" + subsetTag(u.name, runes) + "+" + u.Name() + "\n"
	for _, at := range []ref{first, first + fontDescendant, first + fontDescriptor} {
		f.objects[at].dict = strings.Replace(f.objects[at].dict, given, name, 1)
	}
	f.objects[first+fontToUnicode] = object{dict: "<<>>", stream: toUnicode(runes)}
	f.inflate(first + fontGlyphMap)
	f.inflate(first + fontFile)
	return first
}

// subsetTag is the six capitals that tell one subset of a font from another.
func subsetTag(name string, runes []rune) string {
	sum := sha256.Sum256([]byte(name + string(runes)))
	tag := sum[:6]
	for i, b := range tag {
		tag[i] = 'A' + b%26
	}
	return string(tag)
}

func toUnicode(runes []rune) []byte {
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
	for list := range slices.Chunk(runes, mostInAList) {
		out = fmt.Appendf(out, "%d beginbfchar\n", len(list))
		for _, r := range list {
			switch r {
			case font.LigatureFi:
				out = fmt.Appendf(out, "<%04X> <00660069>\n", r)
			case font.LigatureFl:
				out = fmt.Appendf(out, "<%04X> <0066006C>\n", r)
			default:
				out = fmt.Appendf(out, "<%04X> <%04[1]X>\n", r)
			}
		}
		out = append(out, "endbfchar\n"...)
	}
	return append(out, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}
