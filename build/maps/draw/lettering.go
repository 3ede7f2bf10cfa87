package draw

import (
	"slices"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
)

// A name is a label in its place on a sheet.
type name struct {
	label
	box      box
	choices  []label           // the labels that it may have, best first
	province *outline.Province // for an ocean zone's name, its anchorage
	zone     string            // the ocean zone, if it names one
	haloed   bool              // it lies over a border or an order, and needs a pale edge to be read
}

func (n name) placedAt(l label, at frame.Point, haloed bool) name {
	n.label = l
	n.box = l.box(at)
	n.haloed = haloed
	return n
}

// crossingCost is what it costs a line to cross a name. That is less in a roomy province, where the name can step aside.
func (n name) crossingCost() uint8 {
	const roomy = 200 * outline.MM * outline.MM
	if n.zone != "" || enclosedArea(n.province.Rings) > roomy {
		return overLooseName
	}
	return overName
}

func nameBoxes(names []name) []box {
	boxes := make([]box, len(names))
	for i, n := range names {
		boxes[i] = n.box
	}
	return boxes
}

// abbreviated returns a sheet's provinces under their shortest names, for which the anchors keep room.
func (a *Atlas) abbreviated(s *sheet) (names []name) {
	for _, p := range s.Provinces {
		if isPlaced(p.Anchors.Name) {
			n := name{choices: a.labels(p, s.zoom), province: p}
			names = append(names, n.placedAt(n.choices[len(n.choices)-1], point(p.Anchors.Name), true))
		}
	}
	return names
}

// nameProvinces names each province, in full where that fits, and then the ocean zones.
func (a *Atlas) nameProvinces(s *sheet) {
	s.names = a.abbreviated(s)
	taken := slices.Concat(nameBoxes(s.names), a.reservedBoxes(s), a.hiddenBoxes(s.Sheet))
	for i, n := range s.names {
		taken[i] = box{} // a name is not in its own way
		s.names[i] = s.longestFitting(n, taken)
		taken[i] = s.names[i].box
	}
	for _, n := range a.zoneNames(s) {
		if n, found := a.findRoom(s, n, taken); found {
			s.names = append(s.names, n)
			taken = append(taken, n.box)
		}
	}
}

// longestFitting gives a name the best of its labels that fits where it stands. It drops the longer
// ones from its choices, so that a name which steps aside for an order never grows.
func (s *sheet) longestFitting(n name, taken []box) name {
	at := n.box.middle()
	for ; ; n.choices = n.choices[1:] {
		b := n.choices[0].box(at)
		if s.liesOn(b.grown(-pt/2), only(n.province)) && !b.meetsAny(taken) {
			return n.placedAt(n.choices[0], at, len(n.province.Straits) > 0)
		}
		if len(n.choices) == 1 {
			return n
		}
	}
}

var zoneStyle = shape.Style{Face: shape.Bold, Size: 5500, Color: zoneInk}

// zoneNames returns the names of the ocean zones whose anchorages are on a sheet, not yet in clear places.
func (a *Atlas) zoneNames(s *sheet) (names []name) {
	for _, p := range s.Provinces {
		space := a.space(p.Code)
		if space.Terrain == board.Anchorage && space.Zone != "" && !p.Minor {
			n := name{choices: lineBreaks(zoneStyle, strings.ToUpper(space.Zone)), province: p, zone: space.Zone}
			names = append(names, n.placedAt(n.choices[0], point(p.Anchors.Dot), false))
		}
	}
	return names
}

// findRoom moves a name to the nearest clear place. Failing one on its own ground, it may hang
// over a coast, but never into a province that it might be taken to name.
func (a *Atlas) findRoom(s *sheet, n name, taken []box) (_ name, found bool) {
	own := func(p *outline.Province) bool {
		inZone := n.zone != "" && p != nil && a.space(p.Code).Zone == n.zone
		return p == n.province || inZone
	}
	from := n.box.middle()
	inside := site{middle: own, whole: only(n.province)}
	for _, l := range n.choices {
		if at, found := s.nearestRoom(l.box(from).grown(pt/2), inside, taken); found {
			return n.placedAt(l, at, len(n.province.Straits) > 0), true
		}
	}
	shortest := n.choices[len(n.choices)-1]
	overCoast := site{middle: own, whole: orOffshore(n.province, own)}
	if at, found := s.nearestRoom(shortest.box(from).grown(grain), overCoast, taken); found {
		return n.placedAt(shortest, at, true), true
	}
	if n.zone != "" { // on two lines it would be taller than the room that it has
		shortest = n.label
	}
	return n.placedAt(shortest, from, true), false
}

// placeNames returns a sheet's names, with those that the orders would cross moved aside.
func (d *drawing) placeNames(s *sheet, orders []box) []name {
	taken := slices.Concat(nameBoxes(s.names), orders, s.dots, d.hiddenBoxes(s.Sheet))
	for _, u := range d.units {
		taken = append(taken, u.box())
	}
	coasts := s.coastNames(d.words, taken)
	taken = append(taken, nameBoxes(coasts)...)
	names := slices.Clone(s.names)
	for i, n := range names {
		if n.box.meetsAny(orders) {
			taken[i] = box{} // a name is not in its own way
			names[i], _ = d.findRoom(s, n, taken)
			taken[i] = names[i].box
		}
	}
	return append(names, coasts...)
}

// coastNames names each of a province's coasts where nothing would hide it.
func (s *sheet) coastNames(w *words.Book, taken []box) (names []name) {
	style := shape.Style{Face: shape.Italic, Size: max(s.zoom.of(leastNameSize), leastNameSize), Color: seaInk}
	for _, p := range s.Provinces {
		for _, b := range p.Anchors.Fleets {
			if b.Coast == "" {
				continue
			}
			coast, _ := board.ParseCoast(b.Coast)
			n := name{province: p}.placedAt(label{style, []string{coast.In(w)}}, point(b.At), false)
			if !n.box.meetsAny(taken) {
				names = append(names, n)
			}
		}
	}
	return names
}

func (d *drawing) drawNames(s *sheet, orders []box) (items []frame.Item) {
	for _, n := range d.placeNames(s, orders) {
		var halo *frame.Stroke
		p := d.provinces[n.province.Code]
		switch {
		case n.haloed:
			halo = &frame.Stroke{Color: paleHalo, Width: s.zoom.of(1100)}
		case d.onRailway(p):
			halo = &frame.Stroke{Color: d.landColor(d.position, p), Width: 1800} // hides the track
		}
		items = append(items, n.draw(n.box.middle(), halo)...)
	}
	return items
}
