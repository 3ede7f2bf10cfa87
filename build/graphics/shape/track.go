package shape

import (
	"slices"

	"jikai/build/graphics/frame"
)

// A Track is a curve, as points close enough together to look smooth. Unlike a Bézier curve, it is
// easy to measure and to cut short, as an arrow on a map must be.
type Track []frame.Point

// Bow curves from one point to another. Its middle stands out to the left by bend.
func Bow(from, to frame.Point, bend frame.Length) Track { return Track{from}.BowTo(to, bend) }

// BowTo appends a Bow from the track's end to a point.
func (t Track) BowTo(to frame.Point, bend frame.Length) Track {
	// This is a quadratic curve, which gets halfway to its one control point, written as a cubic.
	from := t.End()
	middle := Between(from, to, 1, 2)
	pull := Add(middle, Resize(Left(Step(from, to)), 2*bend))
	return t.curve(Between(from, pull, 2, 3), Between(to, pull, 2, 3), to)
}

// Through curves smoothly through points.
func Through(points ...frame.Point) Track {
	t := Track{points[0]}
	// At each point the curve runs parallel to the line between that point's neighbours.
	heading := func(i int, length frame.Length) frame.Point {
		before := points[max(i-1, 0)]
		after := points[min(i+1, len(points)-1)]
		return Resize(Step(before, after), length)
	}
	for i, to := range points[1:] {
		handle := Distance(points[i], to) / 3
		t = t.curve(Add(points[i], heading(i, handle)), Add(to, heading(i+1, -handle)), to)
	}
	return t
}

// curve continues t along a cubic Bézier.
func (t Track) curve(c1, c2, to frame.Point) Track {
	from := t.End()
	const spacing = MM * 3 / 4 // between points, roughly
	lengthAtMost := Distance(from, c1) + Distance(c1, c2) + Distance(c2, to)
	n := lengthAtMost/spacing + 1
	t = slices.Grow(t, int(n))
	const whole = 1 << 10 // progress along the curve is counted in parts of this
	for i := range int64(n) {
		done := whole * (i + 1) / int64(n)
		left := whole - done
		blend := func(a, b, c, d frame.Length) frame.Length {
			sum := left*left*(left*int64(a)+3*done*int64(b)) + done*done*(3*left*int64(c)+done*int64(d))
			return frame.Length(sum / (whole * whole * whole))
		}
		t = append(t, At(blend(from.X, c1.X, c2.X, to.X), blend(from.Y, c1.Y, c2.Y, to.Y)))
	}
	return t
}

// End returns the last point.
func (t Track) End() frame.Point { return t[len(t)-1] }

// Length measures along the track.
func (t Track) Length() (length frame.Length) {
	for i := 1; i < len(t); i++ {
		length += Distance(t[i-1], t[i])
	}
	return length
}

// Along returns the point at a distance along the track, and the way that the track heads there.
func (t Track) Along(distance frame.Length) (at, heading frame.Point) {
	for i := 1; i < len(t); i++ {
		step := Distance(t[i-1], t[i])
		heading = Step(t[i-1], t[i])
		if distance < step {
			return Between(t[i-1], t[i], max(distance, 0), max(step, 1)), heading
		}
		distance -= step
	}
	return t.End(), heading
}

// Beyond returns the track from where it first gets a given distance from its start.
// If it never does, that is its last step.
func (t Track) Beyond(radius frame.Length) Track { return slices.Clone(t).cutStart(radius) }

// Short returns the track up to where it comes within a given distance of its end.
func (t Track) Short(radius frame.Length) Track { return slices.Clone(t).cutEnd(radius) }

// Trim is Beyond and then Short, but it alters the track rather than copy it.
func (t Track) Trim(start, end frame.Length) Track { return t.cutStart(start).cutEnd(end) }

func (t Track) cutStart(radius frame.Length) Track {
	for i := 1; i < len(t); i++ {
		if Distance(t[0], t[i]) > radius {
			t[i-1] = leaving(t[0], radius, t[i-1], t[i])
			return t[i-1:]
		}
	}
	return t[max(0, len(t)-2):]
}

func (t Track) cutEnd(radius frame.Length) Track {
	for i := len(t) - 2; i >= 0; i-- {
		if Distance(t.End(), t[i]) > radius {
			t[i+1] = leaving(t.End(), radius, t[i+1], t[i])
			return t[:i+2]
		}
	}
	return t[:min(len(t), 2)]
}

// leaving returns about where a step from inside a circle to outside it crosses the circle.
func leaving(centre frame.Point, radius frame.Length, inside, outside frame.Point) frame.Point {
	inner, outer := Distance(centre, inside), Distance(centre, outside)
	return Between(inside, outside, radius-inner, outer-inner)
}

// Wavy returns a line that ripples along the track.
func (t Track) Wavy(height, wavelength frame.Length) Track {
	sine := [...]frame.Length{0, 71, 100, 71, 0, -71, -100, -71}
	length := t.Length()
	steps := max(1, 2*length/wavelength) * 4 // whole half waves, to end on the track
	wave := make(Track, steps+1)
	for i := range wave {
		at, heading := t.Along(length * frame.Length(i) / steps)
		wave[i] = Add(at, Resize(Left(heading), height*sine[i%len(sine)]/100))
	}
	return wave
}

// Simplified drops the points that lie within tolerance of a line through the rest.
// This is the Douglas-Peucker method: keep the point furthest from the chord, and simplify each side of it.
func (t Track) Simplified(tolerance frame.Length) Track {
	if len(t) < 3 {
		return t
	}
	return t.appendCorners(Track{t[0]}, tolerance)
}

// appendCorners appends the points that Simplified keeps, after the first.
func (t Track) appendCorners(kept Track, tolerance frame.Length) Track {
	furthest, distance := t.furthestFromChord()
	if furthest == 0 || distance <= tolerance {
		return append(kept, t.End())
	}
	kept = t[:furthest+1].appendCorners(kept, tolerance)
	return t[furthest:].appendCorners(kept, tolerance)
}

// furthestFromChord finds the point that is furthest from the straight line between the track's ends.
func (t Track) furthestFromChord() (index int, distance frame.Length) {
	chord := Step(t[0], t.End())
	chordLength := int64(Distance(t[0], t.End()))
	for i, p := range t[:len(t)-1] {
		var away frame.Length
		if chordLength == 0 {
			away = Distance(t[0], p)
		} else {
			step := Step(t[0], p)
			cross := int64(step.X)*int64(chord.Y) - int64(step.Y)*int64(chord.X)
			away = frame.Length(max(cross, -cross) / chordLength)
		}
		if away > distance {
			index, distance = i, away
		}
	}
	return index, distance
}
