// Package placement finds room on a map for each province's name, centre and unit, so that none
// overlaps another. It knows only their sizes.
//
// It works in three steps. The sheet is turned into a grid that says which province each cell is in
// (grid.go). Each item gets a list of possible places, with a cost for how good each would be if nothing
// else were on the map (area.go). Then one place is chosen for each, weighing those costs against the
// costs of crowding (anneal.go). All of it is whole-number arithmetic with seeded chance, so the
// result is the same on every machine.
package placement

import (
	"math"
	"slices"

	"jikai/build/maps/outline"
)

const mm = outline.MM

// A Size is a width and a height. The zero Size is something that is not drawn.
type Size struct{ W, H int }

// around returns the box of this size whose middle is at.
func (s Size) around(at outline.Point) outline.Rect {
	return outline.Rect{
		Min: outline.Point{X: at.X - s.W/2, Y: at.Y - s.H/2},
		Max: outline.Point{X: at.X + s.W/2, Y: at.Y + s.H/2},
	}
}

// Needs are the items to be drawn in one province.
type Needs struct {
	Unit, Dot Size
	// Name is its short name, which may stand offshore. LongNames are better, where they fit inside.
	Name      Size
	LongNames []Size
}

// Place sets the anchors of every province on a sheet, keeping them out of the reserved boxes.
// It returns the provinces, if any, in which it could not keep items apart.
func Place(s *outline.Sheet, needs func(*outline.Province) Needs, reserved []outline.Rect) (crowded []string) {
	g := NewGrid(s)
	for _, r := range reserved {
		g.paint([]outline.Ring{ringOf(r)}, forbidden)
	}
	var items []*item
	for i, p := range s.Provinces {
		p.Anchors = outline.Anchors{}
		items = append(items, g.measure(i).items(needs(p))...)
	}
	anneal(items)
	for _, t := range items {
		overlaps := t.overlaps()
		if overlaps && t.province.Minor {
			continue // another sheet names it, so this one can do without
		}
		t.store()
		if overlaps {
			crowded = append(crowded, t.province.Code)
		}
	}
	return slices.Compact(crowded)
}

// A kind says which of a province's anchors an item is.
type kind uint8

const (
	name kind = iota
	dot
	unit
	fleet
)

// An item is something to be placed.
type item struct {
	province *outline.Province
	kind     kind
	coast    string   // a fleet's; empty if the province has only one
	options  []option // cheapest first
	option            // the one chosen so far
	near     []*item  // the items that it could come close to
}

// An option is a possible place for an item. Its cost ignores all other items.
type option struct {
	at   outline.Point
	size Size
	cost int
}

func (t *item) isUnit() bool { return t.kind == unit || t.kind == fleet }

// store writes the chosen place into the province's anchors.
func (t *item) store() {
	a := &t.province.Anchors
	switch t.kind {
	case name:
		a.Name = t.at
	case dot:
		a.Dot = t.at
	case unit:
		a.Unit = t.at
	case fleet:
		a.Fleets = append(a.Fleets, outline.Berth{Coast: t.coast, At: t.at})
	}
}

func ringOf(r outline.Rect) outline.Ring {
	return outline.Ring{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}
}

func distance(p, q outline.Point) int {
	x, y := int64(p.X-q.X), int64(p.Y-q.Y)
	return int(math.Sqrt(float64(x*x + y*y)))
}
