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
	*history
	position *board.Position
	clutter  clutter // a copy of the unchanging clutter, to which this map's units and lines are added
	units    []placedUnit
}

// A placedUnit is a visit, and where its unit is drawn.
type placedUnit struct {
	*visit
	sheet *sheet
	at    frame.Point
}

func (u placedUnit) box() box { return u.sheet.unitBox(u.at) }

func (a *Atlas) newDrawing(t Turn) *drawing {
	d := &drawing{Atlas: a, history: follow(t), position: t.After, clutter: a.clutter.clone()}
	// Units on the board take their own places. The rest fit in round them.
	for _, state := range []unitState{standing, built, dislodged, departed, lost, offBoard} {
		for _, v := range d.visits {
			if v.state == state {
				d.placeUnit(v)
			}
		}
	}
	return d
}

func (d *drawing) code(p board.Province) string { return d.position.Variant.Space(p).Code }

// unitSheet returns the sheet on which a province's unit is drawn.
func (d *drawing) unitSheet(p board.Province) *sheet {
	found, _ := d.outlines.Find(d.code(p))
	return d.sheets[slices.Index(d.outlines.Sheets, found)]
}

// unitPlace returns a unit's own place in a province.
func unitPlace(p *outline.Province, u board.Unit) frame.Point {
	if u.Kind == board.Fleet {
		for _, b := range p.Anchors.Fleets {
			if coast, _ := board.ParseCoast(b.Coast); coast == u.Coast {
				return point(b.At)
			}
		}
	}
	return point(p.Anchors.Unit)
}

func (d *drawing) placeUnit(v *visit) {
	s := d.unitSheet(v.Province)
	p := s.Province(d.code(v.Province))
	at := unitPlace(p, v.Unit)
	if !v.state.occupies() && !d.vacant(s, at) {
		at = d.placeBeside(v, s, p, at)
	}
	d.units = append(d.units, placedUnit{v, s, at})
	d.clutter.cover(s.unitBox(at), overUnit)
}

// vacant reports whether a unit drawn at a point would be clear of those already placed.
func (d *drawing) vacant(s *sheet, at frame.Point) bool {
	b := s.unitBox(at)
	return !slices.ContainsFunc(d.units, func(other placedUnit) bool { return other.box().meets(b) })
}

// placeBeside finds room for a unit whose own place is taken: near it, in its province if possible,
// and out of the way of the arrows that lead there.
func (d *drawing) placeBeside(v *visit, s *sheet, p *outline.Province, own frame.Point) frame.Point {
	approaches := d.approaches(v, s, own)
	taken := s.unitBox(own).grown(farthest).among(slices.Concat(nameBoxes(s.names), s.dots))
	best := cheapest[frame.Point]{choice: own}
	for _, shift := range shifts() {
		at := shape.Add(own, shift)
		cost := shape.Distance(own, at)
		if !best.beatenBy(int(cost)) {
			break // the shifts only get longer
		}
		b := s.unitBox(at)
		if !s.box.holds(b) || b.meetsAny(taken) || !d.vacant(s, at) {
			continue
		}
		for _, approach := range approaches {
			cost += max(0, 5*mm-shape.Distance(approach, at))
		}
		best.offer(at, int(cost+s.strayCost(p, b)))
	}
	return best.choice
}

// strayCost is the cost of the parts of a box that are out of its province, tested near each corner
// and, with double weight, at the middle. Offshore misleads less than next door does.
func (s *sheet) strayCost(p *outline.Province, b box) (cost frame.Length) {
	middle := b.middle()
	for _, corner := range append(b.corners(), middle, middle) {
		q := s.provinceAt(shape.Between(middle, corner, 3, 5))
		switch {
		case q == p:
		case q == nil || q.Ground != p.Ground:
			cost += 2 * mm / 3
		default:
			cost += 2 * mm
		}
	}
	return cost
}

// approaches returns, for each move to a unit's province, a point just short of where its arrow will end.
func (d *drawing) approaches(v *visit, s *sheet, own frame.Point) (points []frame.Point) {
	for _, line := range d.lines {
		if line.kind != moving || line.to.Province != v.Province {
			continue
		}
		if from := s.Province(d.code(line.from.Province)); from != nil {
			back := shape.Step(own, unitPlace(from, line.from.Unit))
			points = append(points, shape.Add(own, shape.Resize(back, 5*mm)))
		}
	}
	return points
}

func (a *Atlas) token(u board.Unit, state unitState) token {
	t := token{a.palettes[u.Power], shield, state, a.words}
	switch {
	case u.Laden():
		t.form = troopship
	case u.Kind == board.Fleet:
		t.form = ship
	}
	return t
}

// drawSheet draws one sheet's layers, from the bottom up.
func (d *drawing) drawSheet(s *sheet, orders layers, names []frame.Item) []frame.Item {
	edge := s.box.outline()
	return slices.Concat(
		[]frame.Item{frame.Group{Frame: s.ground}},
		d.drawOwners(s),
		[]frame.Item{frame.Group{Frame: s.lines}},
		[]frame.Item{clipped(edge, slices.Concat(orders.casings, orders.lines)...)},
		names,
		drawInFull(d.symbols(s), s.zoom),
		[]frame.Item{clipped(edge, orders.marks...)},
	)
}

func (d *drawing) drawOwners(s *sheet) (items []frame.Item) {
	for _, p := range s.Provinces {
		if p.Ground == outline.Land {
			color := d.landColor(d.position, d.provinces[p.Code])
			items = append(items, frame.Group{Frame: d.tinted(tint{p, color})})
		}
	}
	return items
}

// A symbol is a unit or the like, which looks the same wherever it is put. Equal symbols look alike.
type symbol interface {
	draw(at frame.Point, z zoom) []frame.Item
}

type placedSymbol struct {
	symbol
	at frame.Point
}

// A dot is the symbol for a supply centre, for one that is to come, or for an anchorage.
type dot struct {
	centre, toBe bool
	owner        string // its initial
}

func (d dot) draw(at frame.Point, z zoom) []frame.Item {
	switch {
	case d.centre:
		return centre(at, z, d.owner)
	case d.toBe:
		return []frame.Item{centreToBe(at, z)}
	}
	return []frame.Item{anchorage(at, z)}
}

// symbols returns a sheet's dots, and then its units.
func (d *drawing) symbols(s *sheet) (symbols []placedSymbol) {
	for _, p := range s.Provinces {
		if p.Minor {
			continue
		}
		province := d.provinces[p.Code]
		at := point(p.Anchors.Dot)
		switch {
		case d.position.IsCenter(province):
			owner := d.palettes[d.position.Owner(province)].initial
			symbols = append(symbols, placedSymbol{dot{centre: true, owner: owner}, at})
		case d.space(p.Code).Opens != 0:
			symbols = append(symbols, placedSymbol{dot{toBe: true}, at})
		case d.space(p.Code).Terrain == board.Anchorage:
			symbols = append(symbols, placedSymbol{dot{}, at})
		}
	}
	for _, u := range d.units {
		if u.sheet == s {
			symbols = append(symbols, placedSymbol{d.token(u.Unit, u.state), u.at})
		}
	}
	return symbols
}

func drawInFull(symbols []placedSymbol, z zoom) (items []frame.Item) {
	for _, s := range symbols {
		items = append(items, s.draw(s.at, z)...)
	}
	return items
}
