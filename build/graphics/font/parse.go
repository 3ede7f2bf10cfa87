package font

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"

	"golang.org/x/image/font/sfnt"

	"jikai/engine/base/lazy"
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
		index, err := f.sfnt.GlyphIndex(&buf, r)
		if err != nil || !f.readable(&buf, index) {
			return nil, errDamaged
		}
	}
	if !f.readable(&buf, 0) {
		return nil, errDamaged
	}
	return f, nil
}

func open(data []byte) (*Font, error) {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, err
	}
	return &Font{name: postScriptName(parsed), data: data, sfnt: parsed}, nil
}

var unfitForName = lazy.Compile(`[^-0-9A-Za-z]`)

// postScriptName returns a name for the font that is safe to write in a PDF.
func postScriptName(parsed *sfnt.Font) string {
	const longest = 63
	name, _ := parsed.Name(nil, sfnt.NameIDPostScript) // a font may have no name
	name = unfitForName.ReplaceAllString(name, "")
	return cmp.Or(name[:min(len(name), longest)], "Font")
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
	switch {
	case forbidsEmbedding(tables["OS/2"]):
		return errors.New("this font's licence forbids embedding it in a PDF")
	case !mapsUnicode(tables["cmap"]):
		return errors.New("this font has no Unicode character map")
	case !hasUsualFormats(tables):
		return errors.New("this font uses a form of TrueType that cannot be embedded")
	}
	return nil
}

// forbidsEmbedding reads the rights that a font's maker grants in its OS/2 table.
func forbidsEmbedding(os2 []byte) bool {
	const (
		restricted = 0x0002
		noSubset   = 0x0100
		bitmapOnly = 0x0200
	)
	rights := uint16At(os2, 8)
	return rights == restricted || rights&(noSubset|bitmapOnly) != 0
}

// hasUsualFormats reports whether the names, glyphs and metrics are each in format 0, the only one that gofpdf reads.
func hasUsualFormats(tables map[string][]byte) bool {
	names := uint16At(tables["name"], 0)
	glyphs := uint16At(tables["head"], 52)
	metrics := uint16At(tables["hhea"], 32)
	return names == 0 && glyphs == 0 && metrics == 0
}

// readTables divides a TrueType file into its tables, by name.
func readTables(data []byte) (map[string][]byte, error) {
	switch {
	case len(data) > MaxFileSize:
		return nil, fmt.Errorf("a font file may hold at most %d MB", MaxFileSize>>20)
	case bytes.HasPrefix(data, []byte("OTTO")):
		return nil, errors.New("this font has PostScript outlines; use its TrueType (.ttf) edition")
	case !bytes.HasPrefix(data, []byte("\x00\x01\x00\x00")) && !bytes.HasPrefix(data, []byte("true")):
		return nil, errors.New("this is not a TrueType (.ttf) font")
	}
	const headerBytes = 12
	const entryBytes = 16 // a table's name, checksum, start and size
	tables := map[string][]byte{}
	for i := range uint16At(data, 4) {
		entry := headerBytes + entryBytes*i
		start, size := uint32At(data, entry+8), uint32At(data, entry+12)
		if entry+entryBytes > len(data) || start+size > int64(len(data)) {
			return nil, errDamaged
		}
		name := string(data[entry : entry+4])
		tables[name] = data[start : start+size]
	}
	return tables, nil
}

// Checksum returns the four bytes of a TrueType file that hold the checksum of it all, or nil if it is damaged.
func Checksum(file []byte) []byte {
	const start, end = 8, 12
	tables, _ := readTables(file)
	if len(tables["head"]) < end {
		return nil
	}
	return tables["head"][start:end]
}

// mapsUnicode reports whether a font has a map from Unicode to its glyphs, in the one format that gofpdf reads.
func mapsUnicode(cmap []byte) bool {
	const (
		headerBytes = 4
		entryBytes  = 8 // a map's platform, encoding and start

		unicodePlatform = 0
		windowsPlatform = 3
		windowsUnicode  = 1
		segmentedFormat = 4
	)
	for i := range uint16At(cmap, 2) {
		entry := headerBytes + entryBytes*i
		platform, encoding := uint16At(cmap, entry), uint16At(cmap, entry+2)
		start := uint32At(cmap, entry+4)
		isUnicode := platform == unicodePlatform || (platform == windowsPlatform && encoding == windowsUnicode)
		isSegmented := start < int64(len(cmap)) && uint16At(cmap, int(start)) == segmentedFormat
		if isUnicode && isSegmented {
			return true
		}
	}
	return false
}

// uint16At reads 16 bits, or gives 0 past the end.
func uint16At(data []byte, at int) int {
	if at+2 > len(data) {
		return 0
	}
	return int(binary.BigEndian.Uint16(data[at:]))
}

func uint32At(data []byte, at int) int64 {
	return int64(uint16At(data, at))<<16 | int64(uint16At(data, at+2))
}
