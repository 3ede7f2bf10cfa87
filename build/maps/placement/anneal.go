package placement

import (
	"math"
	"math/rand/v2"

	"jikai/build/maps/outline"
)

const (
	clearance = mm / 8  // the least space between two items
	arrowRoom = 11 * mm // between units that are closer, an arrow is hard to see

	rounds           = 120
	triesARound      = 25
	mostNeighbours   = 60_000  // of all items, before there are fewer tries; the built-in maps have up to 13,000
	startSlack       = 260     // how much worse a try may be and still be taken, in the first round
	finalOverlapCost = 100_000 // more than any place costs, so that an overlap is the last resort
)

// anneal chooses an option for each item, by simulated annealing. Each round tries random options, and
// takes any that is not much worse. From round to round, less worsening is allowed and overlaps cost
// more, so items can pass through each other at first and are kept apart by the end.
func anneal(items []*item) {
	findNeighbours(items)
	tries := triesFor(items)
	chance := rand.NewPCG(1, 1)
	roll := func(n int) int { return int(chance.Uint64() % uint64(n)) }
	for round := range rounds {
		slack := startSlack * (rounds - round) / rounds
		overlapCost := 100 + round*round/4
		for _, t := range items {
			cost := t.costAt(t.option, overlapCost, math.MaxInt)
			for range tries {
				try := t.options[roll(roll(len(t.options))+1)] // two rolls favour the cheaper options
				limit := cost + roll(slack+1)
				if try.cost > limit {
					continue
				}
				if c := t.costAt(try, overlapCost, limit); c <= limit {
					t.option, cost = try, c
				}
			}
		}
	}
	passes := math.MaxInt // every move lowers the total cost, so they come to an end
	if tries < triesARound {
		passes = (tries + 1) / 2
	}
	settle(items, passes)
}

// settle moves each item to its best option, over and over, until none moves or the passes run out.
func settle(items []*item, passes int) {
	for moved := true; moved && passes > 0; passes-- {
		moved = false
		for _, t := range items {
			if t.improve() {
				moved = true
			}
		}
	}
}

// triesFor gives each item fewer tries on a very crowded map, where the work would grow as the square of the items.
func triesFor(items []*item) int {
	neighbours := 0
	for _, t := range items {
		neighbours += len(t.near)
	}
	return max(1, triesARound*mostNeighbours/max(neighbours, mostNeighbours))
}

// findNeighbours lists, for each item, the others that could ever affect its cost.
func findNeighbours(items []*item) {
	ranges := make([]outline.Rect, len(items))
	for i, t := range items {
		ranges[i] = outline.Rect{Min: t.at, Max: t.at}
		for _, o := range t.options {
			padded := Size{o.size.W + arrowRoom/2, o.size.H + arrowRoom/2}
			ranges[i] = ranges[i].Union(padded.around(o.at))
		}
		for j, u := range items[:i] {
			if t.province == u.province || overlap(ranges[i], ranges[j]) {
				t.near = append(t.near, u)
				u.near = append(u.near, t)
			}
		}
	}
}

func overlap(a, b outline.Rect) bool {
	across := a.Min.X < b.Max.X && b.Min.X < a.Max.X
	down := a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
	return across && down
}

// improve moves t to its best option, given where the others are.
func (t *item) improve() (moved bool) {
	cost := t.costAt(t.option, finalOverlapCost, math.MaxInt)
	for _, o := range t.options {
		if o.cost >= cost {
			break
		}
		if c := t.costAt(o, finalOverlapCost, cost); c < cost {
			t.option, cost, moved = o, c, true
		}
	}
	return moved
}

// gap returns the space between two boxes, which is negative if they overlap.
func gap(a, b option) int {
	x, y := a.at.X-b.at.X, a.at.Y-b.at.Y
	return max(max(x, -x)-(a.size.W+b.size.W)/2, max(y, -y)-(a.size.H+b.size.H)/2)
}

// sameUnit reports whether two items are places for the same unit, and so never drawn together.
func (t *item) sameUnit(u *item) bool {
	return t.province == u.province && t.isUnit() && u.isUnit()
}

func (t *item) overlaps() bool {
	for _, u := range t.near {
		if !t.sameUnit(u) && gap(t.option, u.option) < 0 {
			return true
		}
	}
	return false
}

// costAt is the cost of putting t at an option, given where the other items are now.
// It stops adding once the cost is past a limit.
func (t *item) costAt(o option, overlapCost, limit int) int {
	cost := o.cost
	for _, u := range t.near {
		if cost > limit {
			break
		}
		if t.sameUnit(u) {
			continue
		}
		space := gap(o, u.option)
		sameProvince := t.province == u.province
		switch {
		case space < clearance:
			cost += overlapCost + overlapCost*(clearance-space)/mm
		case sameProvince && !t.isUnit() && !u.isUnit():
			cost += 14 * space / mm // a name belongs by its dot
		case space >= arrowRoom: // too far apart to matter
		case t.isUnit() && u.isUnit():
			cost += 7 * max(0, arrowRoom-distance(o.at, u.at)) / mm
		case t.isUnit() || u.isUnit():
			cost += 10 * max(0, 2*mm-space) / mm
		case !sameProvince:
			cost += 60 * max(0, 2*mm-space) / mm // or a name might seem to be the neighbour's
		}
	}
	return cost
}
