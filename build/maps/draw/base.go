package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
)

// The colours of the map. All ground is pale, so that a photocopier drops it and keeps the lines.
const (
	ink        frame.Color = 0x1d2127
	alarm      frame.Color = 0xc8102e
	gold       frame.Color = 0xffd23f
	sea        frame.Color = 0xeaf3f9
	shallows   frame.Color = 0xd9e9f3
	seaInk     frame.Color = 0x2f5f82
	seaBorder  frame.Color = 0x5d8fb0
	shoreInk   frame.Color = 0x3a4a57
	landBorder frame.Color = 0x77736b
	railInk    frame.Color = 0x6b5238
	land       frame.Color = 0xf2ead3
	neutral    frame.Color = 0xe7d9b2
	wasteland  frame.Color = 0xe6e4df
	zoneInk    frame.Color = 0x4a7899
	paleHalo   frame.Color = 0xf6f7f5
	hatching   frame.Color = 0xa5a29a
)

// grain is finer than a printer's dot. Rounding to it halves the digits that a PDF must store.
const grain = pt / 10

// exactLength converts from the outlines' unit.
func exactLength(n int) frame.Length { return frame.Micrometres(n * 1000 / outline.MM) }

// length converts from the outlines' unit, and rounds to the grain.
func length(n int) frame.Length { return (exactLength(n) + grain/2) / grain * grain }

func point(p outline.Point) frame.Point { return shape.At(length(p.X), length(p.Y)) }

func track(points []outline.Point) shape.Track {
	t := make(shape.Track, len(points))
	for i, p := range points {
		t[i] = point(p)
	}
	return t
}

func polygons(rings ...outline.Ring) (o frame.Outline) {
	for _, ring := range rings {
		o = append(o, shape.Polygon(track(ring)...)...)
	}
	return o
}

// shared returns a frame that many maps use, which a PDF then stores only once.
func (a *Atlas) shared(items ...frame.Item) *frame.Frame {
	return &frame.Frame{Size: a.size, Shared: true, Items: items}
}

// drawGround draws the sea, a darker band along its shores, and the hatched impassable land.
func (s *sheet) drawGround() []frame.Item {
	var shores frame.Outline
	for _, b := range s.Borders {
		if b.Shore() {
			shores = append(shores, shape.Line(track(b.Line).Simplified(mm/5)...)...)
		}
	}
	items := s.drawSea(shores)
	if scenery := polygons(s.Scenery...); scenery != nil {
		items = append(items, clipped(scenery, shape.Filled(s.box.outline(), wasteland), s.hatch(s.hatchWidth())))
	}
	return items
}

func (s *sheet) drawSea(shores frame.Outline) []frame.Item {
	return []frame.Item{
		shape.Filled(s.box.outline(), sea),
		clipped(s.box.outline(), shape.Stroked(shores, shallows, s.zoom.of(18*mm/10))),
	}
}

const hatchSpacing = 11 * mm / 10

// hatchWidth is how far along its top edge the lines must go on starting, to hatch the whole sheet.
func (s *sheet) hatchWidth() frame.Length {
	size := shape.Step(s.box.min, s.box.max)
	return size.X + size.Y
}

// hatch draws lines down and to the left, from the first part of the sheet's top edge.
func (s *sheet) hatch(width frame.Length) frame.Path {
	var lines frame.Outline
	height := s.box.max.Y - s.box.min.Y
	for x := s.box.min.X; x < s.box.min.X+width; x += hatchSpacing {
		lines = append(lines, shape.Line(shape.At(x, s.box.min.Y), shape.At(x-height, s.box.max.Y))...)
	}
	return shape.Stroked(lines, hatching, 300)
}

// clipped shows only the parts of some items that lie within an outline.
func clipped(to frame.Outline, items ...frame.Item) frame.Group {
	empty := func(item frame.Item) bool {
		path, ok := item.(frame.Path)
		return ok && len(path.Outline) == 0
	}
	return frame.Group{Frame: &frame.Frame{Items: slices.DeleteFunc(items, empty)}, Clip: to}
}

// A borderKind says how a border is drawn. The kinds are drawn in this order.
type borderKind int

const (
	betweenSeas borderKind = iota
	betweenZones
	betweenProvinces
	shore
	frontier // the edge of a power's homeland
	sheetEdge
)

func (a *Atlas) kindOf(b outline.Border) borderKind {
	switch {
	case b.Edge():
		return sheetEdge
	case b.Shore():
		return shore
	case b.Zone:
		return betweenZones
	case b.Left.Ground == outline.Water:
		return betweenSeas
	case a.space(b.Left.Province).Home != a.space(b.Right.Province).Home:
		return frontier
	}
	return betweenProvinces
}

// borderLines holds the borders of each kind as one outline.
type borderLines [sheetEdge + 1]frame.Outline

func (a *Atlas) sortBorders(borders []outline.Border) (lines borderLines) {
	for _, b := range borders {
		kind := a.kindOf(b)
		lines[kind] = append(lines[kind], shape.Line(track(b.Line)...)...)
	}
	return lines
}

func (lines borderLines) draw(z zoom) []frame.Item {
	return []frame.Item{
		shape.Stroked(lines[betweenSeas], seaBorder, z.of(500), z.of(1800), z.of(1700)),
		zoneBorder(lines[betweenZones]),
		provinceBorder(lines[betweenProvinces], z),
		shape.Stroked(lines[shore], shoreInk, z.of(520)),
		shape.Stroked(lines[frontier], shoreInk, z.of(1000)),
	}
}

func provinceBorder(o frame.Outline, z zoom) frame.Path {
	return shape.Stroked(o, landBorder, z.of(480))
}

// insetWindow is the line round the part of the main sheet that an inset enlarges.
func insetWindow(o frame.Outline) frame.Path {
	return shape.Stroked(o, landBorder, 450, 4*pt, 1500, 100, 1500)
}

func zoneBorder(o frame.Outline) frame.Path { return shape.Stroked(o, zoneInk, 1000) }

var titleStyle = shape.Style{Face: shape.Bold, Size: 7 * pt, Color: ink}

// titleBox is the corner of an inset that holds its title.
func titleBox(s *outline.Sheet) box {
	corner := point(s.Frame.Min)
	return box{corner, shape.Add(corner, shape.At(titleStyle.Width(s.Title)+7*pt, 11*pt))}
}

// drawFrame rules round a sheet. On the main sheet it shows what the insets enlarge.
func (a *Atlas) drawFrame(s *sheet) []frame.Item {
	var items []frame.Item
	for _, inset := range a.outlines.Sheets[1:] {
		if s.Sheet == a.outlines.Sheets[0] && len(inset.Window) > 0 {
			items = append(items, insetWindow(polygons(inset.Window)))
		}
	}
	if s.Title != "" {
		b := titleBox(s.Sheet)
		items = append(items, shape.Edged(b.outline(), frame.White, ink, 500), titleStyle.Text(b.middle(), frame.Middle, s.Title))
	}
	const rule = 900
	return append(items, shape.Stroked(s.box.grown(-rule/2).outline(), ink, rule))
}

// A tint is one province in one colour.
type tint struct {
	province *outline.Province
	color    frame.Color
}

// tinted returns a frame that is shared by every map on which the province has that colour.
func (a *Atlas) tinted(t tint) *frame.Frame {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.tints[t] == nil {
		var o frame.Outline
		for _, ring := range t.province.Rings {
			o = append(o, shape.Polygon(track(ring).Simplified(pt/5)...)...) // the border's ink hides the difference
		}
		a.tints[t] = a.shared(shape.Filled(o, t.color))
	}
	return a.tints[t]
}
