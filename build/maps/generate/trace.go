package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// A corner is where four cells meet: the top left of the cell with the same column and row.
type corner struct{ x, y int }

// headings are east, south, west and north.
var headings = [4]corner{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// A tracer walks the edges between cells of different territories. A border runs from one junction,
// where three or more such edges meet, to the next. Smoothing leaves its ends alone, so borders still meet.
type tracer struct {
	*grid
	view    *view
	walked  []uint8 // for each corner, a bit for each heading
	borders []outline.Border
}

// trace returns each border once, smoothed.
func (g *grid) trace(v *view) []outline.Border {
	t := tracer{grid: g, view: v, walked: make([]uint8, (g.w+1)*(g.h+1))}
	var plain []corner
	for y := range g.h + 1 {
		for x := range g.w + 1 {
			c := corner{x, y}
			switch {
			case t.junction(c):
				t.traceFrom(c)
			case t.divides(c, 0):
				plain = append(plain, c)
			}
		}
	}
	for _, c := range plain { // what is left goes round an island
		t.traceFrom(c)
	}
	return t.borders
}

// sidesOf returns the territories on either hand of the edge that leaves c on a heading.
func (t *tracer) sidesOf(c corner, heading int) (left, right territory) {
	clockwise := [4]corner{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}
	l, r := clockwise[heading], clockwise[(heading+1)%4]
	return t.ownerAt(c.x+l.x, c.y+l.y), t.ownerAt(c.x+r.x, c.y+r.y)
}

func (t *tracer) divides(c corner, heading int) bool {
	left, right := t.sidesOf(c, heading)
	return left != right
}

// junction reports whether three or more borders meet at c.
func (t *tracer) junction(c corner) bool {
	a, b := t.ownerAt(c.x-1, c.y-1), t.ownerAt(c.x, c.y-1)
	d, e := t.ownerAt(c.x-1, c.y), t.ownerAt(c.x, c.y)
	edges := 0
	for _, differ := range [4]bool{a != b, b != e, e != d, d != a} {
		if differ {
			edges++
		}
	}
	return edges > 2
}

func (t *tracer) walkedAt(c corner) *uint8 { return &t.walked[c.y*(t.w+1)+c.x] }

func (t *tracer) unwalked(c corner, heading int) bool {
	return *t.walkedAt(c)&(1<<heading) == 0 && t.divides(c, heading)
}

// traceFrom follows every border from c that has not been followed yet.
func (t *tracer) traceFrom(c corner) {
	for heading := range headings {
		if !t.unwalked(c, heading) {
			continue
		}
		left, right := t.sidesOf(c, heading)
		b := outline.Border{Left: t.sides[left], Right: t.sides[right]}
		for _, p := range simplify(smooth(t.walk(c, heading), smoothing(b))) {
			b.Line = append(b.Line, t.view.point(p))
		}
		t.borders = append(t.borders, b)
	}
}

// walk follows a border to the next junction, or back to its start, and marks its edges in both directions.
func (t *tracer) walk(start corner, heading int) []vec {
	line := []vec{{float64(start.x), float64(start.y)}}
	for c := start; ; {
		*t.walkedAt(c) |= 1 << heading
		c = corner{c.x + headings[heading].x, c.y + headings[heading].y}
		*t.walkedAt(c) |= 1 << ((heading + 2) % 4)
		line = append(line, vec{float64(c.x), float64(c.y)})
		if c == start || t.junction(c) {
			return line
		}
		for !t.unwalked(c, heading) {
			heading = (heading + 1) % 4
		}
	}
}

// smoothing is how many times a border is smoothed: a coast keeps its detail, and a line at sea sweeps.
func smoothing(b outline.Border) int {
	switch {
	case b.Edge():
		return 0
	case b.Shore():
		return 6
	case b.Left.Ground == outline.Land:
		return 14
	case b.Left.Province == "" || b.Right.Province == "":
		return 40
	}
	return 200
}

// smooth draws each point but the ends towards its neighbours, over and over.
func smooth(line []vec, times int) []vec {
	for range times {
		before := line[0]
		for i := 1; i < len(line)-1; i++ {
			before, line[i] = line[i], line[i].towards(before.towards(line[i+1], 0.5), 0.5)
		}
	}
	return line
}

// tolerance is how far, in cells, a simplified line may stray.
const tolerance = 0.3

// simplify drops the points that add nothing, after Douglas and Peucker.
func simplify(line []vec) []vec {
	first, last := line[0], line[len(line)-1]
	worst, stray := 0, tolerance
	for i, p := range line {
		if d := p.fromSegment(first, last).length(); d > stray {
			worst, stray = i, d
		}
	}
	if worst == 0 {
		return []vec{first, last}
	}
	return slices.Concat(simplify(line[:worst+1]), simplify(line[worst:])[1:])
}
