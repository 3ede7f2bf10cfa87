package placement

import (
	"math/rand/v2"

	"jikai/build/maps/outline"
)

const (
	clearance = mm / 8  // the least space between two things
	arrowRoom = 11 * mm // between units that are closer, an arrow is hard to see

	rounds      = 120
	triesARound = 25
	startSlack  = 260     // how much worse a try may be and still be taken, at first
	unbearable  = 100_000 // the cost of an overlap, at last
)

// settle chooses an option for each thing by annealing. Overlaps start cheap, so that things can
// pass through each other, and end unbearable.
func settle(things []*thing) {
	introduce(things)
	chance := rand.NewPCG(1, 1)
	roll := func(n int) int { return int(chance.Uint64() % uint64(n)) }
	for round := range rounds {
		slack, clash := startSlack*(rounds-round)/rounds, 100+round*round/4
		for _, t := range things {
			cost := t.costAt(t.option, clash)
			for range triesARound {
				try := t.options[roll(roll(len(t.options))+1)]
				if limit := cost + roll(slack+1); try.cost <= limit {
					if c := t.costAt(try, clash); c <= limit {
						t.option, cost = try, c
					}
				}
			}
		}
	}
	for moved := true; moved; { // every move lowers the total cost, so this ends
		moved = false
		for _, t := range things {
			moved = t.improve() || moved
		}
	}
}

// introduce tells each thing which others it must reckon with.
func introduce(things []*thing) {
	ranges := make([]outline.Rect, len(things))
	for i, t := range things {
		r := outline.Rect{Min: t.at, Max: t.at}
		for _, o := range t.options {
			box := Size{o.size.W + arrowRoom/2, o.size.H + arrowRoom/2}.around(o.at)
			r.Min = outline.Point{X: min(r.Min.X, box.Min.X), Y: min(r.Min.Y, box.Min.Y)}
			r.Max = outline.Point{X: max(r.Max.X, box.Max.X), Y: max(r.Max.Y, box.Max.Y)}
		}
		ranges[i] = r
		for j, u := range things[:i] {
			if t.province == u.province || overlap(r, ranges[j]) {
				t.near, u.near = append(t.near, u), append(u.near, t)
			}
		}
	}
}

func overlap(a, b outline.Rect) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// improve moves t to its best option, given where the others are.
func (t *thing) improve() (moved bool) {
	cost := t.costAt(t.option, unbearable)
	for _, o := range t.options {
		if o.cost >= cost {
			break
		}
		if c := t.costAt(o, unbearable); c < cost {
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

// sharesWith reports whether two things are places for the same unit, and so never drawn together.
func (t *thing) sharesWith(u *thing) bool {
	return t.province == u.province && t.isUnit() && u.isUnit()
}

func (t *thing) overlaps() bool {
	for _, u := range t.near {
		if !t.sharesWith(u) && gap(t.option, u.option) < 0 {
			return true
		}
	}
	return false
}

func (t *thing) costAt(o option, clash int) int {
	cost := o.cost
	for _, u := range t.near {
		space := gap(o, u.option)
		switch home := t.province == u.province; {
		case t.sharesWith(u):
		case space < clearance:
			cost += clash + clash*(clearance-space)/mm
		case home && !t.isUnit() && !u.isUnit():
			cost += 14 * space / mm // a name belongs by its dot
		case space >= arrowRoom:
		case t.isUnit() && u.isUnit():
			cost += 7 * max(0, arrowRoom-distance(o.at, u.at)) / mm
		case t.isUnit() || u.isUnit():
			cost += 10 * max(0, 2*mm-space) / mm
		case !home:
			cost += 60 * max(0, 2*mm-space) / mm // or it might seem to be the neighbour's
		}
	}
	return cost
}
