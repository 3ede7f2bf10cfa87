package atlas

import (
	"jikai/build/frame"
	"jikai/build/sketch"
)

// A box is the rectangle that something takes up.
type box struct{ min, max frame.Point }

func boxAt(middle frame.Point, w, h frame.Length) box {
	return box{sketch.At(middle.X-w/2, middle.Y-h/2), sketch.At(middle.X+w/2, middle.Y+h/2)}
}

func spanning(p, q frame.Point) box {
	return box{sketch.At(min(p.X, q.X), min(p.Y, q.Y)), sketch.At(max(p.X, q.X), max(p.Y, q.Y))}
}

func (b box) meets(other box) bool {
	return b.min.X < other.max.X && other.min.X < b.max.X && b.min.Y < other.max.Y && other.min.Y < b.max.Y
}

func (b box) corners() []frame.Point {
	return []frame.Point{b.min, sketch.At(b.max.X, b.min.Y), b.max, sketch.At(b.min.X, b.max.Y)}
}

func (b box) holds(inner box) bool {
	return b.min.X <= inner.min.X && b.min.Y <= inner.min.Y && inner.max.X <= b.max.X && inner.max.Y <= b.max.Y
}

func (b box) outline() frame.Outline { return sketch.Box(b.min, b.max) }

func (b box) middle() frame.Point { return sketch.Between(b.min, b.max, 1, 2) }

func (b box) grown(by frame.Length) box {
	return box{sketch.Add(b.min, sketch.At(-by, -by)), sketch.Add(b.max, sketch.At(by, by))}
}

// among returns those of some boxes that b meets.
func (b box) among(boxes []box) (met []box) {
	for _, other := range boxes {
		if b.meets(other) {
			met = append(met, other)
		}
	}
	return met
}
