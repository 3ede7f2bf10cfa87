package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
	"jikai/engine/diplomacy/board"
)

// A drawing is one map in the making.
type drawing struct {
	*Atlas
	*story
	position *board.Position
	clutter  clutter
	stands   []stand
}

// A stand is where a unit is drawn.
type stand struct {
	*visit
	sheet *sheet
	at    frame.Point
}

func (a *Atlas) newDrawing(t Turn) *drawing {
	d := &drawing{Atlas: a, story: tell(t), position: t.After, clutter: a.clutter.clone()}
	// Units on the board take their own places. The rest fit in round them.
	for state := range movedOn {
		for _, v := range d.visits {
			if v.state == state {
				d.stand(v)
			}
		}
	}
	return d
}

func (d *drawing) code(p board.Province) string { return d.position.Variant.Space(p).Code }

// home returns the sheet on which a province's unit is drawn.
func (d *drawing) home(p board.Province) *sheet {
	found, _ := d.outlines.Find(d.code(p))
	return d.sheets[slices.Index(d.outlines.Sheets, found)]
}

// berth returns a unit's own place in a province.
func berth(p *outline.Province, u board.Unit) frame.Point {
	if u.Kind == board.Fleet {
		for _, b := range p.Anchors.Fleets {
			if coast, _ := board.ParseCoast(b.Coast); coast == u.Coast {
				return point(b.At)
			}
		}
	}
	return point(p.Anchors.Unit)
}

func (d *drawing) stand(v *visit) {
	s := d.home(v.Province)
	p := s.Province(d.code(v.Province))
	at := berth(p, v.Unit)
	if v.state > built && !d.vacant(s, at) {
		at = d.beside(v, s, p, at)
	}
	d.stands = append(d.stands, stand{v, s, at})
	d.clutter.cover(s.unitBox(at), overUnit)
}

func (d *drawing) vacant(s *sheet, at frame.Point) bool {
	b := s.unitBox(at)
	return !slices.ContainsFunc(d.stands, func(other stand) bool { return other.sheet.unitBox(other.at).meets(b) })
}

// beside finds room for a unit whose own place is taken: near it, in its province if possible,
// and out of the way of the arrows that lead there.
func (d *drawing) beside(v *visit, s *sheet, p *outline.Province, own frame.Point) frame.Point {
	lanes := d.lanes(v, s, own)
	taken := s.unitBox(own).grown(farthest).among(slices.Concat(nameBoxes(s.names), s.dots))
	best, least := own, frame.Length(-1)
	for _, shift := range shifts() {
		at := shape.Add(own, shift)
		cost, b := shape.Distance(own, at), s.unitBox(at)
		if least >= 0 && cost >= least {
			break
		}
		if !s.box.holds(b) || slices.ContainsFunc(taken, b.meets) || !d.vacant(s, at) {
			continue
		}
		for _, lane := range lanes {
			cost += max(0, 5*mm-shape.Distance(lane, at))
		}
		if cost += s.astray(p, b); least < 0 || cost < least {
			best, least = at, cost
		}
	}
	return best
}

// astray prices how far a box is out of its province. Offshore misleads less than next door does.
func (s *sheet) astray(p *outline.Province, b box) (cost frame.Length) {
	middle := b.middle()
	for _, corner := range append(b.corners(), middle, middle) {
		switch q := s.provinceAt(shape.Between(middle, corner, 3, 5)); {
		case q == p:
		case q == nil || q.Ground != p.Ground:
			cost += 2 * mm / 3
		default:
			cost += 2 * mm
		}
	}
	return cost
}

// lanes returns a point on the way in of each move to a unit's province.
func (d *drawing) lanes(v *visit, s *sheet, own frame.Point) (lanes []frame.Point) {
	for _, t := range d.trails {
		if from := s.Province(d.code(t.from.Province)); t.stroke == moving && t.to.Province == v.Province && from != nil {
			lanes = append(lanes, shape.Add(own, shape.Resize(shape.Step(own, berth(from, t.from.Unit)), 5*mm)))
		}
	}
	return lanes
}

func (a *Atlas) token(u board.Unit, state state) token {
	t := token{a.liveries[u.Power], shield, state}
	switch {
	case u.Laden():
		t.form = troopship
	case u.Kind == board.Fleet:
		t.form = ship
	}
	return t
}

func (d *drawing) drawSheet(s *sheet) []frame.Item {
	orders, edge := d.drawTrails(s), s.box.outline()
	return slices.Concat(
		[]frame.Item{frame.Group{Frame: s.ground}},
		d.drawOwners(s),
		[]frame.Item{frame.Group{Frame: s.lines}, clipped(edge, slices.Concat(orders.casings, orders.lines)...)},
		d.drawNames(s, orders.taken),
		d.drawCentres(s),
		d.drawUnits(s),
		[]frame.Item{clipped(edge, orders.marks...)},
	)
}

func (d *drawing) drawOwners(s *sheet) (items []frame.Item) {
	for _, p := range s.Provinces {
		if p.Ground == outline.Land {
			items = append(items, frame.Group{Frame: d.tinted(tint{p, d.landColor(d.position, d.provinces[p.Code])})})
		}
	}
	return items
}

func (d *drawing) drawCentres(s *sheet) (items []frame.Item) {
	for _, p := range s.Provinces {
		switch province, at := d.provinces[p.Code], point(p.Anchors.Dot); {
		case p.Minor:
		case d.position.IsCenter(province):
			items = append(items, centre(at, s.zoom, d.liveries[d.position.Owner(province)].initial)...)
		case d.space(p.Code).Opens != 0:
			items = append(items, centreToBe(at, s.zoom))
		case d.space(p.Code).Terrain == board.Anchorage:
			items = append(items, anchorage(at, s.zoom))
		}
	}
	return items
}

func (d *drawing) drawUnits(s *sheet) (items []frame.Item) {
	for _, st := range d.stands {
		if st.sheet == s {
			items = append(items, d.token(st.Unit, st.state).draw(st.at, s.zoom)...)
		}
	}
	return items
}
