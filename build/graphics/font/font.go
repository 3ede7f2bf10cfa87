// Package font holds the typefaces and measures text in them, in whole numbers.
// Everything in it is read on first use, and is safe for concurrent use.
//
// A Font is one file, a family is four of them, and a Set is the families that a theme can use.
// Set.Shape turns text into glyphs, borrowing from other families what its own font lacks.
// The typesetter measures those glyphs and the PDF draws them, so the two always agree.
package font

import (
	"sync"
	"sync/atomic"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Em is the size of a font, in the units of its metrics. A PDF uses the same units.
const Em = 1000

// A Font is one TrueType file.
type Font struct {
	name    string
	data    []byte
	sfnt    *sfnt.Font
	trusted bool // built in, so its outlines need no checking

	// blocks caches the metrics of characters below U+10000, which are all that gofpdf can embed.
	// They are read 256 at a time.
	blocks [256]atomic.Pointer[[256]metric]
	// kerns caches the kerning of pairs of ASCII characters. An entry is 0 until it is known.
	// After that its lowest bit is set, and the rest holds the kern.
	kerns [128 * 128]atomic.Int32
}

// A metric is what a font knows of one character.
type metric struct {
	index   sfnt.GlyphIndex // 0 if the font lacks the character
	advance int16
}

var buffers = sync.Pool{New: func() any { return new(sfnt.Buffer) }}

// Name is the font's PostScript name, in letters, digits and hyphens.
func (f *Font) Name() string { return f.name }

// Data is the font's file. The caller must not change it.
func (f *Font) Data() []byte { return f.data }

// BuiltIn is false of a font that a zine has brought.
func (f *Font) BuiltIn() bool { return f.trusted }

func (f *Font) has(r rune) bool { return f.metric(r).index != 0 }

func (f *Font) metric(r rune) metric {
	if r < 0 || r >= 0xffff {
		return metric{}
	}
	block := f.blocks[r>>8].Load()
	if block == nil {
		block = f.readBlock(r &^ 0xff)
		f.blocks[r>>8].Store(block)
	}
	return block[r&0xff]
}

func (f *Font) readBlock(first rune) *[256]metric {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	var block [256]metric
	for i := range block {
		index, err := f.sfnt.GlyphIndex(buf, first+rune(i))
		if err != nil || index == 0 || !f.readable(buf, index) {
			continue
		}
		if advance, err := f.sfnt.GlyphAdvance(buf, index, f.ownUnits(), xfont.HintingNone); err == nil {
			block[i] = metric{index, int16(f.scale(advance))}
		}
	}
	return &block
}

// readable reports whether a glyph's outline can be read. gofpdf would loop for ever on one that includes itself.
func (f *Font) readable(buf *sfnt.Buffer, index sfnt.GlyphIndex) bool {
	if f.trusted {
		return true
	}
	_, err := f.sfnt.LoadGlyph(buf, index, f.ownUnits(), nil)
	return err == nil
}

// kern returns how much to add to the space between two characters. It is usually negative or zero.
func (f *Font) kern(left, right rune) int {
	if left >= 128 || right >= 128 {
		return f.readKern(left, right)
	}
	slot := &f.kerns[left<<7|right]
	known := slot.Load()
	if known == 0 {
		known = int32(f.readKern(left, right))<<1 | 1
		slot.Store(known)
	}
	return int(known >> 1)
}

func (f *Font) readKern(left, right rune) int {
	buf := buffers.Get().(*sfnt.Buffer)
	defer buffers.Put(buf)
	kern, err := f.sfnt.Kern(buf, f.metric(left).index, f.metric(right).index, f.ownUnits(), xfont.HintingNone)
	if err != nil {
		return 0
	}
	return f.scale(kern)
}

// ownUnits is the size at which sfnt gives metrics as the file holds them, unrounded.
func (f *Font) ownUnits() fixed.Int26_6 { return fixed.Int26_6(f.sfnt.UnitsPerEm()) }

// scale converts from the font's own units to thousandths of an Em, to the nearest.
func (f *Font) scale(n fixed.Int26_6) int {
	if n < 0 {
		return -f.scale(-n)
	}
	units := int(f.sfnt.UnitsPerEm())
	return (int(n)*Em + units/2) / units
}
