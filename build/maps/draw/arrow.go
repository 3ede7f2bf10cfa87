package draw

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

// A lineKind is the kind of order that a line shows. Each differs from the others in pattern or ending,
// not in colour. Lines are routed in this order, so that those with least choice go first.
type lineKind uint8

// helps reports whether the order is given for another unit's sake.
func (k lineKind) helps() bool { return k == supportingHold || k == supportingMove || k == convoying }

const (
	moving lineKind = iota
	fastMoving
	retreating
	supportingHold
	supportingMove
	convoying
)

// An arrow is an order, as drawn.
type arrow struct {
	kind   lineKind
	track  shape.Track
	color  frame.Color
	failed bool
	cross  frame.Length // how far along it the mark of failure goes
	rooted bool         // it starts from a spot that its unit has left
}

// layers collects the parts of a sheet's arrows by the depth at which they are drawn.
type layers struct {
	casings []frame.Item // pale edges that hide the borders beneath
	lines   []frame.Item
	marks   []frame.Item // over the units
	taken   []box        // the room that they all take
}

// draw adds an arrow. Its lengths are in thousandths of a point, before zooming.
func (l *layers) draw(a arrow, z zoom) {
	shaft, tip := a.tip(z)
	if a.kind == convoying {
		shaft = shaft.Wavy(z.of(950), z.of(4400))
	}
	line := shape.Line(shaft.Simplified(60)...)
	strokes, width := a.strokes(line, z)
	l.casings = append(l.casings,
		shape.Stroked(line, frame.White, z.of(width+1000)),
		shape.Stroked(tip.Outline, frame.White, tip.Stroke.Width+z.of(1000)))
	l.lines = append(l.lines, strokes...)
	l.lines = append(l.lines, tip)

	for i := 0; i < len(a.track); i += 2 {
		next := min(i+2, len(a.track)-1)
		l.taken = append(l.taken, spanning(a.track[i], a.track[next]).grown(z.of(width/2+300)))
	}
	l.take(a.track.End(), z.of(2400))
	l.take(shaft.End(), z.of(2800))
	if a.rooted {
		l.take(a.track[0], z.of(2*pt))
		l.lines = append(l.lines, shape.Filled(shape.Circle(a.track[0], z.of(1700)), a.color))
	}
	if a.failed {
		at, heading := a.track.Along(a.cross)
		l.marks = append(l.marks, failureCross(at, heading, z.of(2600))...)
		l.take(at, z.of(3*pt))
	}
}

// strokes draws an arrow's shaft in the pattern of its kind. Width is what to allow for it, before zooming.
func (a arrow) strokes(line frame.Outline, z zoom) (items []frame.Item, width frame.Length) {
	const thin = 1050
	switch {
	case a.kind == moving && !a.failed:
		return []frame.Item{shape.Stroked(line, a.color, z.of(1650))}, 1650
	case a.kind == moving:
		return []frame.Item{shape.Stroked(line, a.color, z.of(thin))}, thin
	case a.kind == fastMoving: // doubled, by a white line down its middle
		return []frame.Item{shape.Stroked(line, a.color, z.of(2400)), shape.Stroked(line, frame.White, z.of(950))}, 2400
	case a.kind == retreating: // dotted
		return []frame.Item{shape.Stroked(line, a.color, z.of(1600), z.of(50), z.of(2500))}, 1600
	case a.kind == convoying:
		return []frame.Item{shape.Stroked(line, a.color, z.of(950))}, thin
	}
	return []frame.Item{shape.Stroked(line, a.color, z.of(thin), z.of(2300), z.of(2200))}, thin // a support is dashed
}

// take notes that the square round a point is in use.
func (l *layers) take(at frame.Point, reach frame.Length) {
	l.taken = append(l.taken, boxAt(at, 2*reach, 2*reach))
}

// tip returns the ending of an arrow, and the shaft that leads to it.
func (a arrow) tip(z zoom) (shape.Track, frame.Path) {
	end := a.track.End()
	switch a.kind {
	case supportingMove: // a ring
		return a.track, shape.Edged(shape.Circle(end, z.of(1750)), frame.White, a.color, z.of(1000))
	case convoying: // a spot
		return a.track, shape.Edged(shape.Circle(end, z.of(1200)), a.color, a.color, z.of(400))
	case supportingHold: // a bar across the line
		heading := shape.Step(a.track.Short(z.of(2*pt)).End(), end)
		half := shape.Resize(shape.Left(heading), z.of(2900))
		bar := shape.Line(shape.Add(end, half), shape.Step(half, end))
		return a.track, shape.Stroked(bar, a.color, z.of(1500))
	}
	return a.arrowhead(z)
}

// arrowhead is the tip of a move or a retreat. That of a failed one is smaller, and hollow.
func (a arrow) arrowhead(z zoom) (shape.Track, frame.Path) {
	length, inside := z.of(5600), a.color
	if a.failed {
		length, inside = z.of(4400), frame.White
	}
	end := a.track.End()
	shaft := a.track.Short(length * 3 / 4)
	back := shape.Resize(shape.Step(end, shaft.End()), length)
	base := shape.Add(end, back)
	barb := shape.Scale(shape.Left(back), 45, 100)
	notch := shape.Between(end, base, 4, 5)
	head := shape.Polygon(end, shape.Add(base, barb), notch, shape.Step(barb, base))
	return shaft, shape.Edged(head, inside, a.color, z.of(700))
}

// failureCross is a cross, turned so that neither of its bars lies along the line that it marks.
func failureCross(at, heading frame.Point, reach frame.Length) []frame.Item {
	heading = shape.Resize(heading, mm)
	arm := shape.Resize(shape.Add(heading, shape.Left(heading)), reach)
	var cross frame.Outline
	for _, arm := range []frame.Point{arm, shape.Left(arm)} {
		cross = append(cross, shape.Line(shape.Add(at, arm), shape.Step(arm, at))...)
	}
	return []frame.Item{shape.Stroked(cross, frame.White, reach*9/10), shape.Stroked(cross, alarm, reach/2)}
}
