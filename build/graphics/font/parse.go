package font

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// MaxFileSize is the most bytes that a font file may hold.
const MaxFileSize = 32 << 20

var errDamaged = errors.New("this font file is damaged")

// Parse reads a zine's own font, and refuses any that could not be embedded in a PDF.
func Parse(data []byte) (*Font, error) {
	if err := checkEmbeddable(data); err != nil {
		return nil, err
	}
	f, err := open(data)
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", errDamaged, err)
	}
	// gofpdf embeds the missing-glyph sign and the start of ASCII whether or not they are used.
	var buf sfnt.Buffer
	for r := range rune(128) {
		if index, err := f.sfnt.GlyphIndex(&buf, r); err != nil || !f.sound(&buf, index) {
			return nil, errDamaged
		}
	}
	if !f.sound(&buf, 0) {
		return nil, errDamaged
	}
	return f, nil
}

func open(data []byte) (*Font, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript) // a font may have no name
	name = strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, name)
	const longestName = 63
	return &Font{name: cmp.Or(name[:min(len(name), longestName)], "Font"), data: data, sfnt: parsed}, nil
}

// checkEmbeddable finds what gofpdf would only print a complaint about, or panic on.
func checkEmbeddable(data []byte) error {
	tables, err := readTables(data)
	if err != nil {
		return err
	}
	for _, name := range []string{"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"} {
		if tables[name] == nil {
			return fmt.Errorf("%w (it has no %q table)", errDamaged, name)
		}
	}
	const restricted, noSubsetOrBitmapOnly = 0x0002, 0x0300
	rights := word(tables["OS/2"], 8)
	switch {
	case rights == restricted || rights&noSubsetOrBitmapOnly != 0:
		return errors.New("this font's licence forbids embedding it in a PDF")
	case !mapsUnicode(tables["cmap"]):
		return errors.New("this font has no Unicode character map")
	case word(tables["name"], 0) != 0 || word(tables["head"], 52) != 0 || word(tables["hhea"], 32) != 0:
		return errors.New("this font uses a form of TrueType that cannot be embedded")
	}
	return nil
}

func readTables(data []byte) (map[string][]byte, error) {
	switch {
	case len(data) > MaxFileSize:
		return nil, fmt.Errorf("a font file may hold at most %d MB", MaxFileSize>>20)
	case bytes.HasPrefix(data, []byte("OTTO")):
		return nil, errors.New("this font has PostScript outlines; use its TrueType (.ttf) edition")
	case !bytes.HasPrefix(data, []byte("\x00\x01\x00\x00")) && !bytes.HasPrefix(data, []byte("true")):
		return nil, errors.New("this is not a TrueType (.ttf) font")
	}
	tables := map[string][]byte{}
	for i := range word(data, 4) {
		at := 12 + 16*i
		start, size := long(data, at+8), long(data, at+12)
		if at+16 > len(data) || start+size > int64(len(data)) {
			return nil, errDamaged
		}
		tables[string(data[at:at+4])] = data[start : start+size]
	}
	return tables, nil
}

func mapsUnicode(cmap []byte) bool {
	const unicode, windows, segmented = 0, 3, 4
	for i := range word(cmap, 2) {
		at := 4 + 8*i
		platform, encoding, start := word(cmap, at), word(cmap, at+2), long(cmap, at+4)
		if (platform == unicode || platform == windows && encoding == 1) && start < int64(len(cmap)) && word(cmap, int(start)) == segmented {
			return true
		}
	}
	return false
}

// word reads 16 bits, or gives 0 past the end.
func word(data []byte, at int) int {
	if at+2 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint16(data[at:]))
}

func long(data []byte, at int) int64 { return int64(word(data, at))<<16 | int64(word(data, at+2)) }
