package font

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"slices"
	"sync"
	"unicode/utf8"

	"golang.org/x/image/font/sfnt"
)

// Emoji are drawn in black outline, from a font of their own, and two things set them apart from letters.
//
// One may be spelt with several characters: a flag is two, and a family as many as seven. The font lists
// those sequences, each with its one glyph.
//
// And most are beyond U+FFFF, or are sequences, while gofpdf can embed a glyph only for a single character
// below that. So the font is given a new character map, in which glyph n is the private character U+E000+n.
// A Glyph has that character as its Rune, and keeps what was typed as its Emoji.

//go:embed NotoEmoji-Regular.ttf
var notoEmoji []byte

const firstPrivate = '\ue000'

// The characters that make what comes before them part of an emoji.
const (
	asPicture     = '\ufe0f'
	joiner        = '\u200d'
	keycap        = '\u20e3'
	lightestSkin  = '\U0001f3fb'
	darkestSkin   = '\U0001f3ff'
	leastMarkByte = 0xe2 // each of those starts with this byte or a greater one
)

// longestSequence is the most characters in one emoji.
const longestSequence = 10

type emojiFont struct {
	original *sfnt.Font
	remapped *Font
	// sequences gives the glyph for a run of others. A key has each of their numbers as a rune.
	sequences map[string]sfnt.GlyphIndex
}

var emoji = sync.OnceValue(func() *emojiFont {
	original := embedded(notoEmoji)().sfnt
	data := bytes.Clone(notoEmoji)
	tables, _ := readTables(data) // it has just been opened
	copy(tables["cmap"], privateCharacterMap(original.NumGlyphs()))
	return &emojiFont{original: original, remapped: embedded(data)(), sequences: readLigatures(tables["GSUB"])}
})

// marksEmoji reports whether text starts with a character that joins the one before it to an emoji.
func marksEmoji(text string) bool {
	if text == "" || text[0] < leastMarkByte {
		return false
	}
	r, _ := utf8.DecodeRuneInString(text)
	switch r {
	case asPicture, joiner, keycap:
		return true
	}
	return lightestSkin <= r && r <= darkestSkin
}

// glyph returns the longest emoji that text starts with. It has no Font if there is none.
func (f *emojiFont) glyph(text string) Glyph {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	var found sfnt.GlyphIndex
	var end int
	var parts []rune
	for i, r := range text {
		if r == asPicture && i == end && found != 0 {
			end += utf8.RuneLen(r)
		}
		if r == asPicture && i > 0 {
			continue
		}
		index, _ := f.original.GlyphIndex(buf, r) // it is 0 after an error
		if index == 0 || len(parts) == longestSequence {
			break
		}
		parts = append(parts, rune(index))
		if len(parts) > 1 {
			index = f.sequences[string(parts)]
		} else if r < utf8.RuneSelf { // a digit is an emoji only on a keycap
			index = 0
		}
		if index != 0 {
			found = index
			end = i + utf8.RuneLen(r)
		}
	}
	if found == 0 {
		return Glyph{}
	}
	g := f.remapped.glyph(firstPrivate + rune(found))
	g.Emoji = text[:end]
	return g
}

// privateCharacterMap returns a "cmap" table that has one range of characters for all of a font's glyphs.
func privateCharacterMap(glyphs int) []byte {
	const last = 0xffff // a range of this character alone must end the list
	first := uint16(firstPrivate)
	words := slices.Concat(
		[]uint16{0, 1},                              // the table's version, and its number of maps
		[]uint16{3, 1, 0, 12},                       // that map is of Unicode, and starts at byte 12
		[]uint16{4, 32, 0, 4, 4, 1, 0},              // its format, length and language, and that it has two ranges
		[]uint16{first + uint16(glyphs-1), last, 0}, // where they end
		[]uint16{first, last},                       // where they start
		[]uint16{-first, 1},                         // what to add to a character to get its glyph
		[]uint16{0, 0},                              // they need no list of glyphs
	)
	table, _ := binary.Append(nil, binary.BigEndian, words) // numbers always encode
	return table
}

// readLigatures reads the sequences from the first lookup of a "GSUB" table, which is where Noto Emoji has them.
func readLigatures(gsub []byte) map[string]sfnt.GlyphIndex {
	// follow goes by an offset, which is counted from the start of the part that holds it.
	follow := func(part []byte, at int) []byte { return part[uint16At(part, at):] }
	lookups := follow(gsub, 8)
	lookup := follow(lookups, 2)
	subtable := follow(lookup, 6)

	sequences := map[string]sfnt.GlyphIndex{}
	for i, first := range readCoverage(follow(subtable, 2)) {
		ligatures := follow(subtable, 6+2*i) // those that start with that glyph
		for j := range uint16At(ligatures, 0) {
			ligature := follow(ligatures, 2+2*j) // its glyph, its length, and its parts after the first
			parts := []rune{first}
			for k := 1; k < uint16At(ligature, 2); k++ {
				parts = append(parts, rune(uint16At(ligature, 2+2*k)))
			}
			sequences[string(parts)] = sfnt.GlyphIndex(uint16At(ligature, 0))
		}
	}
	return sequences
}

// readCoverage reads a list of glyphs, which gives them either one by one or in ranges.
func readCoverage(list []byte) (glyphs []rune) {
	oneByOne := uint16At(list, 0) == 1
	for i := range uint16At(list, 2) {
		if oneByOne {
			glyphs = append(glyphs, rune(uint16At(list, 4+2*i)))
			continue
		}
		for glyph := uint16At(list, 4+6*i); glyph <= uint16At(list, 6+6*i); glyph++ {
			glyphs = append(glyphs, rune(glyph))
		}
	}
	return glyphs
}
