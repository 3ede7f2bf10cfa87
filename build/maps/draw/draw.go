// Package draw draws a game's maps: the board, the units, and the orders that put them there.
// Nothing on a map is told by colour alone.
package draw

import (
	"sync"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

// An Atlas draws the maps of one variant. They share their unchanging parts, so keep one Atlas
// for each variant. Several goroutines may use it.
type Atlas struct {
	variant   *board.Variant
	provinces map[string]board.Province // by code
	liveries  []livery                  // by power

	outlines *outline.Map // nil if there is no map
	size     frame.Size
	sheets   []*sheet
	clutter  clutter // of names and dots

	mu    sync.Mutex
	tints map[tint]*frame.Frame
}

// New makes an atlas, which keeps the outlines. If they are nil, or are not of this variant's
// provinces, it lists positions instead of drawing them.
func New(v *board.Variant, outlines *outline.Map) *Atlas {
	a := bare(v, outlines)
	if a.outlines == nil {
		return a
	}
	a.size = frame.Size{W: length(outlines.Size.X), H: length(outlines.Size.Y)}
	a.clutter = newClutter(a.size)
	for _, drawn := range outlines.Sheets {
		a.sheets = append(a.sheets, newSheet(drawn))
	}
	if a.addDots(); !a.anchored() {
		a.placeAnchors()
	}
	for _, s := range a.sheets {
		a.furnish(s)
	}
	return a
}

// Anchor finds room on a variant's outlines for every name, centre and unit.
// It returns the codes of any provinces that are too small to keep them apart.
func Anchor(v *board.Variant, outlines *outline.Map) (crowded []string) {
	if a := bare(v, outlines); a.outlines != nil {
		return a.placeAnchors()
	}
	return nil
}

func bare(v *board.Variant, outlines *outline.Map) *Atlas {
	a := &Atlas{variant: v, provinces: map[string]board.Province{}, liveries: []livery{{}}, tints: map[tint]*frame.Frame{}}
	for p := range v.Provinces() {
		a.provinces[v.Space(p).Code] = p
	}
	for power := range v.Powers() {
		a.liveries = append(a.liveries, newLivery(v.Nation(power).Letter, Color(v, power)))
	}
	if outlines != nil && a.fits(outlines) {
		a.outlines = outlines
	}
	return a
}

func (a *Atlas) fits(m *outline.Map) bool {
	for code := range a.provinces {
		if _, p := m.Find(code); p == nil {
			return false
		}
	}
	for _, s := range m.Sheets {
		if !(box{max: point(m.Size)}).holds(sheetBox(s)) || min(s.Frame.Max.X-s.Frame.Min.X, s.Frame.Max.Y-s.Frame.Min.Y) < outline.MM {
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
	for _, s := range a.sheets {
		f.Add(d.drawSheet(s)...)
	}
	f.Add(frame.Group{At: shape.At(0, a.size.H), Frame: key})
	return doc.Figure{Name: name, Frame: f, Alt: a.describe(caption, t, d.story), Caption: doc.Plain(caption)}
}
