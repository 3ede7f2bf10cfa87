// Package draw draws a game's maps: the board, the units, and the orders that put them there.
// Nothing on a map is told by colour alone, so that it survives a photocopier.
//
// What is the same on every map of a variant is drawn once: sea, borders, railways and the places of
// the names (sheet.go). Then for each map:
//
//  1. The turn's orders are followed, to learn where each unit has been (history.go).
//  2. The units are placed, those that hold a province first (drawing.go).
//  3. Each order gets the curve that crosses least of what is already there (orders.go, route.go).
//  4. Any name that a curve still crosses steps aside (lettering.go).
//  5. A key is made of the symbols that were used (key.go), and a description in words (describe.go).
//
// The same picture is then put more briefly for its SVG file (brief.go, patch.go).
package draw

import (
	"slices"
	"sync"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// An Atlas draws the maps of one variant. They share their unchanging parts, so keep one Atlas
// for each variant. Several goroutines may use it.
type Atlas struct {
	variant   *board.Variant
	words     *words.Book
	provinces map[string]board.Province // by code
	palettes  []palette                 // by power

	outlines *outline.Map // nil if there is no map
	size     frame.Size
	sheets   []*sheet
	clutter  clutter // the names and dots, which are on every map

	mu    sync.Mutex
	tints map[tint]*frame.Frame
}

// New makes an atlas, which keeps the outlines. If they are nil, or are not of this variant's
// provinces, it lists positions instead of drawing them.
func New(v *board.Variant, outlines *outline.Map, w *words.Book) *Atlas {
	a := newBare(v, outlines)
	a.words = w
	if a.outlines == nil {
		return a
	}
	a.size = frame.Size{W: length(outlines.Size.X), H: length(outlines.Size.Y)}
	a.clutter = newClutter(a.size)
	for _, drawn := range outlines.Sheets {
		a.sheets = append(a.sheets, newSheet(drawn))
	}
	a.addDots()
	if !a.hasAnchors() {
		a.placeAnchors()
	}
	for _, s := range a.sheets {
		a.prepare(s)
	}
	return a
}

// PlaceAnchors finds room on a variant's outlines for every name, centre and unit.
// It returns the codes of any provinces that are too small to keep them apart.
func PlaceAnchors(v *board.Variant, outlines *outline.Map) (crowded []string) {
	if a := newBare(v, outlines); a.outlines != nil {
		return a.placeAnchors()
	}
	return nil
}

// newBare is the quick part of New: it prepares no sheets.
func newBare(v *board.Variant, outlines *outline.Map) *Atlas {
	a := &Atlas{
		variant:   v,
		provinces: map[string]board.Province{},
		palettes:  []palette{board.Nobody: {}},
		tints:     map[tint]*frame.Frame{},
	}
	for p := range v.Provinces() {
		a.provinces[v.Space(p).Code] = p
	}
	for power := range v.Powers() {
		a.palettes = append(a.palettes, newPalette(v.Nation(power).Letter, Color(v, power)))
	}
	if outlines != nil && a.fits(outlines) {
		a.outlines = outlines
	}
	return a
}

// fits reports whether outlines have just the variant's provinces, on sheets that can be drawn.
func (a *Atlas) fits(m *outline.Map) bool {
	for code := range a.provinces {
		if _, p := m.Find(code); p == nil {
			return false
		}
	}
	whole := box{max: point(m.Size)}
	for _, s := range m.Sheets {
		if !whole.holds(sheetBox(s)) || min(s.Frame.Width(), s.Frame.Height()) < outline.MM {
			return false
		}
		for _, p := range s.Provinces {
			if a.provinces[p.Code] == board.Nowhere {
				return false
			}
		}
	}
	return true
}

func (a *Atlas) space(code string) *board.Space { return a.variant.Space(a.provinces[code]) }

// Drawn reports whether the variant has a map.
func (a *Atlas) Drawn() bool { return a.outlines != nil }

// Map shows a turn: a doc.Figure, or a doc.Table of positions if the variant has no map.
// Name is the figure's file in an issue's folder, less the extension.
func (a *Atlas) Map(name, caption string, t Turn) doc.Block {
	if !a.Drawn() {
		return a.Positions(caption, t.After, board.Abbreviations)
	}
	return a.figure(name, caption, t)
}

// Blank draws the board with no units on it. The variant must have a map.
func (a *Atlas) Blank() doc.Figure {
	return a.figure(a.variant.ID, a.variant.Name, Turn{After: a.variant.Empty(a.variant.Start().Phase)})
}

func (a *Atlas) figure(name, caption string, t Turn) doc.Figure {
	d := a.newDrawing(t)
	key := d.key()
	f := &frame.Frame{Size: frame.Size{W: a.size.W, H: a.size.H + key.Size.H}}
	f.Add(shape.Filled(shape.Box(frame.Point{}, shape.At(f.Size.W, f.Size.H)), frame.White))
	f.Brief = &frame.Frame{Size: f.Size, Items: slices.Clone(f.Items)}
	for _, s := range a.sheets {
		orders := d.drawOrders(s)
		names := d.drawNames(s, orders.taken)
		f.Add(d.drawSheet(s, orders, names)...)
		f.Brief.Add(d.drawBriefly(s, orders, names)...)
	}
	below := frame.Group{At: shape.At(0, a.size.H), Frame: key}
	f.Add(below)
	f.Brief.Add(below)
	return doc.Figure{Name: name, Frame: f, Alt: a.describe(caption, t, d.history), Caption: doc.Plain(caption)}
}
