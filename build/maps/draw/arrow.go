package draw

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

// A stroke is a kind of line. Each differs from the others in pattern or ending, not in colour.
// They are routed in this order, so that those with least choice go first.
type stroke uint8

const (
	moving stroke = iota
	fastMoving
	retreating
	supportingHold
	supportingMove
	convoying
)

// An arrow is an order, as drawn.
type arrow struct {
	stroke stroke
	track  shape.Track
	color  frame.Color
	failed bool
	cross  frame.Length // how far along it the mark of failure goes
	rooted bool         // it starts from a spot that its unit has left
}

// Layers hold the parts of arrows that go at different depths.
type layers struct {
	casings []frame.Item // pale edges that hide the borders beneath
	lines   []frame.Item
	marks   []frame.Item // over the units
	taken   []box        // the room that they all take
}

func (l *layers) draw(a arrow, z zoom) {
	shaft, tip := a.tip(z)
	if a.stroke == convoying {
		shaft = shaft.Wavy(z.of(950), z.of(4400))
	}
	line := shape.Line(shaft.Simplified(60)...)
	pen := func(width frame.Length, dash ...frame.Length) frame.Path {
		for i := range dash {
			dash[i] = z.of(dash[i])
		}
		return shape.Stroked(line, a.color, z.of(width), dash...)
	}
	width := frame.Length(1050)
	switch a.stroke {
	case moving:
		if !a.failed {
			width = 1650
		}
		l.lines = append(l.lines, pen(width))
	case fastMoving:
		width = 2400
		l.lines = append(l.lines, pen(width), shape.Stroked(line, frame.White, z.of(950)))
	case retreating:
		width = 1600
		l.lines = append(l.lines, pen(width, 50, 2500))
	case supportingMove, supportingHold:
		l.lines = append(l.lines, pen(width, 2300, 2200))
	case convoying:
		l.lines = append(l.lines, pen(950))
	}
	l.casings = append(l.casings, shape.Stroked(line, frame.White, z.of(width+1000)), shape.Stroked(tip.Outline, frame.White, tip.Stroke.Width+z.of(1000)))
	l.lines = append(l.lines, tip)
	for i := 0; i < len(a.track); i += 2 {
		l.taken = append(l.taken, spanning(a.track[i], a.track[min(i+2, len(a.track)-1)]).grown(z.of(width/2+300)))
	}
	l.take(a.track.End(), z.of(2400))
	l.take(shaft.End(), z.of(2800))
	if a.rooted {
		l.take(a.track[0], z.of(2*pt))
		l.lines = append(l.lines, shape.Filled(shape.Circle(a.track[0], z.of(1700)), a.color))
	}
	if a.failed {
		at, heading := a.track.Along(a.cross)
		l.marks = append(l.marks, failure(at, heading, z.of(2600))...)
		l.take(at, z.of(3*pt))
	}
}

func (l *layers) take(at frame.Point, reach frame.Length) {
	l.taken = append(l.taken, boxAt(at, 2*reach, 2*reach))
}

// tip returns the ending of an arrow, and the shaft that leads to it.
func (a arrow) tip(z zoom) (shape.Track, frame.Path) {
	end := a.track.End()
	switch a.stroke {
	case supportingMove:
		return a.track, shape.Edged(shape.Circle(end, z.of(1750)), frame.White, a.color, z.of(1000))
	case convoying:
		return a.track, shape.Edged(shape.Circle(end, z.of(1200)), a.color, a.color, z.of(400))
	case supportingHold:
		bar := shape.Resize(shape.Left(shape.Step(a.track.Short(z.of(2*pt)).End(), end)), z.of(2900))
		return a.track, shape.Stroked(shape.Line(shape.Add(end, bar), shape.Step(bar, end)), a.color, z.of(1500))
	}
	length := z.of(5600)
	inside := a.color
	if a.failed {
		length, inside = z.of(4400), frame.White
	}
	shaft := a.track.Short(length * 3 / 4)
	back := shape.Resize(shape.Step(end, shaft.End()), length)
	heel, barb := shape.Add(end, back), shape.Scale(shape.Left(back), 45, 100)
	head := shape.Polygon(end, shape.Add(heel, barb), shape.Between(end, heel, 4, 5), shape.Step(barb, heel))
	return shaft, shape.Edged(head, inside, a.color, z.of(700))
}

// failure is a cross, turned so that neither of its bars lies along the line that it marks.
func failure(at, heading frame.Point, reach frame.Length) []frame.Item {
	heading = shape.Resize(heading, mm)
	arm := shape.Resize(shape.Add(heading, shape.Left(heading)), reach)
	var cross frame.Outline
	for _, arm := range []frame.Point{arm, shape.Left(arm)} {
		cross = append(cross, shape.Line(shape.Add(at, arm), shape.Step(arm, at))...)
	}
	return []frame.Item{shape.Stroked(cross, frame.White, reach*9/10), shape.Stroked(cross, alarm, reach/2)}
}
