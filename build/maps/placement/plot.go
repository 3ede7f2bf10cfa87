package placement

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"jikai/build/maps/outline"
)

const (
	reach       = 5 * mm // how far outside its province a name may stand
	mostTried   = 12000  // places looked at for each thing
	mostOptions = 2000   // of which the best are kept
)

// A plot is one province and its surroundings, measured. Its costs are weights found by eye:
// about 100 is a blemish, and 1000 might mislead.
type plot struct {
	window
	province       *outline.Province
	depth, outside []int // how far each cell is inside the province, and outside it
	deepest        int   // the cell furthest inside

	foreign  tally // where a thing would seem to be in another province
	offshore tally // where it would only hang over the edge
	barred   tally

	heart  outline.Point             // the middle of its borders with its neighbours
	shores map[string][]outline.Line // by coast
}

func (g *Ground) plot(index int) *plot {
	s := g.sheet
	province := s.Provinces[index]
	w := g.round(province.Rings, 2*reach)
	own := func(owner int16) bool { return owner == int16(index) }
	rival := func(owner int16) bool {
		return owner >= 0 && !own(owner) && (s.Provinces[owner].Ground == outline.Land || province.Ground == outline.Water)
	}
	p := &plot{
		window: w, province: province,
		depth:    w.distances(w.mask(func(o int16) bool { return !own(o) })),
		outside:  w.distances(w.mask(own)),
		foreign:  w.tally(w.mask(rival)),
		offshore: w.tally(w.mask(func(o int16) bool { return !own(o) && !rival(o) })),
		barred:   w.tally(w.mask(func(o int16) bool { return o == forbidden })),
	}
	p.deepest = slices.Index(p.depth, slices.Max(p.depth))
	p.readBorders(s.Borders)
	return p
}

func (p *plot) readBorders(borders []outline.Border) {
	p.shores = map[string][]outline.Line{}
	shared := map[string][]outline.Line{}
	for _, b := range borders {
		here, there := b.Left, b.Right
		if there.Province == p.province.Code {
			here, there = there, here
		}
		if here.Province != p.province.Code || there.Province == "" {
			continue
		}
		shared[there.Province] = append(shared[there.Province], b.Line)
		if p.province.Ground == outline.Land && there.Ground == outline.Water && (b.Coast != "" || len(p.province.Coasts) == 0) {
			p.shores[b.Coast] = append(p.shores[b.Coast], b.Line)
		}
	}
	middles := outline.Line{p.point(p.deepest)}
	for _, lines := range shared { // a mean, so their order does not matter
		middles = append(middles, mean(lines...))
	}
	p.heart = mean(middles)
}

func mean(lines ...outline.Line) outline.Point {
	var sum outline.Point
	points := slices.Concat(lines...)
	for _, p := range points {
		sum.X, sum.Y = sum.X+p.X, sum.Y+p.Y
	}
	return outline.Point{X: sum.X / len(points), Y: sum.Y / len(points)}
}

// things returns what must be placed in the province.
func (p *plot) things(needs Needs) []*thing {
	var things []*thing
	add := func(k kind, coast string, size Size, options []option) {
		if len(options) == 0 {
			options = []option{{at: p.point(p.deepest), size: size}}
		}
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
		things = append(things, &thing{province: p.province, kind: k, coast: coast, options: options, option: options[0]})
	}
	if p.province.Minor {
		// Its unit is on another sheet, but arrows may still lead here.
		p.province.Anchors.Unit = p.point(p.deepest)
		if options := p.namesInside(needs.Name, 0); len(options) > 0 {
			add(name, "", needs.Name, options)
		}
		return things
	}
	add(unit, "", needs.Unit, p.units(needs.Unit))
	for _, coast := range slices.Sorted(maps.Keys(p.shores)) {
		add(fleet, coast, needs.Unit, p.berths(needs.Unit, coast))
	}
	if needs.Dot != (Size{}) {
		add(dot, "", needs.Dot, p.dots(needs.Dot))
	}
	names := p.names(needs.Name)
	for _, size := range needs.LongNames {
		names = append(names, p.namesInside(size, -130+size.H/10)...)
	}
	add(name, "", needs.Name, names)
	return things
}

// options prices a thing at places no further than limit outside the province.
// The price may refuse a place.
func (p *plot) options(size Size, limit int, price func(i int, box outline.Rect) (cost int, ok bool)) []option {
	stride := int(math.Sqrt(float64(len(p.depth)/mostTried))) + 1
	roomy := Size{size.W + 3*cell, size.H + 3*cell}
	var options []option
	for y := 0; y < p.rows; y += stride {
		for i := y * p.cols; i < (y+1)*p.cols; i += stride {
			box := size.around(p.point(i))
			if p.outside[i] > limit || p.barred.percent(roomy.around(p.point(i))) > 0 {
				continue
			}
			if cost, ok := price(i, box); ok {
				options = append(options, option{p.point(i), size, cost})
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	return options[:min(len(options), mostOptions)]
}

// shallow returns how far a cell falls short of being well inside the province.
func (p *plot) shallow(i, well int) int { return max(0, min(well, p.depth[p.deepest])-p.depth[i]) }

func (p *plot) units(size Size) []option {
	return p.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		return 16*p.foreign.percent(box) + 3*p.offshore.percent(box) +
			(55*p.shallow(i, 5*mm)+7*distance(p.point(i), p.heart))/mm, true
	})
}

func (p *plot) berths(size Size, coast string) []option {
	fromShore, middle := p.distances(p.along(p.shores[coast])), mean(p.shores[coast]...)
	if coast == "" {
		middle = mean(outline.Line{p.point(p.deepest), p.heart})
	}
	var otherShores []outline.Line
	for other, lines := range p.shores {
		if other != coast {
			otherShores = append(otherShores, lines...)
		}
	}
	fromOthers := p.distances(p.along(otherShores))
	return p.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		inland := max(0, fromShore[i]-size.H/2)
		return 24*p.foreign.percent(box) + 2*p.offshore.percent(box) +
			(150*inland+90*p.shallow(i, size.H/2)+60*max(0, 6*mm-fromOthers[i])+8*distance(p.point(i), middle))/mm, fromShore[i] < fromOthers[i]
	})
}

func (p *plot) dots(size Size) []option {
	city, pull := p.province.City, 60
	if city == (outline.Point{}) {
		city, pull = p.point(p.deepest), 8
	}
	return p.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		return 16*p.foreign.percent(box) + 3*p.offshore.percent(box) + pull*distance(p.point(i), city)/mm, true
	})
}

// nameCost draws a name towards its city, or else the middle of its province.
func (p *plot) nameCost(i int) int {
	home := p.province.City
	if home == (outline.Point{}) {
		home = p.point(p.deepest)
	}
	return (10*p.shallow(i, 4*mm) + 4*distance(p.point(i), home)) / mm
}

func (p *plot) names(size Size) []option {
	return p.options(size, reach, func(i int, box outline.Rect) (int, bool) {
		over := p.offshore.percent(box)
		astride := min(over, 100-over) // a coastline through a name spoils it
		return 16*p.foreign.percent(box) + over + 4*astride + 50*p.outside[i]/mm + p.nameCost(i), true
	})
}

func (p *plot) namesInside(size Size, bonus int) []option {
	size = Size{size.W + 2*cell, size.H + 2*cell} // the grid is coarser than the borders
	return p.options(size, 0, func(i int, box outline.Rect) (int, bool) {
		return bonus + p.nameCost(i), p.foreign.percent(box)+p.offshore.percent(box) == 0
	})
}
