package placement

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"jikai/build/maps/outline"
)

const (
	nameReach   = 5 * mm // how far outside its province a name may stand
	mostTried   = 12000  // places looked at for each item
	mostOptions = 2000   // of which the best are kept
)

// An area is one province and its surroundings, measured so that places in it can be costed.
// The weights in the costs were found by eye: about 100 is a blemish, and 1000 might mislead.
type area struct {
	window
	province *outline.Province
	depth    []int // how far each cell is inside the province
	outside  []int // how far each cell is outside it
	deepest  int   // the cell furthest inside

	foreign  boxCounter // cells where an item would seem to be in another province
	offshore boxCounter // cells where it would only hang over the edge
	reserved boxCounter // cells where nothing may go

	hub    outline.Point             // the middle of its borders, from which arrows to its neighbours are shortest
	shores map[string][]outline.Line // by coast
}

// measure returns the area of the sheet's province with the given index.
func (g *Grid) measure(index int) *area {
	s := g.sheet
	province := s.Provinces[index]
	own := func(owner int16) bool { return owner == int16(index) }
	// A land province's name may hang over a sea without being taken for the sea's.
	foreign := func(owner int16) bool {
		if owner < 0 || own(owner) {
			return false
		}
		return s.Provinces[owner].Ground == outline.Land || province.Ground == outline.Water
	}
	w := g.windowAround(province.Rings, 2*nameReach)
	a := &area{
		window:   w,
		province: province,
		depth:    w.distances(w.mask(func(o int16) bool { return !own(o) })),
		outside:  w.distances(w.mask(own)),
		foreign:  w.counter(w.mask(foreign)),
		offshore: w.counter(w.mask(func(o int16) bool { return !own(o) && !foreign(o) })),
		reserved: w.counter(w.mask(func(o int16) bool { return o == forbidden })),
	}
	a.deepest = slices.Index(a.depth, slices.Max(a.depth))
	a.readBorders(s.Borders)
	return a
}

// readBorders finds the province's shores and its hub.
func (a *area) readBorders(borders []outline.Border) {
	a.shores = map[string][]outline.Line{}
	byNeighbour := map[string][]outline.Line{}
	for _, b := range borders {
		here, there := b.Left, b.Right
		if there.Province == a.province.Code {
			here, there = there, here
		}
		if here.Province != a.province.Code || there.Province == "" {
			continue
		}
		byNeighbour[there.Province] = append(byNeighbour[there.Province], b.Line)
		isShore := a.province.Ground == outline.Land && there.Ground == outline.Water
		coastKnown := b.Coast != "" || len(a.province.Coasts) == 0
		if isShore && coastKnown {
			a.shores[b.Coast] = append(a.shores[b.Coast], b.Line)
		}
	}
	middles := outline.Line{a.point(a.deepest)}
	for _, lines := range byNeighbour { // they go into a mean, so their order does not matter
		middles = append(middles, mean(lines...))
	}
	a.hub = mean(middles)
}

func mean(lines ...outline.Line) outline.Point {
	var sum outline.Point
	points := slices.Concat(lines...)
	for _, p := range points {
		sum.X, sum.Y = sum.X+p.X, sum.Y+p.Y
	}
	return outline.Point{X: sum.X / len(points), Y: sum.Y / len(points)}
}

// items returns what must be placed in the province.
func (a *area) items(needs Needs) []*item {
	if a.province.Minor {
		// Its unit is on another sheet, but arrows may still lead here.
		a.province.Anchors.Unit = a.point(a.deepest)
		options := a.insideNameOptions(needs.Name, 0)
		if len(options) == 0 {
			return nil
		}
		return []*item{a.newItem(name, needs.Name, options)}
	}
	items := []*item{a.newItem(unit, needs.Unit, a.unitOptions(needs.Unit))}
	for _, coast := range slices.Sorted(maps.Keys(a.shores)) {
		berth := a.newItem(fleet, needs.Unit, a.fleetOptions(needs.Unit, coast))
		berth.coast = coast
		items = append(items, berth)
	}
	if needs.Dot != (Size{}) {
		items = append(items, a.newItem(dot, needs.Dot, a.dotOptions(needs.Dot)))
	}
	names := a.nameOptions(needs.Name)
	for _, size := range needs.LongNames {
		preference := -130 + size.H/10 // a full name is better than a short one, and one line than two
		names = append(names, a.insideNameOptions(size, preference)...)
	}
	return append(items, a.newItem(name, needs.Name, names))
}

