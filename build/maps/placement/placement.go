// Package placement finds room on a map for each province's name, centre and unit, so that none
// overlaps another. It knows only their sizes.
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

// Needs are the things to be drawn in one province.
type Needs struct {
	Unit, Dot Size
	// Name is its short name, which may stand offshore. LongNames are better, where they fit inside.
	Name      Size
	LongNames []Size
}

// Place sets the anchors of every province on a sheet, keeping them out of the reserved boxes.
// It returns the provinces, if any, in which it could not keep things apart.
func Place(s *outline.Sheet, needs func(*outline.Province) Needs, reserved []outline.Rect) (crowded []string) {
	g := NewGround(s)
	for _, r := range reserved {
		g.paint([]outline.Ring{ringOf(r)}, forbidden)
	}
	var things []*thing
	for i, p := range s.Provinces {
		p.Anchors = outline.Anchors{}
		things = append(things, g.plot(i).things(needs(p))...)
	}
	settle(things)
	for _, t := range things {
		if !t.overlaps() {
			t.store()
		} else if !t.province.Minor {
			t.store()
			crowded = append(crowded, t.province.Code)
		}
	}
	return slices.Compact(crowded)
}

type kind uint8

const (
	name kind = iota
	dot
	unit
	fleet
)

// A thing is something to be placed.
type thing struct {
	province *outline.Province
	kind     kind
	coast    string
	options  []option // cheapest first
	option            // the one chosen so far
	near     []*thing // those that any of its options could be near
}

// An option is a place for a thing, and what is wrong with it if nothing else is there.
type option struct {
	at   outline.Point
	size Size
	cost int
}

func (t *thing) isUnit() bool { return t.kind >= unit }

func (t *thing) store() {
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
