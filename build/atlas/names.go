package atlas

import (
	"slices"
	"strings"

	"jikai/build/anchor"
	"jikai/build/frame"
	"jikai/build/outline"
	"jikai/build/sketch"
	"jikai/engine/board"
)

// A label is one way to letter a province.
type label struct {
	style sketch.Style
	lines []string
}

// labels returns the ways to letter a province, best first. The last is its abbreviation.
func (a *Atlas) labels(p *outline.Province, z zoom) []label {
	style := sketch.Style{Face: sketch.Regular, Size: max(z.of(6500), 5200), Color: ink}
	if p.Ground == outline.Water {
		style.Face, style.Color = sketch.Italic, seaInk
	}
	space := a.space(p.Code)
	short := space.Abbreviation
	if p.Ground == outline.Water {
		short = strings.ToUpper(short)
	}
	if p.Minor {
		style.Color = sketch.Mix(style.Color, frame.White, 22)
		return []label{{style, []string{short}}}
	}
	labels := []label{{style, []string{space.Name}}}
	if lines := halves(space.Name); lines != nil {
		labels = append(labels, label{style, lines})
	}
	return append(labels, label{style, []string{short}})
}

// halves breaks a name at the space nearest its middle.
func halves(name string) (lines []string) {
	words := strings.Fields(name)
	longest := len(name)
	for i := 1; i < len(words); i++ {
		first, second := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		if n := max(len(first), len(second)); n < longest {
			lines, longest = []string{first, second}, n
		}
	}
	return lines
}

func (l label) size() (w, h frame.Length) {
	for _, line := range l.lines {
		w = max(w, l.style.Width(line))
	}
	return w + pt/2, l.style.Size * frame.Length(len(l.lines))
}

func (l label) box(at frame.Point) box {
	w, h := l.size()
	return boxAt(at, w, h)
}

func (l label) draw(at frame.Point, halo *frame.Stroke) (items []frame.Item) {
	at.Y -= l.style.Size*frame.Length(len(l.lines)-1)/2 + l.style.Size/12 // leaves room for descenders
	for _, line := range l.lines {
		text := l.style.Text(at, frame.Middle, line)
		text.Halo = halo
		items = append(items, text)
		at.Y += l.style.Size
	}
	return items
}

// marked reports whether a province has a dot or an anchor.
func marked(s *board.Space) bool { return s.Center || s.Opens != 0 || s.Terrain == board.Anchorage }

func placed(p outline.Point) bool { return p != outline.Point{} }

// drawNames letters each province in full where that fits, and notes the room that names and dots take.
func (a *Atlas) drawNames(s *sheet) (items []frame.Item) {
	var units []box
	names := map[*outline.Province]int{} // where each one's box is in s.names
	for _, p := range s.Provinces {
		if placed(p.Anchors.Name) {
			labels := a.labels(p, s.zoom)
			names[p], s.names = len(s.names), append(s.names, labels[len(labels)-1].box(point(p.Anchors.Name)))
		}
		if marked(a.space(p.Code)) && !p.Minor {
			s.dots = append(s.dots, s.dotBox(p))
		}
		units = append(units, s.unitBoxes(p)...)
	}
	for _, p := range s.Provinces {
		if a.space(p.Code).Terrain == board.Anchorage && !p.Minor {
			items = append(items, anchorage(point(p.Anchors.Dot), s.zoom))
		}
		own, named := names[p]
		if !named {
			continue
		}
		at, labels := point(p.Anchors.Name), a.labels(p, s.zoom)
		others := slices.Concat(units, s.dots, s.names[:own], s.names[own+1:])
		best := slices.IndexFunc(labels, func(l label) bool {
			return s.within(l.box(at), p) && !slices.ContainsFunc(others, l.box(at).meets)
		})
		var halo *frame.Stroke
		if best < 0 {
			best, halo = len(labels)-1, &frame.Stroke{Color: 0xf6f7f5, Width: s.zoom.of(1100)}
		}
		s.names[own] = labels[best].box(at)
		items = append(items, labels[best].draw(at, halo)...)
	}
	return items
}

func (s *sheet) dotBox(p *outline.Province) box {
	return boxAt(point(p.Anchors.Dot), s.zoom.of(dotWidth), s.zoom.of(dotWidth))
}

