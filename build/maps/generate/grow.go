package generate

import (
	"math"

	"jikai/build/maps/outline"
)

// The times that it takes to cross a cell.
const (
	levelCost    = 32
	frontierCost = 16 * levelCost // so that a border which comes near a real frontier settles on it
)

// queueSlots is more than the time that any cell takes to cross, so the queue never laps itself.
const queueSlots = 1024

// A spread says over what ground a territory may grow.
type spread uint8

const (
	ownGround spread = iota // land over land, and sea over water
	anyGround               // a cell becomes land or water according to the territory that reaches it
)

// grow spreads every territory outwards from its seeded cells until it meets another.
//
// The method is fast marching. Each cell takes some time to cross, and belongs to whichever territory
// reaches it first. Cells are settled in order of time, as in Dijkstra's shortest paths, but a cell's time is
// worked out from two neighbours at once, so that territories spread in circles and not in diamonds.
func (g *grid) grow(over spread) {
	m := newMarch(g, over)
	for ; m.waiting > 0; m.now++ {
		due := &m.queue[m.now%queueSlots]
		for n := 0; n < len(*due); n++ { // settling a cell may add to the same slot
			m.settle(int((*due)[n]))
		}
		m.waiting -= len(*due)
		*due = (*due)[:0]
	}
	for i, c := range m.cells {
		switch {
		case c.owner != unclaimed:
			g.owner[i] = c.owner
			g.ground[i] = g.sides[c.owner].Ground
		case g.ground[i] == outline.Land:
			g.owner[i] = scenery
		default:
			g.owner[i] = lake
		}
	}
}

// A march is the state of one call of grow.
type march struct {
	*grid
	over    spread
	cells   []progress
	queue   [queueSlots][]int32 // the cells to settle, by their time modulo queueSlots
	now     int32
	waiting int // how many cells are in the queue
}

// A progress is how far the march has got with a cell. It repeats some of the grid's values, because
// reading them from one place in memory is what makes the march fast.
type progress struct {
	time   int32 // the earliest at which it has been reached
	cost   int16 // the time that it takes to cross
	owner  territory
	ground outline.Ground
	done   bool // its time and owner are final
	onEdge bool // of the grid
}

func newMarch(g *grid, over spread) *march {
	m := &march{grid: g, over: over, cells: make([]progress, len(g.owner))}
	for y := range g.h {
		edgeRow := y == 0 || y == g.h-1
		for x := range g.w {
			i := y*g.w + x
			c := &m.cells[i]
			c.owner = g.owner[i]
			c.ground = g.ground[i]
			c.onEdge = edgeRow || x == 0 || x == g.w-1
			c.cost = int16(m.cost(x, y))
			switch {
			case c.owner == unclaimed:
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

// adjacent is a quicker form of grid.neighbours.
func (m *march) adjacent(i int) (left, right, above, below int) {
	if !m.cells[i].onEdge {
		return i - 1, i + 1, i - m.w, i + m.w
	}
	near := m.neighbours(i)
	return near[0], near[1], near[2], near[3]
}

func (m *march) enqueue(i int) {
	due := &m.queue[m.cells[i].time%queueSlots]
	*due = append(*due, int32(i))
	m.waiting++
}

// settle makes cell i final, and offers its neighbours to its owner.
func (m *march) settle(i int) {
	from := &m.cells[i]
	if from.done {
		return
	}
	from.done = true
	left, right, above, below := m.adjacent(i)
	for _, next := range [...]int{left, right, above, below} {
		to := &m.cells[next]
		overCoast := m.over == ownGround && to.ground != from.ground
		if to.done || overCoast {
			continue
		}
		if t := max(m.arrival(next, from.owner), m.now); t < to.time {
			to.time, to.owner = t, from.owner
			m.enqueue(next)
		}
	}
}

// arrival is when a territory's edge, taken to be straight, reaches cell i.
func (m *march) arrival(i int, t territory) int32 {
	reached := func(j int) int32 {
		if c := &m.cells[j]; c.done && c.owner == t {
			return c.time
		}
		return math.MaxInt32
	}
	left, right, above, below := m.adjacent(i)
	inRow := min(reached(left), reached(right))
	inColumn := min(reached(above), reached(below))
	first, second := min(inRow, inColumn), max(inRow, inColumn)
	lag := second - first
	cost := int32(m.cells[i].cost)
	if lag >= cost { // the edge comes square on
		return first + cost
	}
	// It comes at a slant. Solve (time-first)² + (time-second)² = cost².
	return (first + second + 1 + int32(math.Sqrt(float64(2*cost*cost-lag*lag)))) / 2
}

// cost is the time that it takes to cross a cell. It is the same all over a real sea. Elsewhere it
// varies with noise, so that borders do not look as if they were drawn with a ruler.
func (m *march) cost(x, y int) int32 {
	i := y*m.w + x
	if m.over == ownGround && m.ground[i] == outline.Water {
		return levelCost
	}
	_, right, _, below := m.adjacent(i)
	for _, j := range [...]int{right, below} {
		here, there := m.country[i], m.country[j]
		if here != there && here != 0 && there != 0 {
			return frontierCost
		}
	}
	if m.over == ownGround {
		rough := 128 + noise(x, y, 4*cellsPerMM) + noise(x, y, 3*cellsPerMM/2) // about 384
		return int32(levelCost * rough * rough / (384 * 384))
	}
	// Invented coasts are wilder.
	rough := noise(x, y, 12*cellsPerMM) + noise(x, y, 4*cellsPerMM) + noise(x, y, 3*cellsPerMM/2)
	return int32(4 + levelCost*rough*rough/384*rough/(384*384))
}

// noise varies smoothly between 0 and 255, in blotches of the given size. It hashes the corners of a
// coarse grid, and blends the four that are round the cell.
func noise(x, y, size int) int {
	corner := func(col, row int) int {
		h := uint32(col)*0x9E3779B1 ^ uint32(row)*0x85EBCA77 ^ uint32(size)*0xC2B2AE3D
		h = (h ^ h>>15) * 0x2C1B3C6D
		return int((h ^ h>>12) * 0x297A2D39 >> 24)
	}
	col, row := x/size, y/size
	right, down := x%size, y%size
	above := corner(col, row)*(size-right) + corner(col+1, row)*right
	below := corner(col, row+1)*(size-right) + corner(col+1, row+1)*right
	return (above*(size-down) + below*down) / (size * size)
}
