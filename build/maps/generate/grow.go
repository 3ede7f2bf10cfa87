package generate

import (
	"math"

	"jikai/build/maps/outline"
)

// The times that it takes to cross a cell.
const (
	levelCost    = 32
	frontierCost = 16 * levelCost // so that a border which comes near a real frontier settles on it
	dearest      = 1024
)

// grow spreads every tract outwards from its sown cells until it meets another, by fast marching.
// With shores set, each keeps to its own ground; else it takes its ground with it.
func (g *grid) grow(shores bool) {
	m := newMarch(g, shores)
	for ; m.waiting > 0; m.now++ {
		due := &m.queue[m.now%dearest]
		for n := 0; n < len(*due); n++ {
			m.settle(int((*due)[n]))
		}
		m.waiting -= len(*due)
		*due = (*due)[:0]
	}
	for i, c := range m.cells {
		switch {
		case c.owner != open:
			g.owner[i], g.ground[i] = c.owner, g.sides[c.owner].Ground
		case g.ground[i] == outline.Land:
			g.owner[i] = scenery
		default:
			g.owner[i] = lake
		}
	}
}

// A march is the advancing edge of all the tracts.
type march struct {
	*grid
	shores  bool
	cells   []progress
	queue   [dearest][]int32 // cells by their time, round a clock
	now     int32
	waiting int
}

// A progress is how far the march has got with a cell. It is kept in one place, since the march
// spends its time waiting for memory.
type progress struct {
	time   int32 // when it is reached
	cost   int16
	owner  tract
	ground outline.Ground
	done   bool
	onEdge bool
}

func newMarch(g *grid, shores bool) *march {
	m := &march{grid: g, shores: shores, cells: make([]progress, len(g.owner))}
	for y := range g.h {
		for x := range g.w {
			i := y*g.w + x
			c := &m.cells[i]
			c.owner, c.ground, c.onEdge = g.owner[i], g.ground[i], x == 0 || y == 0 || x == g.w-1 || y == g.h-1
			c.cost = int16(m.cost(x, y))
			switch {
			case c.owner == open:
				c.time = math.MaxInt32
			case g.isFixed(c.owner):
				c.done = true
			default:
				m.enqueue(i)
			}
		}
	}
	return m
}

func (m *march) near(i int) (left, right, above, below int) {
	if !m.cells[i].onEdge {
		return i - 1, i + 1, i - m.w, i + m.w
	}
	near := m.beside(i)
	return near[0], near[1], near[2], near[3]
}

func (m *march) enqueue(i int) {
	due := &m.queue[m.cells[i].time%dearest]
	*due = append(*due, int32(i))
	m.waiting++
}

func (m *march) settle(i int) {
	from := &m.cells[i]
	if from.done {
		return
	}
	from.done = true
	left, right, above, below := m.near(i)
	for _, next := range [...]int{left, right, above, below} {
		to := &m.cells[next]
		if to.done || m.shores && to.ground != from.ground {
			continue
		}
		if t := max(m.arrival(next, from.owner), m.now); t < to.time {
			to.time, to.owner = t, from.owner
			m.enqueue(next)
		}
	}
}

// arrival is when a tract's edge, taken to be straight, reaches cell i.
func (m *march) arrival(i int, t tract) int32 {
	reached := func(j int) int32 {
		if c := &m.cells[j]; c.done && c.owner == t {
			return c.time
		}
		return math.MaxInt32
	}
	left, right, above, below := m.near(i)
	inRow, inColumn := min(reached(left), reached(right)), min(reached(above), reached(below))
	a, b, cost := min(inRow, inColumn), max(inRow, inColumn), int32(m.cells[i].cost)
	if b-a >= cost {
		return a + cost
	}
	return (a + b + 1 + int32(math.Sqrt(float64(2*cost*cost-(b-a)*(b-a))))) / 2
}

// cost is even on a real sea. Elsewhere it is rough, so that borders do not look ruled.
func (m *march) cost(x, y int) int32 {
	i := y*m.w + x
	if m.shores && m.ground[i] == outline.Water {
		return levelCost
	}
	_, right, _, below := m.near(i)
	for _, j := range [...]int{right, below} {
		if a, b := m.country[i], m.country[j]; a != b && a != 0 && b != 0 {
			return frontierCost
		}
	}
	if m.shores {
		rough := 128 + noise(x, y, 4*cellsPerMM) + noise(x, y, 3*cellsPerMM/2) // about 384
		return int32(levelCost * rough * rough / (384 * 384))
	}
	rough := noise(x, y, 12*cellsPerMM) + noise(x, y, 4*cellsPerMM) + noise(x, y, 3*cellsPerMM/2) // invented coasts are wilder
	return int32(4 + levelCost*rough*rough/384*rough/(384*384))
}

// noise varies smoothly between 0 and 255, in blotches of the given size.
func noise(x, y, size int) int {
	corner := func(col, row int) int {
		h := uint32(col)*0x9E3779B1 ^ uint32(row)*0x85EBCA77 ^ uint32(size)*0xC2B2AE3D
		h = (h ^ h>>15) * 0x2C1B3C6D
		return int((h ^ h>>12) * 0x297A2D39 >> 24)
	}
	col, row, right, down := x/size, y/size, x%size, y%size
	above := corner(col, row)*(size-right) + corner(col+1, row)*right
	below := corner(col, row+1)*(size-right) + corner(col+1, row+1)*right
	return (above*(size-down) + below*down) / (size * size)
}
