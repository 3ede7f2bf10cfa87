package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
)

// What it costs a line to pass over each kind of thing, for every step that it takes there.
const (
	offWay        = 6
	overLooseName = 4
	overName      = 14
	overLine      = 40
	nearLine      = 14
	overDot       = 45
	overUnit      = 120
)

// What each millimetre of a line costs, and each that it lacks.
const (
	perMM    = 7
	tooShort = 70
)

// A clutter says how busy each square millimetre of a map is.
type clutter struct {
	cols, rows int
	cells      []uint8
}

func newClutter(size frame.Size) clutter {
	cols, rows := int(size.W/mm)+1, int(size.H/mm)+1
	return clutter{cols, rows, make([]uint8, cols*rows)}
}

func (c clutter) clone() clutter {
	c.cells = slices.Clone(c.cells)
	return c
}

// cover marks the squares whose middles lie in a box.
func (c clutter) cover(b box, cost uint8) {
	for y := max(0, int((b.min.Y+mm/2)/mm)); y < min(c.rows, int((b.max.Y+mm/2)/mm)); y++ {
		for x := max(0, int((b.min.X+mm/2)/mm)); x < min(c.cols, int((b.max.X+mm/2)/mm)); x++ {
			c.cells[y*c.cols+x] = max(c.cells[y*c.cols+x], cost)
		}
	}
}

func (c clutter) trace(t shape.Track) {
	for _, p := range t {
		c.cover(boxAt(p, 3*mm, 3*mm), nearLine)
		c.cover(boxAt(p, 3*mm/2, 3*mm/2), overLine)
	}
}

func (c clutter) at(p frame.Point) int {
	x, y := int(p.X/mm), int(p.Y/mm)
	if p.X < 0 || p.Y < 0 || x >= c.cols || y >= c.rows {
		return nearLine
	}
	return int(c.cells[y*c.cols+x])
}

// cost prices a track: for what it crosses, and for its length.
func (c clutter) cost(t shape.Track) int {
	cost := int(perMM * t.Length() / mm)
	for _, p := range t[1 : len(t)-1] {
		cost += c.at(p)
	}
	return cost + 3*(c.at(t.End())%overUnit) // it may well end at a unit, but not on another mark
}

// claim takes the clearest spot on a track for a mark, and returns how far along it that is.
func (c clutter) claim(t shape.Track) (along frame.Length) {
	var best box
	least := -1
	for _, percent := range []frame.Length{50, 35, 65, 22} {
		at, _ := t.Along(t.Length() * percent / 100)
		mark, cost := boxAt(at, 2*mm, 2*mm), c.at(at)
		for _, corner := range mark.corners() {
			cost += c.at(corner)
		}
		if least < 0 || cost < least {
			best, least, along = mark, cost, t.Length()*percent/100
		}
	}
	c.cover(best, overDot)
	return along
}

// A router finds the line for one order.
type router struct {
	clutter clutter
	sheet   *sheet
	way     []*outline.Province // it would rather keep to these
	legible frame.Length        // and be no shorter than this
}

func (r router) cost(t shape.Track) int {
	cost := r.clutter.cost(t) + int(tooShort*max(0, r.legible-t.Length())/mm)
	for _, at := range t {
		if p := r.sheet.provinceAt(at); p == nil || !slices.Contains(r.way, p) {
			cost += offWay
		}
	}
	return cost
}

// A stop is a point on a line's way, and how far the line must keep from it.
type stop struct {
	at    frame.Point
	clear frame.Length
}

func trim(t shape.Track, from, to stop) shape.Track { return t.Beyond(from.clear).Short(to.clear) }

// link returns the clearest of several curves from one stop to any of some others.
func (r router) link(from stop, targets ...stop) shape.Track {
	var best shape.Track
	var least int
	for _, to := range targets {
		shortest := int(perMM * (shape.Distance(from.at, to.at) - from.clear - to.clear) / mm)
		span := min(max(shape.Distance(from.at, to.at), 12*mm), 40*mm)
		for _, percent := range []frame.Length{0, 7, -7, 14, -14, 22, -22, 31, -31, 42, -42, 55, -55} {
			bent := int(max(percent, -percent))
			if best != nil && shortest+bent >= least {
				break
			}
			t := trim(shape.Bow(from.at, to.at, span*percent/100), from, to)
			if cost := r.cost(t) + bent; best == nil || cost < least {
				best, least = t, cost
			}
		}
	}
	return best
}

// route returns a clear curve that passes each of some stops in turn.
func (r router) route(stops []stop) shape.Track {
	last := len(stops) - 1
	if last == 1 {
		return r.link(stops[0], stops[1])
	}
	points := make([]frame.Point, len(stops))
	for i, s := range stops {
		points[i] = s.at
	}
	for i := 1; i < last; i++ {
		points[i] = r.pass(stop{points[i-1], stops[0].clear}, stops[i], stop{points[i+1], stops[i+1].clear})
	}
	return trim(shape.Through(points...), stops[0], stops[last])
}

// pass chooses where to go by a stop, on the way between two others: round any unit that stands
// there, inside its province, and without doubling back.
func (r router) pass(from, by, to stop) frame.Point {
	const outOfProvince = 150
	radii, province := []frame.Length{by.clear, by.clear + 2*mm}, r.sheet.provinceAt(by.at)
	if by.clear == 0 {
		radii = []frame.Length{2 * mm, 7 * mm}
	}
	best, least := by.at, -1
	for _, radius := range radii {
		for _, heading := range compass(shape.Step(from.at, to.at)) {
			at := shape.Add(by.at, shape.Resize(heading, radius))
			cost := kink(from.at, at, to.at)
			if r.sheet.provinceAt(at) != province {
				cost += outOfProvince
			}
			if least >= 0 && cost >= least {
				continue
			}
			if cost += r.cost(trim(shape.Through(from.at, at, to.at), from, to)); least < 0 || cost < least {
				best, least = at, cost
			}
		}
	}
	return best
}

// compass returns eight headings, each half a right angle from the one before.
func compass(first frame.Point) (headings [8]frame.Point) {
	for i := range headings {
		headings[i] = shape.Resize(first, 10*mm)
		first = shape.Add(headings[i], shape.Left(headings[i]))
	}
	return headings
}

// kink prices a turn of more than a right angle. Turning right round costs as much as crossing a unit.
func kink(from, by, to frame.Point) int {
	const unit = 100
	in, out := shape.Resize(shape.Step(from, by), unit), shape.Resize(shape.Step(by, to), unit)
	return 5 * overUnit * int(max(0, -in.X*out.X-in.Y*out.Y)) / (unit * unit)
}
