package generate

import (
	"math"
	"math/rand/v2"
	"slices"
)

// MaxUnseeded is the most provinces that are laid out with no seeds.
const MaxUnseeded = 100

const (
	layoutTries  = 12
	springRounds = 150
	nudgeRounds  = 300
	// clearance is how near a province may lie to the line between two others, in steps between neighbours.
	clearance = 0.4
	// crossingCost is the cost of two such lines crossing, which is a border that cannot be drawn.
	crossingCost = 40
)

// A layout places the provinces of a board that has no seeds, so that neighbours are about one step apart.
// From a random start, springs pull every two provinces towards the distance that the fewest moves
// between them suggest. Random nudges then undo what crossings they can. The best of several tries is kept.
type layout struct {
	at     []vec
	steps  [][]float64 // the fewest moves between each two provinces
	links  [][2]int    // the pairs of neighbours
	chance *rand.PCG
}

// autoLayout finds a point for each province from the borders alone.
func autoLayout(r *rules) []vec {
	l := layout{chance: rand.NewPCG(1, 1)}
	for _, p := range r.pairs {
		l.links = append(l.links, [2]int{r.index[p[0]], r.index[p[1]]})
	}
	l.countSteps(len(r.spaces))
	var best []vec
	least := math.Inf(1)
	for range layoutTries {
		l.at = make([]vec, len(r.spaces))
		for i := range l.at {
			l.at[i] = l.randomStep(3)
		}
		l.relax()
		l.untangle()
		cost := 0.0
		for i := range l.at {
			cost += l.cost(i)
		}
		if cost < least {
			best, least = l.at, cost
		}
	}
	return oriented(best, r)
}

// facings says which way each coast looks, on the page.
var facings = map[string]vec{"nc": {0, -1}, "sc": {0, 1}, "ec": {1, 0}, "wc": {-1, 0}}

// oriented turns a layout, or turns it over, so that named coasts face their own ways.
// Other things being equal it is wide, which takes less of the page.
func oriented(points []vec, r *rules) (best []vec) {
	const spacing, forWidth = 20, 0.1
	most := math.Inf(-1)
	for turn := range 8 {
		if turn == 4 {
			points = transformed(points, func(p vec) vec { return vec{p.y, p.x} })
		}
		lo, hi := bounds(points)
		merit := mul(forWidth, hi.x-lo.x)
		for _, p := range r.pairs {
			merit += r.facing(p[0], p[1], points) + r.facing(p[1], p[0], points)
		}
		if merit > most {
			best, most = points, merit
		}
		points = transformed(points, func(p vec) vec { return vec{-p.y, p.x} })
	}
	return transformed(best, func(p vec) vec { return p.times(spacing) })
}

// facing measures how far a neighbour lies in the direction of the coasts that lead to it.
func (r *rules) facing(province, neighbour string, points []vec) (far float64) {
	for _, coast := range r.space(province).coasts {
		if r.sails(berth{province, coast}, neighbour) {
			far += facings[coast].dot(points[r.index[neighbour]].minus(points[r.index[province]]))
		}
	}
	return far
}

func transformed(points []vec, move func(vec) vec) []vec {
	moved := make([]vec, len(points))
	for i, p := range points {
		moved[i] = move(p)
	}
	return moved
}

// randomStep returns a step of up to size each way.
func (l *layout) randomStep(size float64) vec {
	part := func() float64 { return float64(int(l.chance.Uint64()%2001)-1000) / 1000 }
	return vec{part(), part()}.times(size)
}

// countSteps finds the fewest moves between each two of n provinces, by Floyd and Warshall's method.
func (l *layout) countSteps(n int) {
	apart := math.Sqrt(float64(n)) + 1 // for provinces with no way between them
	for range n {
		l.steps = append(l.steps, slices.Repeat([]float64{apart}, n))
	}
	for _, link := range l.links {
		l.steps[link[0]][link[1]], l.steps[link[1]][link[0]] = 1, 1
	}
	for via := range n {
		for _, from := range l.steps {
			for to := range from {
				from[to] = min(from[to], from[via]+l.steps[via][to])
			}
		}
	}
}

// relax moves each province to where the others, pulling like springs, would have it.
func (l *layout) relax() {
	for range springRounds {
		for i, p := range l.at {
			sum, weights := p.times(0.01), 0.01
			for j, q := range l.at {
				if away := p.minus(q); j != i && away != (vec{}) {
					weight := 1 / mul(l.steps[i][j], l.steps[i][j])
					wanted := q.plus(away.times(l.steps[i][j] / away.length())) // where j alone would have it
					sum = sum.plus(wanted.times(weight))
					weights += weight
				}
			}
			l.at[i] = sum.times(1 / weights)
		}
	}
}

// untangle nudges each province about, by ever smaller steps, and keeps what helps.
func (l *layout) untangle() {
	rounds := nudgeRounds * 20 / max(len(l.at), 20)
	for round := range rounds {
		for i, was := range l.at {
			before := l.cost(i)
			l.at[i] = was.plus(l.randomStep(1.5 * float64(rounds-round) / float64(rounds)))
			if l.cost(i) > before {
				l.at[i] = was
			}
		}
	}
}

func (l *layout) segment(link [2]int) [2]vec { return [2]vec{l.at[link[0]], l.at[link[1]]} }

// cost is how much is wrong with the place of one province: its distances from the others, provinces
// that lie too near a link, and links that cross.
func (l *layout) cost(i int) (cost float64) {
	for j, q := range l.at {
		if j != i {
			strain := l.at[i].minus(q).length()/l.steps[i][j] - 1
			cost += mul(strain, strain)
		}
	}
	crowd := func(p int, link [2]int) {
		if p != link[0] && p != link[1] {
			gap := l.at[p].fromSegment(l.at[link[0]], l.at[link[1]]).length()
			cost += mul(crossingCost, max(clearance-gap, 0))
		}
	}
	for _, link := range l.links {
		crowd(i, link)
		if link[0] != i && link[1] != i {
			continue
		}
		for p := range l.at {
			crowd(p, link)
		}
		for _, other := range l.links {
			if crosses(l.segment(link), l.segment(other)) {
				cost += crossingCost
			}
		}
	}
	return cost
}
