package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
)

// What it costs a line to pass over each kind of thing, for every step that it takes there.
const (
	offRoute      = 6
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
	square := func(l frame.Length) int { return int((l + mm/2) / mm) }
	left, right := max(0, square(b.min.X)), min(c.cols, square(b.max.X))
	top, bottom := max(0, square(b.min.Y)), min(c.rows, square(b.max.Y))
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			c.cells[y*c.cols+x] = max(c.cells[y*c.cols+x], cost)
		}
	}
}

// trace marks a line that has been drawn, so that later ones keep away from it.
func (c clutter) trace(t shape.Track) {
	for _, p := range t {
		c.cover(boxAt(p, 3*mm, 3*mm), nearLine)
		c.cover(boxAt(p, 3*mm/2, 3*mm/2), overLine)
	}
}

func (c clutter) at(p frame.Point) int {
	x, y := int(p.X/mm), int(p.Y/mm)
	offSide := p.X < 0 || x >= c.cols
	if offSide || p.Y < 0 || y >= c.rows {
		return nearLine
	}
	return int(c.cells[y*c.cols+x])
}

// cost prices a track: for what it crosses, and for its length.
func (c clutter) cost(t shape.Track) int { return c.crossingCost(t) + lengthCost(t.Length()) }

func lengthCost(length frame.Length) int { return int(perMM * length / mm) }

func (c clutter) crossingCost(t shape.Track) (cost int) {
	for _, p := range t[1 : len(t)-1] {
		cost += c.at(p)
	}
	if end := c.at(t.End()); end != overUnit { // it may well end at a unit, but should not on another mark
		cost += 3 * end
	}
	return cost
}

// placeMark takes the clearest of a few spots on a track for a mark, and returns how far along it that is.
func (c clutter) placeMark(t shape.Track) frame.Length {
	markAt := func(at frame.Point) box { return boxAt(at, 2*mm, 2*mm) }
	var best cheapest[frame.Length]
	for _, percent := range []frame.Length{50, 35, 65, 22} {
		along := t.Length() * percent / 100
		at, _ := t.Along(along)
		cost := c.at(at)
		for _, corner := range markAt(at).corners() {
			cost += c.at(corner)
		}
		best.offer(along, cost)
	}
	at, _ := t.Along(best.choice)
	c.cover(markAt(at), overDot)
	return best.choice
}

// A router finds the line for one order. It tries a few curves, adds up the clutter that each
// crosses, and takes the cheapest. Lines are routed one at a time, and each is clutter to the next.
type router struct {
	clutter     clutter
	sheet       *sheet
	provinces   []*outline.Province // the line should keep to these
	leastLength frame.Length        // and be no shorter than this
}

func (r router) cost(t shape.Track) int { return r.costOnRoute(t) + r.offRouteCost(t) }

// costOnRoute prices a track for what it crosses, and for being long or too short.
func (r router) costOnRoute(t shape.Track) int {
	length := t.Length()
	return r.clutter.crossingCost(t) + lengthCost(length) + int(tooShort*max(0, r.leastLength-length)/mm)
}

// offRouteCost prices the parts of a track that are in provinces where it has no business.
func (r router) offRouteCost(t shape.Track) (cost int) {
	for _, at := range t {
		if p := r.sheet.provinceAt(at); p == nil || !slices.Contains(r.provinces, p) {
			cost += offRoute
		}
	}
	return cost
}

// A waypoint is a point that a line starts at, passes or ends at, and how far the line must keep from it.
type waypoint struct {
	at    frame.Point
	clear frame.Length
}

// bends are how far the curves that are tried bow to either side, as percentages of their span, straightest first.
var bends = []frame.Length{0, 7, -7, 14, -14, 22, -22, 31, -31, 42, -42, 55, -55}

// link returns the clearest of several curves from one waypoint to any of some others.
func (r router) link(from waypoint, targets ...waypoint) shape.Track {
	var best cheapest[shape.Track]
	bow := make(shape.Track, 0, 128) // most are tried and dropped, so they share their memory
	for _, to := range targets {
		distance := shape.Distance(from.at, to.at)
		leastCost := lengthCost(distance - from.clear - to.clear)
		span := min(max(distance, 12*mm), 40*mm)
		for _, percent := range bends {
			bendCost := int(max(percent, -percent))
			if !best.beatenBy(leastCost + bendCost) {
				break // even with nothing in its way it would lose, and so would the rest
			}
			bow = append(bow[:0], from.at).BowTo(to.at, span*percent/100)
			t := bow.Trim(from.clear, to.clear)
			if cost := r.costOnRoute(t) + bendCost; best.beatenBy(cost) { // or else it loses, wherever it goes
				best.offer(slices.Clone(t), cost+r.offRouteCost(t))
			}
		}
	}
	return best.choice
}

// route returns a clear curve that passes each of some waypoints in turn.
func (r router) route(stops []waypoint) shape.Track {
	last := len(stops) - 1
	if last == 1 {
		return r.link(stops[0], stops[1])
	}
	points := make([]frame.Point, len(stops))
	for i, s := range stops {
		points[i] = s.at
	}
	for i := 1; i < last; i++ {
		points[i] = r.pass(waypoint{points[i-1], stops[0].clear}, stops[i], waypoint{points[i+1], stops[i+1].clear})
	}
	return shape.Through(points...).Trim(stops[0].clear, stops[last].clear)
}

// pass chooses where to go by a waypoint, on the way between two others: round any unit that stands
// there, inside its province, and without doubling back.
func (r router) pass(from, by, to waypoint) frame.Point {
	const outOfProvince = 150
	province := r.sheet.provinceAt(by.at)
	radii := []frame.Length{by.clear, by.clear + 2*mm}
	if by.clear == 0 {
		radii = []frame.Length{2 * mm, 7 * mm}
	}
	var best cheapest[frame.Point]
	for _, radius := range radii {
		for _, heading := range compass(shape.Step(from.at, to.at)) {
			at := shape.Add(by.at, shape.Resize(heading, radius))
			cost := turnCost(from.at, at, to.at)
			if r.sheet.provinceAt(at) != province {
				cost += outOfProvince
			}
			if best.beatenBy(cost) { // or else the curve is not worth working out
				curve := shape.Through(from.at, at, to.at).Trim(from.clear, to.clear)
				best.offer(at, cost+r.cost(curve))
			}
		}
	}
	return best.choice
}

// compass returns eight headings, each half a right angle from the one before.
func compass(first frame.Point) (headings [8]frame.Point) {
	for i := range headings {
		headings[i] = shape.Resize(first, 10*mm)
		first = shape.Add(headings[i], shape.Left(headings[i]))
	}
	return headings
}

// turnCost is the cost of a turn of more than a right angle. Turning right round costs as much as crossing a unit.
func turnCost(from, by, to frame.Point) int {
	const unit = 100
	in := shape.Resize(shape.Step(from, by), unit)
	out := shape.Resize(shape.Step(by, to), unit)
	backwards := max(0, -in.X*out.X-in.Y*out.Y)
	return 5 * overUnit * int(backwards) / (unit * unit)
}
