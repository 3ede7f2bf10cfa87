package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/engine/base/words"
)

const (
	mm = shape.MM
	pt = frame.Pt

	unitWidth  = 50 * mm / 10
	unitHeight = 45 * mm / 10
	dotWidth   = 26 * mm / 10
)

// A silhouette is the shape that tells the kinds of unit apart.
type silhouette uint8

const (
	shield    silhouette = iota // an army
	ship                        // a fleet
	troopship                   // a fleet with an army aboard
)

// A unitState is what the turn has done to a unit.
type unitState uint8

// occupies reports whether the unit holds its province, and so has the first claim to its place on the map.
func (s unitState) occupies() bool { return s == standing || s == built }

// gone reports whether the unit is no longer here, though it may be drawn in outline.
func (s unitState) gone() bool { return !s.occupies() && s != dislodged }

const (
	standing unitState = iota
	built
	dislodged // and has still to retreat
	departed  // dislodged from here, and has retreated
	lost      // disbanded, destroyed or removed
	offBoard
	movedOn // it has left this place, and is drawn elsewhere
)

// A token is a unit, as drawn.
type token struct {
	palette palette
	form    silhouette
	state   unitState
	words   *words.Book // for its tag
}

func (t token) draw(at frame.Point, z zoom) []frame.Item {
	var items []frame.Item
	fill, edge, letter := t.palette.fill, ink, t.palette.letter
	switch t.state {
	case dislodged:
		items = append(items, shape.Edged(burst(at, z.of(unitHeight/2)), frame.White, alarm, z.of(900)))
		z = z * 70 / 100
	case departed, lost, offBoard:
		fill, edge, letter = frame.White, t.palette.line, t.palette.line
		z = z * 85 / 100
	}
	if t.state == offBoard {
		at.Y += z.of(1400) // under its tag
	}
	body, middle := t.form.outline(at, z)
	pen := shape.Edged(body, fill, edge, z.of(600))
	if t.state.gone() {
		pen.Stroke.Dash = []frame.Length{z.of(2000), z.of(1300)}
	}
	items = append(items, shape.Stroked(body, frame.White, z.of(1700)), pen)
	if t.palette.initial != "" {
		items = append(items, initial(t.palette.initial, middle, z.of(t.form.letterSize()), letter))
	}
	return append(items, t.badge(at, z)...)
}

// badge draws the star, cross or tag that says what has become of a unit.
func (t token) badge(at frame.Point, z zoom) []frame.Item {
	corner := shape.Add(at, shape.At(z.of(5000), z.of(-4300)))
	switch t.state {
	case built:
		return []frame.Item{shape.Edged(shape.Star(corner, z.of(3500)), gold, ink, z.of(450))}
	case lost:
		return failureCross(corner, shape.At(1, 0), z.of(3100))
	case offBoard:
		style := shape.Style{Face: shape.Bold, Size: z.of(5600), Color: ink}
		tag := style.Text(shape.Add(at, shape.At(0, z.of(-6900))), frame.Middle, t.words.Say("map.off_board_tag"))
		tag.Halo = &frame.Stroke{Color: frame.White, Width: z.of(1600)}
		return []frame.Item{tag}
	}
	return nil
}

func (s silhouette) letterSize() frame.Length {
	if s == shield {
		return 8400
	}
	return 7200
}

// outline returns the shape round a point, and where its letter goes. Its figures are pairs of x and y,
// in hundredths of a millimetre.
func (s silhouette) outline(at frame.Point, z zoom) (frame.Outline, frame.Point) {
	size := z.of(mm)
	down := func(hundredths frame.Length) frame.Point { return shape.Add(at, shape.At(0, size*hundredths/100)) }
	switch s {
	case shield:
		return shieldOutline(at, size), down(-15)
	case troopship:
		hull := shape.Figure(at, size,
			-245, -25, -130, -25, -130, -65, 130, -65, 130, -25, 245, -25, // deck
			165, 190, -165, 190) // keel
		return append(hull, shieldOutline(down(-185), size*55/100)...), down(60)
	}
	return shape.Figure(at, size,
		-245, 0, -135, 15, -135, -90, // stern and bridge
		-80, -90, -95, -200, -30, -200, -15, -90, 30, -90, 15, -200, 80, -200, 95, -90, // two funnels
		135, -90, 135, 15, 250, -15, 165, 190, -185, 190, // bow and keel
	), down(60)
}

