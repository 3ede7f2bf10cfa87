package shape

import "jikai/build/graphics/frame"

// Line joins points in order.
func Line(points ...frame.Point) frame.Outline {
	o := make(frame.Outline, len(points), len(points)+1)
	for i, p := range points {
		o[i] = frame.Segment{Op: frame.Line, To: p}
	}
	if len(o) > 0 {
		o[0].Op = frame.Move
	}
	return o
}

// Polygon joins points in order, and the last to the first.
func Polygon(points ...frame.Point) frame.Outline {
	return append(Line(points...), frame.Segment{Op: frame.Close})
}

// Box is the rectangle between two corners.
func Box(from, to frame.Point) frame.Outline {
	return Polygon(from, At(to.X, from.Y), to, At(from.X, to.Y))
}

// Circle is drawn as four curves.
func Circle(centre frame.Point, radius frame.Length) frame.Outline {
	spoke := At(radius, 0)
	const segments = 6 // a move, four quarters and a close
	o := append(make(frame.Outline, 0, segments), frame.Segment{Op: frame.Move, To: Add(centre, spoke)})
	for range 4 {
		o = append(o, quarter(centre, spoke))
		spoke = Left(spoke)
	}
	return append(o, frame.Segment{Op: frame.Close})
}

// quarter curves round a centre, from the end of a spoke to a quarter turn on its left.
func quarter(centre, spoke frame.Point) frame.Segment {
	const reach, whole = 5523, 10000 // a curve best follows a circle with control points 0.5523 of a radius out
	next := Left(spoke)
	from, to := Add(centre, spoke), Add(centre, next)
	return frame.Segment{
		Op: frame.Curve,
		C1: Add(from, Scale(next, reach, whole)),
		C2: Add(to, Scale(spoke, reach, whole)),
		To: to,
	}
}

// Figure is a polygon round a centre. Its corners are pairs of x and y, in hundredths of size.
func Figure(centre frame.Point, size frame.Length, corners ...frame.Length) frame.Outline {
	points := make([]frame.Point, len(corners)/2)
	for i := range points {
		points[i] = Add(centre, Scale(At(corners[2*i], corners[2*i+1]), size, 100))
	}
	return Polygon(points...)
}

// Star has five points, each a radius from its centre.
func Star(centre frame.Point, radius frame.Length) frame.Outline {
	return Figure(centre, radius, // each line is a point and the notch after it, clockwise from the top
		0, -100, 26, -36,
		95, -31, 43, 14,
		59, 81, 0, 45,
		-59, 81, -43, 14,
		-95, -31, -26, -36,
	)
}

// Filled paints the inside of an outline.
func Filled(o frame.Outline, c frame.Color) frame.Path {
	return frame.Path{Outline: o, Fill: &frame.Fill{Color: c}}
}

// Stroked paints along an outline.
func Stroked(o frame.Outline, c frame.Color, width frame.Length, dash ...frame.Length) frame.Path {
	return frame.Path{Outline: o, Stroke: &frame.Stroke{Color: c, Width: width, Dash: dash}}
}

// Edged paints the inside of an outline in one colour and its edge in another.
func Edged(o frame.Outline, inside, edge frame.Color, width frame.Length) frame.Path {
	return frame.Path{Outline: o, Fill: &frame.Fill{Color: inside}, Stroke: &frame.Stroke{Color: edge, Width: width}}
}
