package draw

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

// A box is the rectangle that something takes up.
type box struct{ min, max frame.Point }

func boxAt(middle frame.Point, w, h frame.Length) box {
	return box{shape.At(middle.X-w/2, middle.Y-h/2), shape.At(middle.X+w/2, middle.Y+h/2)}
}

func spanning(p, q frame.Point) box {
	return box{shape.At(min(p.X, q.X), min(p.Y, q.Y)), shape.At(max(p.X, q.X), max(p.Y, q.Y))}
}

func (b box) meets(other box) bool {
	across := b.min.X < other.max.X && other.min.X < b.max.X
	return across && b.min.Y < other.max.Y && other.min.Y < b.max.Y
}

func (b box) corners() []frame.Point {
	return []frame.Point{b.min, shape.At(b.max.X, b.min.Y), b.max, shape.At(b.min.X, b.max.Y)}
}

func (b box) holds(inner box) bool {
	across := b.min.X <= inner.min.X && inner.max.X <= b.max.X
	return across && b.min.Y <= inner.min.Y && inner.max.Y <= b.max.Y
}

func (b box) outline() frame.Outline { return shape.Box(b.min, b.max) }

func (b box) middle() frame.Point { return shape.Between(b.min, b.max, 1, 2) }

func (b box) grown(by frame.Length) box {
	return box{shape.Add(b.min, shape.At(-by, -by)), shape.Add(b.max, shape.At(by, by))}
}

// firstMet returns the index of the first of some boxes that b meets, or -1.
func (b box) firstMet(boxes []box) int {
	for i := range boxes {
		if b.meets(boxes[i]) {
			return i
		}
	}
	return -1
}

func (b box) meetsAny(boxes []box) bool { return b.firstMet(boxes) >= 0 }

// among returns those of some boxes that b meets.
func (b box) among(boxes []box) []box {
	met := make([]box, 0, 128) // enough for the busiest part of most maps
	for _, other := range boxes {
		if b.meets(other) {
			met = append(met, other)
		}
	}
	return met
}