func (s *sheet) unitBox(at frame.Point) box {
	return boxAt(at, s.zoom.of(unitWidth), s.zoom.of(unitHeight))
}

// unitBoxes returns every place in which a province's unit may stand.
func (s *sheet) unitBoxes(p *outline.Province) []box {
	if p.Minor {
		return nil
	}
	boxes := []box{s.unitBox(point(p.Anchors.Unit))}
	for _, berth := range p.Anchors.Fleets {
		boxes = append(boxes, s.unitBox(point(berth.At)))
	}
	return boxes
}

// within reports whether a box lies wholly inside a province.
func (s *sheet) within(b box, p *outline.Province) bool {
	for _, ring := range p.Rings {
		for i := range ring {
			from, to := point(ring[i]), point(ring[(i+1)%len(ring)])
			if b.meets(spanning(from, to)) && b.cutBy(from, to) {
				return false
			}
		}
	}
	return s.provinceAt(sketch.Between(b.min, b.max, 1, 2)) == p
}

// cutBy reports whether the box has corners on both sides of the line through two points.
func (b box) cutBy(from, to frame.Point) bool {
	left := 0
	for _, corner := range b.corners() {
		if int64(to.X-from.X)*int64(corner.Y-from.Y) < int64(to.Y-from.Y)*int64(corner.X-from.X) {
			left++
		}
	}
	return left%4 != 0
}

func (s *sheet) provinceAt(p frame.Point) *outline.Province {
	return s.grid.Province(outline.Point{X: hundredths(p.X), Y: hundredths(p.Y)})
}

// hundredths converts to the outlines' unit.
func hundredths(l frame.Length) int { return int(int64(l) * 2540 / int64(frame.Inch)) }

func needs(w, h frame.Length) anchor.Size {
	return anchor.Size{W: hundredths(w + grain), H: hundredths(h + grain)}
}

// placeAnchors finds room for everything that is drawn on the outlines.
func (a *Atlas) placeAnchors() (crowded []string) {
	const bridge = outline.MM / 2 // the middle of a crossing, which must stay in sight
	for i, s := range a.outlines.Sheets {
		z := zoomOf(s)
		var reserved []outline.Rect
		for _, inset := range a.outlines.Sheets[i+1:] {
			reserved = append(reserved, inset.Frame)
		}
		if corner := titleBox(s).max; s.Title != "" {
			reserved = append(reserved, outline.Rect{Min: s.Frame.Min, Max: outline.Point{X: hundredths(corner.X), Y: hundredths(corner.Y)}})
		}
		for _, c := range s.Crossings {
			x, y := (c.Start.X+c.End.X)/2, (c.Start.Y+c.End.Y)/2
			reserved = append(reserved, outline.Rect{Min: outline.Point{X: x - bridge, Y: y - bridge}, Max: outline.Point{X: x + bridge, Y: y + bridge}})
		}
		crowded = append(crowded, anchor.Place(s, func(p *outline.Province) anchor.Needs { return a.needs(p, z) }, reserved)...)
	}
	return crowded
}

func (a *Atlas) needs(p *outline.Province, z zoom) anchor.Needs {
	var names []anchor.Size
	for _, l := range a.labels(p, z) {
		names = append(names, needs(l.size()))
	}
	n := anchor.Needs{Unit: needs(z.of(unitWidth), z.of(unitHeight)), Name: names[len(names)-1], LongNames: names[:len(names)-1]}
	if marked(a.space(p.Code)) {
		n.Dot = needs(z.of(dotWidth), z.of(dotWidth))
	}
	return n
}

// zoomOf shrinks the symbols of a sheet whose provinces are small.
func zoomOf(s *outline.Sheet) zoom {
	var areas []int64
	for _, p := range s.Provinces {
		if !p.Minor {
			areas = append(areas, acreage(p.Rings))
		}
	}
	if len(areas) == 0 {
		return fullSize
	}
	slices.Sort(areas)
	switch small := areas[len(areas)/5] / (outline.MM * outline.MM); {
	case small < 45:
		return 72
	case small < 70:
		return 85
	}
	return fullSize
}

func acreage(rings []outline.Ring) int64 {
	var twice int64
	for _, ring := range rings {
		for i, p := range ring {
			q := ring[(i+1)%len(ring)]
			twice += int64(p.X)*int64(q.Y) - int64(q.X)*int64(p.Y)
		}
	}
	return max(twice, -twice) / 2
}
