package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/jung-kurt/gofpdf"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"jikai/build/graphics/font"
)

// A subsetKey is a font and some of its characters, sorted.
type subsetKey struct {
	font       *font.Font
	characters string
}

// A subset is a font that has been cut down to some characters.
//
// gofpdf does the cutting, but is not asked to describe the font: that takes four times as long,
// and gives a map back to text that PDF/UA rejects.
type subset struct {
	name        string
	file        object
	proportions string
	indexes     map[rune]sfnt.GlyphIndex // where each character's glyph is in the file
}

// cutFont makes a subset.
func (c *Cache) cutFont(key subsetKey) (_ *subset, err error) {
	defer blameInput(&err)
	name := key.font.Name()
	data := cut(c.sourceFor(key), key.characters)
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("the font %s is damaged: %w", name, err)
	}
	var buf sfnt.Buffer
	indexes := map[rune]sfnt.GlyphIndex{}
	for _, character := range key.characters {
		index, err := parsed.GlyphIndex(&buf, character)
		if err != nil || index == 0 {
			return nil, fmt.Errorf("the font %s has %q, but not in a form that can be embedded", name, character)
		}
		indexes[character] = index
	}
	return &subset{
		name:        subsetTag(data) + "+" + name,
		file:        object{dict: fmt.Sprintf("<</Length1 %d>>", len(data)), stream: data}.deflated(),
		proportions: proportions(parsed, &buf),
		indexes:     indexes,
	}, nil
}

func cut(file []byte, characters string) []byte {
	return gofpdf.UTF8CutFont(bytes.Clone(file), characters) // gofpdf writes into the bytes
}

// usualCharacters are all that most English needs.
const usualCharacters = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~" +
	"\u00a0¢£©«°·»½×ßàáäæçèéíñóöøü–—‘’“”•…€−ﬁﬂ"

// cutsInOneIssue is as many times as an issue and its mailing cut one font. A first cut would not repay itself so soon.
const cutsInOneIssue = 3

// sourceFor returns the file to cut a subset from. gofpdf indexes the whole of a file each time that it cuts,
// so in a long run that is a first cut of the usual characters, if they will do.
// A test holds that the subset is the same either way, which it can do only for the built-in fonts.
func (c *Cache) sourceFor(key subsetKey) []byte {
	cuts, _ := c.cuts.get(key.font)
	c.cuts.keep(key.font, cuts+1)
	isUnusual := func(r rune) bool { return !strings.ContainsRune(usualCharacters, r) }
	if !key.font.BuiltIn() || cuts < cutsInOneIssue || strings.ContainsFunc(key.characters, isUnusual) {
		return key.font.Data()
	}
	file, known := c.firstCuts.get(key.font)
	if !known {
		file = firstCut(key.font)
		c.firstCuts.keep(key.font, file)
	}
	return file
}

func firstCut(f *font.Font) []byte {
	file := cut(f.Data(), usualCharacters)
	// gofpdf counts the old file's checksum into the new one's, so the second cut must find the font's own.
	copy(font.Checksum(file), font.Checksum(f.Data()))
	return file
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
