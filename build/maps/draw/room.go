package draw

import (
	"cmp"
	"slices"
	"sync"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
)

// farthest is how far a thing may be moved to find room.
const farthest = 16 * mm

// shifts returns the ways to move a thing, shortest first. The further they go, the sparser they are.
var shifts = sync.OnceValue(func() (all []frame.Point) {
	const step = 2 * mm / 3
	const steps = farthest / step
	for y := -steps; y <= steps; y++ {
		for x := -steps; x <= steps; x++ {
			squared := x*x + y*y
			near := squared <= steps*steps/9
			inReach := squared <= steps*steps
			onCoarseGrid := x%2 == 0 && y%2 == 0
			if near || inReach && onCoarseGrid {
				all = append(all, shape.At(x*step, y*step))
			}
		}
	}
	slices.SortStableFunc(all, func(p, q frame.Point) int {
		return cmp.Compare(shape.Distance(frame.Point{}, p), shape.Distance(frame.Point{}, q))
	})
	return all
})

// A provinceTest picks out some provinces. It is given nil for impassable land and water.
type provinceTest func(*outline.Province) bool

// liesOn reports whether a box is on the sheet, and wholly in provinces that pass a test.
// It tries points every half a millimetre across, and every millimetre down.
func (s *sheet) liesOn(b box, on provinceTest) bool {
	if !s.box.grown(-2*pt).holds(b) || !on(s.provinceAt(b.max)) {
		return false
	}
	w, h := b.max.X-b.min.X, b.max.Y-b.min.Y
	cols, rows := 1+2*w/mm, 1+h/mm
	for col := range cols + 1 {
		for row := range rows + 1 {
			if !on(s.provinceAt(shape.Add(b.min, shape.At(w*col/cols, h*row/rows)))) {
				return false
			}
		}
	}
	return true
}

// A site says where something may go: in which provinces its middle may be, and in which the whole of it.
type site struct{ middle, whole provinceTest }

func only(p *outline.Province) provinceTest {
	return func(q *outline.Province) bool { return q == p }
}

// orOffshore widens a test to what no one would mistake for province p: impassable ground, and sea
// if p is land or land if p is sea.
func orOffshore(p *outline.Province, own provinceTest) provinceTest {
	return func(q *outline.Province) bool { return own(q) || q == nil || q.Ground != p.Ground }
}

// nearestRoom returns the middle of the nearest place to a box that is on a site and clear of what is taken.
func (s *sheet) nearestRoom(b box, on site, taken []box) (at frame.Point, found bool) {
	taken = b.grown(farthest).among(taken)
	from := b.middle()
	for _, shift := range shifts() {
		at = shape.Add(from, shift)
		if !on.middle(s.provinceAt(at)) {
			continue
		}
		moved := box{shape.Add(b.min, shift), shape.Add(b.max, shift)}
		if i := moved.firstMet(taken); i >= 0 {
			taken[0], taken[i] = taken[i], taken[0] // it is likely to be in the way of the next try too
			continue
		}
		if s.liesOn(moved.grown(-pt/2), on.whole) {
			return at, true
		}
	}
	return at, false
}