// newItem starts an item at its cheapest option. With none, it goes in the middle of the province.
func (a *area) newItem(k kind, size Size, options []option) *item {
	if len(options) == 0 {
		options = []option{{at: a.point(a.deepest), size: size}}
	}
	slices.SortStableFunc(options, byCost)
	return &item{province: a.province, kind: k, options: options, option: options[0]}
}

func byCost(a, b option) int { return cmp.Compare(a.cost, b.cost) }

// options costs an item at places no further than limit outside the province, and returns the best.
// The price function is given a cell and the item's box there, and may refuse the place.
func (a *area) options(size Size, limit int, price func(i int, box outline.Rect) (cost int, ok bool)) []option {
	stride := int(math.Sqrt(float64(len(a.depth)/mostTried))) + 1
	padded := Size{size.W + 3*cellSize, size.H + 3*cellSize}
	var options []option
	for y := 0; y < a.rows; y += stride {
		for i := y * a.cols; i < (y+1)*a.cols; i += stride {
			at := a.point(i)
			if a.outside[i] > limit || a.reserved.percent(padded.around(at)) > 0 {
				continue
			}
			if cost, ok := price(i, size.around(at)); ok {
				options = append(options, option{at, size, cost})
			}
		}
	}
	slices.SortStableFunc(options, byCost)
	return options[:min(len(options), mostOptions)]
}

// shortfall returns how much less than the wanted depth cell i is inside the province.
// A province that is nowhere so deep is measured against its deepest cell.
func (a *area) shortfall(i, wanted int) int {
	return max(0, min(wanted, a.depth[a.deepest])-a.depth[i])
}

// overhang is the cost of the parts of a unit or dot that are out of the province.
func (a *area) overhang(box outline.Rect) int {
	return 16*a.foreign.percent(box) + 3*a.offshore.percent(box)
}

// unitOptions prefers places well inside the province, and near its hub.
func (a *area) unitOptions(size Size) []option {
	return a.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		position := 55*a.shortfall(i, 5*mm) + 7*distance(a.point(i), a.hub)
		return a.overhang(box) + position/mm, true
	})
}

// fleetOptions prefers places on the shore of one coast, and refuses those nearer to another.
func (a *area) fleetOptions(size Size, coast string) []option {
	middle := mean(a.shores[coast]...)
	if coast == "" {
		middle = outline.Midpoint(a.point(a.deepest), a.hub)
	}
	var otherShores []outline.Line
	for other, lines := range a.shores {
		if other != coast {
			otherShores = append(otherShores, lines...)
		}
	}
	fromShore := a.distances(a.along(a.shores[coast]))
	fromOthers := a.distances(a.along(otherShores))
	return a.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		overhang := 24*a.foreign.percent(box) + 2*a.offshore.percent(box)
		inland := max(0, fromShore[i]-size.H/2)
		nearOthers := max(0, 6*mm-fromOthers[i])
		position := 150*inland + 90*a.shortfall(i, size.H/2) + 60*nearOthers + 8*distance(a.point(i), middle)
		return overhang + position/mm, fromShore[i] < fromOthers[i]
	})
}

// dotOptions pulls a supply centre's dot hard towards its city, or else gently to the province's middle.
func (a *area) dotOptions(size Size) []option {
	target, pull := a.province.City, 60
	if target == (outline.Point{}) {
		target, pull = a.point(a.deepest), 8
	}
	return a.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		return a.overhang(box) + pull*distance(a.point(i), target)/mm, true
	})
}

// nameCost draws a name towards its city, or else the middle of its province.
func (a *area) nameCost(i int) int {
	home := a.province.City
	if home == (outline.Point{}) {
		home = a.point(a.deepest)
	}
	return (10*a.shortfall(i, 4*mm) + 4*distance(a.point(i), home)) / mm
}

// nameOptions lets a short name stand outside the province, at a cost.
func (a *area) nameOptions(size Size) []option {
	return a.options(size, nameReach, func(i int, box outline.Rect) (int, bool) {
		over := a.offshore.percent(box)
		astride := min(over, 100-over) // a coastline through a name spoils it
		return 16*a.foreign.percent(box) + over + 4*astride + 50*a.outside[i]/mm + a.nameCost(i), true
	})
}

// insideNameOptions keeps a name wholly inside the province. The bonus is added to every cost.
func (a *area) insideNameOptions(size Size, bonus int) []option {
	size = Size{size.W + 2*cellSize, size.H + 2*cellSize} // the grid is coarser than the borders
	return a.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		return bonus + a.nameCost(i), a.foreign.percent(box)+a.offshore.percent(box) == 0
	})
}
