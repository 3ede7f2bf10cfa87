package draw

import (
	"slices"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

// A name is a label in its place.
type name struct {
	label
	box      box
	choices  []label           // best first
	province *outline.Province // for an ocean zone's name, its anchorage
	zone     string            // the ocean zone, if it names one
	haloed   bool              // it lies over a border or an order
}

func (n name) set(l label, at frame.Point, haloed bool) name {
	n.label, n.box, n.haloed = l, l.box(at), haloed
	return n
}

// worth is what it costs a line to cross a name. In a roomy province it can step aside.
func (n name) worth() uint8 {
	const roomy = 200 * outline.MM * outline.MM
	if n.zone != "" || acreage(n.province.Rings) > roomy {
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
		if placed(p.Anchors.Name) {
			n := name{choices: a.labels(p, s.zoom), province: p}
			names = append(names, n.set(n.choices[len(n.choices)-1], point(p.Anchors.Name), true))
		}
	}
	return names
}

// letter names each province, in full where that fits, and then the ocean zones.
func (a *Atlas) letter(s *sheet) {
	s.names = a.abbreviated(s)
	taken := slices.Concat(nameBoxes(s.names), a.fixtures(s), a.covered(s.Sheet))
	for i, n := range s.names {
		taken[i] = box{}
		s.names[i] = s.lengthen(n, taken)
		taken[i] = s.names[i].box
	}
	for _, n := range a.zoneNames(s) {
		if n, found := a.findRoom(s, n, taken); found {
			s.names, taken = append(s.names, n), append(taken, n.box)
		}
	}
}

// lengthen gives a name the best of its labels that fits where it stands, and drops those that are better still.
func (s *sheet) lengthen(n name, taken []box) name {
	at := n.box.middle()
	for ; ; n.choices = n.choices[1:] {
		b := n.choices[0].box(at)
		if s.over(b.grown(-pt/2), only(n.province)) && !slices.ContainsFunc(taken, b.meets) {
			return n.set(n.choices[0], at, len(n.province.Straits) > 0)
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
		if space := a.space(p.Code); space.Terrain == board.Anchorage && space.Zone != "" && !p.Minor {
			n := name{choices: settings(zoneStyle, strings.ToUpper(space.Zone)), province: p, zone: space.Zone}
			names = append(names, n.set(n.choices[0], point(p.Anchors.Dot), false))
		}
	}
	return names
}

// findRoom moves a name to the nearest clear place. Failing one on its own ground, it may hang
// over a coast, but never into a province that it might be taken to name.
func (a *Atlas) findRoom(s *sheet, n name, taken []box) (_ name, found bool) {
	own := func(p *outline.Province) bool {
		return p == n.province || n.zone != "" && p != nil && a.space(p.Code).Zone == n.zone
	}
	for _, l := range n.choices {
		if at, found := s.room(l.box(n.box.middle()).grown(pt/2), site{own, only(n.province)}, taken); found {
			return n.set(l, at, len(n.province.Straits) > 0), true
		}
	}
	shortest := n.choices[len(n.choices)-1]
	if at, found := s.room(shortest.box(n.box.middle()).grown(grain), site{own, orOffshore(n.province, own)}, taken); found {
		return n.set(shortest, at, true), true
	}
	if n.zone != "" { // on two lines it would be taller than the room that it has
		shortest = n.label
	}
	return n.set(shortest, n.box.middle(), true), false
}

// placeNames returns a sheet's names, with those that the orders would cross moved aside.
func (d *drawing) placeNames(s *sheet, orders []box) []name {
	taken := slices.Concat(nameBoxes(s.names), orders, s.dots, d.covered(s.Sheet))
	for _, st := range d.stands {
		taken = append(taken, st.sheet.unitBox(st.at))
	}
	names, coasts := slices.Clone(s.names), s.coastNames(taken)
	taken = append(taken, nameBoxes(coasts)...)
	for i, n := range names {
		if slices.ContainsFunc(orders, n.box.meets) {
			taken[i] = box{}
			names[i], _ = d.findRoom(s, n, taken)
			taken[i] = names[i].box
		}
	}
	return append(names, coasts...)
}

// coastNames names each of a province's coasts where nothing would hide it.
func (s *sheet) coastNames(taken []box) (names []name) {
	style := shape.Style{Face: shape.Italic, Size: max(s.zoom.of(leastNameSize), leastNameSize), Color: seaInk}
	for _, p := range s.Provinces {
		for _, b := range p.Anchors.Fleets {
			if b.Coast == "" {
				continue
			}
			n := name{province: p}.set(label{style, []string{b.Coast}}, point(b.At), false)
			if !slices.ContainsFunc(taken, n.box.meets) {
				names = append(names, n)
			}
		}
	}
	return names
}

func (d *drawing) drawNames(s *sheet, orders []box) (items []frame.Item) {
	for _, n := range d.placeNames(s, orders) {
		var halo *frame.Stroke
		switch p := d.provinces[n.province.Code]; {
		case n.haloed:
			halo = &frame.Stroke{Color: paleHalo, Width: s.zoom.of(1100)}
		case d.onRailway(p):
			halo = &frame.Stroke{Color: d.landColor(d.position, p), Width: 1800} // hides the track
		}
		items = append(items, n.draw(n.box.middle(), halo)...)
	}
	return items
}
