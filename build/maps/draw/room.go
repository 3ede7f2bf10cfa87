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
	const step, steps = 2 * mm / 3, farthest / (2 * mm / 3)
	for y := -steps; y <= steps; y++ {
		for x := -steps; x <= steps; x++ {
			if far := x*x + y*y; far <= steps*steps/9 || far <= steps*steps && x%2 == 0 && y%2 == 0 {
				all = append(all, shape.At(x*step, y*step))
			}
		}
	}
	slices.SortStableFunc(all, func(p, q frame.Point) int {
		return cmp.Compare(shape.Distance(frame.Point{}, p), shape.Distance(frame.Point{}, q))
	})
	return all
})

// A ground picks out some provinces. Impassable land and water are nil.
type ground func(*outline.Province) bool

// over reports whether a box is on the sheet, and wholly on some ground.
func (s *sheet) over(b box, on ground) bool {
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

// A site says where a thing may go: with its middle on one kind of ground, and all of it on another.
type site struct{ middle, whole ground }

func only(p *outline.Province) ground {
	return func(q *outline.Province) bool { return q == p }
}

// orOffshore adds to some ground what no one would mistake for province p.
func orOffshore(p *outline.Province, own ground) ground {
	return func(q *outline.Province) bool { return own(q) || q == nil || q.Ground != p.Ground }
}

// room returns the middle of the nearest place to a box that is on a site and clear of what is taken.
func (s *sheet) room(b box, on site, taken []box) (at frame.Point, found bool) {
	taken = b.grown(farthest).among(taken)
	from := b.middle()
	for _, shift := range shifts() {
		if at = shape.Add(from, shift); !on.middle(s.provinceAt(at)) {
			continue
		}
		moved := box{shape.Add(b.min, shift), shape.Add(b.max, shift)}
		if i := slices.IndexFunc(taken, moved.meets); i >= 0 {
			taken[0], taken[i] = taken[i], taken[0] // it is likely to be in the way of the next try too
		} else if s.over(moved.grown(-pt/2), on.whole) {
			return at, true
		}
	}
	return at, false
}
