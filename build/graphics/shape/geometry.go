// Package shape holds the shapes and whole-number geometry that maps and charts are drawn with.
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

// Step returns the way from one point to another.
func Step(from, to frame.Point) frame.Point { return At(to.X-from.X, to.Y-from.Y) }

// Scale returns step multiplied by to/of.
func Scale(step frame.Point, to, of frame.Length) frame.Point {
	return At(frame.Length(int64(step.X)*int64(to)/int64(of)), frame.Length(int64(step.Y)*int64(to)/int64(of)))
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

// Resize returns a step of the given length in the same direction. A step of nothing points right.
func Resize(step frame.Point, length frame.Length) frame.Point {
	was := Distance(frame.Point{}, step)
	if was == 0 {
		return At(length, 0)
	}
	return Scale(step, length, was)
}

// Left returns step turned a quarter to the left, as seen on the page.
func Left(step frame.Point) frame.Point { return At(step.Y, -step.X) }
