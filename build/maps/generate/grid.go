package generate

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"jikai/build/maps/outline"
)

// A territory is the number by which the grid knows an outline.Side: one province's land, or its water.
type territory uint16

// The territories that every sheet has. A cell is unclaimed until something has claimed it.
const (
	unclaimed territory = iota
	outside
	scenery
	lake
)

// A grid is a sheet in the making, as rows of small square cells. Cell i is in row i/w and column i%w.
type grid struct {
	w, h  int
	wraps bool // its left edge continues at its right

	// These are by cell.
	ground  []outline.Ground
	country []uint8 // the real country, so that borders can follow frontiers; 0 for none
	owner   []territory

	sides []outline.Side // by territory
	fixed []territory    // those that do not grow
}

func newGrid(v *view) *grid {
	g := &grid{
		w:       v.w,
		h:       v.h,
		wraps:   v.projection == world,
		ground:  slices.Repeat([]outline.Ground{outline.Water}, v.w*v.h),
		country: make([]uint8, v.w*v.h),
		owner:   make([]territory, v.w*v.h),
	}
	g.sides = []outline.Side{scenery: {Ground: outline.Land}, lake: {Ground: outline.Water}}
	return g
}

// territoryOf returns the number of a side, giving it one if need be.
func (g *grid) territoryOf(side outline.Side) territory {
	i := slices.Index(g.sides, side)
	if i < 0 {
		i = len(g.sides)
		g.sides = append(g.sides, side)
	}
	return territory(i)
}

func (g *grid) isFixed(t territory) bool { return slices.Contains(g.fixed, t) }

// ownerAt returns the territory at a column and row, which may be off the sheet.
func (g *grid) ownerAt(x, y int) territory {
	if !inRange(x, g.w) || !inRange(y, g.h) {
		return outside
	}
	return g.owner[y*g.w+x]
}

// neighbours returns the cells left of, right of, above and below cell i. Past an edge, it gives i itself.
func (g *grid) neighbours(i int) [4]int {
	near := [4]int{i - 1, i + 1, i - g.w, i + g.w}
	across := 0
	if g.wraps {
		across = g.w - 1
	}
	switch i % g.w {
	case 0:
		near[0] = i + across
	case g.w - 1:
		near[1] = i - across
	}
	if near[2] < 0 {
		near[2] = i
	}
	if near[3] >= len(g.owner) {
		near[3] = i
	}
	return near
}

// underBrush yields the cells that a round brush, width cells across, covers as it follows a line.
func (g *grid) underBrush(line []vec, width float64) iter.Seq[int] {
	radius := width / 2
	return func(yield func(int) bool) {
		for n, b := range line {
			a := line[max(n-1, 0)]
			lo, hi := bounds([]vec{a, b})
			for y := clampIndex(lo.y-radius, g.h); y < clampIndex(hi.y+radius+1, g.h); y++ {
				for x, end := clampIndex(lo.x-radius, g.w), clampIndex(hi.x+radius+1, g.w); x < end; x++ {
					gap := centre(x, y).fromSegment(a, b).length() - radius
					if gap > 0 {
						x += int(min(gap, float64(g.w))) // no nearer cell can be covered
					} else if !yield(y*g.w + x) {
						return
					}
				}
			}
		}
	}
}

func centre(x, y int) vec { return vec{float64(x) + 0.5, float64(y) + 0.5} }

func (g *grid) centreOf(i int) vec { return centre(i%g.w, i/g.w) }

func inRange(i, length int) bool { return 0 <= i && i < length }

// clampIndex rounds a position down, and keeps it between 0 and size.
func clampIndex(at float64, size int) int { return int(min(max(at, 0), float64(size))) }

// inside yields the cells within some rings, by the even-odd rule.
func (g *grid) inside(rings [][]vec) iter.Seq[int] {
	type cut struct{ y, x int }
	var cuts []cut
	for _, ring := range rings {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			if a.y > b.y {
				a, b = b, a
			}
			for y := clampIndex(math.Ceil(a.y-0.5), g.h); y < clampIndex(math.Ceil(b.y-0.5), g.h); y++ {
				x := a.towards(b, (float64(y)+0.5-a.y)/(b.y-a.y)).x
				cuts = append(cuts, cut{y, clampIndex(x+0.5, g.w)})
			}
		}
	}
	slices.SortFunc(cuts, func(a, b cut) int { return cmp.Or(a.y-b.y, a.x-b.x) })
	return func(yield func(int) bool) {
		for pair := range slices.Chunk(cuts, 2) {
			for x := pair[0].x; x < pair[1].x; x++ {
				if !yield(pair[0].y*g.w + x) {
					return
				}
			}
		}
	}
}

// patches yields each connected set of cells that have the same value. The slice is
// overwritten by the next one.
func patches[T comparable](g *grid, value []T) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		seen := make([]bool, len(value))
		var patch []int32
		for start := range value {
			if seen[start] {
				continue
			}
			seen[start] = true
			patch = append(patch[:0], int32(start))
			for n := 0; n < len(patch); n++ {
				for _, i := range g.neighbours(int(patch[n])) {
					if !seen[i] && value[i] == value[start] {
						seen[i] = true
						patch = append(patch, int32(i))
					}
				}
			}
			if !yield(patch) {
				return
			}
		}
	}
}
