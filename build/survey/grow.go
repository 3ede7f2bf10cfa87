package survey

import (
	"math"

	"jikai/build/outline"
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
	m := march{grid: g, shores: shores, time: make([]int32, len(g.owner)), done: make([]bool, len(g.owner))}
	for i, t := range g.owner {
		switch {
		case t == open:
			m.time[i] = math.MaxInt32
		case g.isFixed(t):
			m.done[i] = true
		default:
			m.enqueue(i)
		}
	}
	for ; m.waiting > 0; m.now++ {
		due := &m.queue[m.now%dearest]
		for n := 0; n < len(*due); n++ {
			m.settle(int((*due)[n]))
		}
		m.waiting -= len(*due)
		*due = (*due)[:0]
	}
	for i, t := range g.owner {
		switch {
		case t != open:
			g.ground[i] = g.sides[t].Ground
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
	time    []int32 // when each cell is reached
	done    []bool
	queue   [dearest][]int32 // cells by their time, round a clock
	now     int32
	waiting int
}

func (m *march) enqueue(i int) {
	m.queue[m.time[i]%dearest] = append(m.queue[m.time[i]%dearest], int32(i))
	m.waiting++
}

func (m *march) settle(i int) {
	if m.done[i] {
		return
	}
	m.done[i] = true
	for _, next := range m.beside(i) {
		if m.done[next] || m.shores && m.ground[next] != m.ground[i] {
			continue
		}
		if t := max(m.arrival(next, m.owner[i]), m.now); t < m.time[next] {
			m.time[next], m.owner[next] = t, m.owner[i]
			m.enqueue(next)
		}
	}
}

// arrival is when a tract's edge, taken to be straight, reaches cell i.
func (m *march) arrival(i int, t tract) int32 {
	near := m.beside(i)
	earliest := [2]int32{math.MaxInt32, math.MaxInt32} // in the row and in the column
	for n, j := range near {
		if m.done[j] && m.owner[j] == t {
			earliest[n/2] = min(earliest[n/2], m.time[j])
		}
	}
	a, b, cost := min(earliest[0], earliest[1]), max(earliest[0], earliest[1]), m.cost(i, near)
	if b-a >= cost {
		return a + cost
	}
	return (a + b + 1 + int32(math.Sqrt(float64(2*cost*cost-(b-a)*(b-a))))) / 2
}

// cost is even on a real sea. Elsewhere it is rough, so that borders do not look ruled.
func (m *march) cost(i int, near [4]int) int32 {
	if m.shores && m.ground[i] == outline.Water {
		return levelCost
	}
	for _, j := range []int{near[1], near[3]} {
		if a, b := m.country[i], m.country[j]; a != b && a != 0 && b != 0 {
			return frontierCost
		}
	}
	x, y := i%m.w, i/m.w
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
