// Package shape holds the shapes and whole-number geometry that maps and charts are drawn with.
//
// A frame.Point serves here both as a place and as a step, which is a vector from one place to another.
package shape

import (
	"math"

	"jikai/build/graphics/frame"
)

// MM is a millimetre, to the nearest unit.
const MM frame.Length = 2835

// At returns a point.
func At(x, y frame.Length) frame.Point { return frame.Point{X: x, Y: y} }

// Add returns p moved by step.
func Add(p, step frame.Point) frame.Point { return At(p.X+step.X, p.Y+step.Y) }

// Step returns the vector from one point to another.
func Step(from, to frame.Point) frame.Point { return At(to.X-from.X, to.Y-from.Y) }

// Scale returns step multiplied by to/of.
func Scale(step frame.Point, to, of frame.Length) frame.Point {
	x := int64(step.X) * int64(to) / int64(of)
	y := int64(step.Y) * int64(to) / int64(of)
	return At(frame.Length(x), frame.Length(y))
}

// Between returns the point that is part/whole of the way from p to q.
func Between(p, q frame.Point, part, whole frame.Length) frame.Point {
	return Add(p, Scale(Step(p, q), part, whole))
}

// Distance returns how far p is from q. A square root is rounded alike on every processor.
func Distance(p, q frame.Point) frame.Length {
	x, y := int64(p.X-q.X), int64(p.Y-q.Y)
	return frame.Length(math.Sqrt(float64(x*x + y*y)))
}

// Resize returns a step of the given length in the same direction. A zero step has none, so it is made to point right.
func Resize(step frame.Point, length frame.Length) frame.Point {
	was := Distance(frame.Point{}, step)
	if was == 0 {
		return At(length, 0)
	}
	return Scale(step, length, was)
}

// Left returns step turned a quarter to the left, as seen on the page.
func Left(step frame.Point) frame.Point { return At(step.Y, -step.X) }