func shieldOutline(at frame.Point, size frame.Length) frame.Outline {
	p := func(x, y frame.Length) frame.Point { return shape.Add(at, shape.Scale(shape.At(x, y), size, 100)) }
	return append(shape.Line(p(-180, 10), p(-180, -195), p(180, -195), p(180, 10)),
		frame.Segment{Op: frame.Curve, C1: p(180, 120), C2: p(90, 180), To: p(0, 215)},
		frame.Segment{Op: frame.Curve, C1: p(-90, 180), C2: p(-180, 120), To: p(-180, 10)},
		frame.Segment{Op: frame.Close})
}

// burst is the jagged ring round a dislodged unit.
func burst(at frame.Point, radius frame.Length) frame.Outline {
	var points []frame.Point
	quarter := []frame.Point{{X: 112}, {X: 85, Y: -23}, {X: 97, Y: -56}, {X: 62, Y: -62}, {X: 56, Y: -97}, {X: 23, Y: -85}}
	for range 4 {
		for i, p := range quarter {
			points = append(points, shape.Add(at, shape.Scale(p, radius, 100)))
			quarter[i] = shape.Left(p)
		}
	}
	return shape.Polygon(points...)
}

// initial sets a power's letters, smaller if they are too wide for a symbol.
func initial(letters string, at frame.Point, size frame.Length, color frame.Color) frame.Text {
	style := shape.Style{Face: shape.Bold, Size: size, Color: color}
	if width, room := style.Width(letters), size*105/100; width > room {
		style.Size = size * room / width
	}
	return style.Text(at, frame.Middle, letters)
}

// centre draws a supply centre. Owner is its owner's initial, or empty if it is neutral.
func centre(at frame.Point, z zoom, owner string) []frame.Item {
	ring := shape.Edged(shape.Circle(at, z.of(dotWidth/2-250)), frame.White, ink, z.of(500))
	if owner == "" {
		return []frame.Item{ring, shape.Filled(shape.Circle(at, z.of(1400)), ink)}
	}
	return []frame.Item{ring, initial(owner, at, z.of(5200), ink)}
}

// centreToBe marks a province that becomes a supply centre later in the game.
func centreToBe(at frame.Point, z zoom) frame.Item {
	ring := shape.Edged(shape.Circle(at, z.of(dotWidth/2-250)), frame.White, ink, z.of(500))
	ring.Stroke.Dash = []frame.Length{z.of(1200), z.of(1500)}
	return ring
}

// anchorage draws an anchor.
func anchorage(at frame.Point, z zoom) frame.Item {
	p := func(x, y frame.Length) frame.Point { return shape.Add(at, shape.At(z.of(x), z.of(y))) }
	ring := shape.Circle(p(0, -2600), z.of(750))
	shank := shape.Line(p(0, -1850), p(0, 3200))
	crossbar := shape.Line(p(-1500, -800), p(1500, -800))
	arms := append(shape.Line(p(-1900, 1200), p(-2800, 700)),
		frame.Segment{Op: frame.Curve, C1: p(-2400, 4000), C2: p(2400, 4000), To: p(2800, 700)},
		frame.Segment{Op: frame.Line, To: p(1900, 1200)})
	return shape.Stroked(slices.Concat(ring, shank, crossbar, arms), seaInk, z.of(700))
}

// crossing draws a bridge from one shore to another: two parapets, with their ends splayed.
func crossing(from, to frame.Point) frame.Item {
	along := shape.Resize(shape.Step(from, to), 1200)
	from, to = shape.Step(along, from), shape.Add(to, along)
	var o frame.Outline
	for _, side := range []frame.Point{shape.Left(along), shape.Left(shape.Scale(along, -1, 1))} {
		near, far := shape.Add(from, side), shape.Add(to, side)
		nearTip := shape.Add(near, shape.Step(along, side))
		farTip := shape.Add(far, shape.Add(along, side))
		o = append(o, shape.Line(nearTip, near, far, farTip)...)
	}
	return shape.Stroked(o, ink, 600)
}
