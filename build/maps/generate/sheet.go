package generate

import (
	"iter"
	"slices"

	"jikai/build/maps/outline"
)

const (
	seedWidth  = 3                  // cells
	canalWidth = 0.6                // mm
	cityDrift  = 3 * cellsPerMM     // how far a city may be moved to get it ashore
	leastPatch = cellsPerMM * 3 / 2 // a smaller scrap of a tract joins its neighbour
)

// A draft is one sheet while it is being made.
type draft struct {
	*grid
	view    *view
	plan    *plan
	rules   *rules
	windows []outline.Ring // what insets show better
	cities  map[string]int // each one's cell
	sheet   *outline.Sheet
}

// draw grows the provinces on one sheet, and traces them.
func draw(p *plan, r *rules, v *view, windows []outline.Ring) *draft {
	d := &draft{grid: newGrid(v), view: v, plan: p, rules: r, windows: windows, cities: map[string]int{}}
	if v.projection == page {
		d.invent()
	} else {
		d.layEarth(v)
		d.reshape()
		d.sow(true)
		d.dropSpecks()
		d.claim()
		d.grow(true)
	}
	d.digCanals()
	d.absorbScraps()
	d.sheet = &outline.Sheet{Frame: v.frame, Wraps: d.wraps, Borders: d.trace(v)}
	if d.lengthen() {
		d.absorbScraps()
		d.sheet.Borders = d.trace(v)
	}
	d.listProvinces()
	return d
}

func (d *draft) brushed(b brush) iter.Seq[int] {
	return d.under(d.view.cells(b.along), mul(b.width, cellsPerMM))
}

// reshape adds the plan's own land and water.
func (d *draft) reshape() {
	for _, it := range d.plan.land {
		// Each wider pass of the brush covers less, which leaves a ragged coast.
		for pass := range 8 {
			for i := range d.brushed(brush{it.value.along, mul(it.value.width, float64(7+pass)) / 10}) {
				if noise(i%d.w, i/d.w, 5*cellsPerMM/4) >= 32*pass {
					d.ground[i] = outline.Land
				}
			}
		}
	}
	for _, it := range d.plan.water {
		for i := range d.brushed(it.value) {
			d.ground[i] = outline.Water
		}
	}
	d.soften()
}

// sow gives each tract the cells under its strokes; with shores set, only those of its own ground.
func (d *draft) sow(shores bool) {
	plant := func(t tract, strokes []stroke) {
		for _, s := range strokes {
			for i := range d.under(d.view.cells(s), seedWidth) {
				if !shores || d.ground[i] == d.sides[t].Ground {
					d.owner[i] = t
				}
			}
		}
	}
	for _, it := range d.plan.impassable {
		plant(scenery, it.value)
	}
	for _, it := range d.plan.lakes {
		plant(lake, it.value)
	}
	for _, it := range d.plan.seeds {
		plant(d.tract(d.rules.space(it.name.Value).side()), it.value)
	}
	for _, it := range d.plan.cities {
		side := d.rules.space(it.name.Value).side()
		if i, ok := d.nearest(d.view.cells(it.value)[0], func(i int) bool { return !shores || d.ground[i] == side.Ground }); ok {
			d.owner[i], d.cities[side.Province] = d.tract(side), i
		}
	}
}

// nearest returns the fit cell that is closest to a city.
func (d *draft) nearest(city vec, fit func(int) bool) (cell int, found bool) {
	if !d.view.shows(city) {
		return 0, false
	}
	best := float64(cityDrift)
	for i := range d.under([]vec{city}, 2*cityDrift) {
		if gap := d.centreOf(i).minus(city).length(); gap < best && fit(i) {
			cell, found, best = i, true, gap
		}
	}
	return cell, found
}

func (g *grid) centreOf(i int) vec { return centre(i%g.w, i/g.w) }

// claim gives provinces the water under their brushes, which does not grow: a strait
// that parts two seas, or an anchorage within one.
func (d *draft) claim() {
	for _, it := range d.plan.claims {
		side := d.rules.space(it.name.Value).side()
		if side.Ground == outline.Land && !slices.Contains(d.owner, d.tract(side)) {
			continue // its province is not on this sheet
		}
		if side.Ground == outline.Water && enlarged(outline.Line{d.view.point(d.view.cells(it.value.along)[0])}, d.windows) {
			continue // it is sized for the inset, and would swallow its neighbours here
		}
		t := d.tract(outline.Side{Province: it.name.Value, Ground: outline.Water})
		d.fixed = append(d.fixed, t)
		for i := range d.brushed(it.value) {
			if d.ground[i] == outline.Water {
				d.owner[i] = t
			}
		}
	}
}

func (d *draft) digCanals() {
	for _, it := range d.plan.canals {
		land := d.tract(outline.Side{Province: it.name.Value, Ground: outline.Land})
		water := d.tract(outline.Side{Province: it.name.Value, Ground: outline.Water})
		for i := range d.brushed(brush{it.value, canalWidth}) {
			if d.owner[i] == land {
				d.owner[i], d.ground[i] = water, outline.Water
			}
		}
	}
}

// absorbScraps clears away the odd cells that a strait or canal cut off. Water behind a strait
// that no sea could reach becomes part of it.
func (d *draft) absorbScraps() {
	for patch := range patches(d.grid, d.owner) {
		own := d.owner[patch[0]]
		if len(patch) >= leastPatch && own != lake {
			continue
		}
		for _, i := range patch {
			near := d.beside(int(i))
			n := slices.IndexFunc(near[:], func(j int) bool {
				return d.owner[j] != own && (len(patch) < leastPatch || len(patch) < leastLake && d.isFixed(d.owner[j]))
			})
			if n >= 0 {
				d.fill(patch, d.owner[near[n]])
				break
			}
		}
	}
}

func (g *grid) fill(patch []int32, t tract) {
	for _, i := range patch {
		g.owner[i], g.ground[i] = t, g.sides[t].Ground
	}
}

// listProvinces lists those that show on the sheet.
func (d *draft) listProvinces() {
	shown := map[outline.Side]bool{}
	for _, b := range d.sheet.Borders {
		shown[b.Left], shown[b.Right] = true, true
	}
	for _, s := range d.rules.spaces {
		if !shown[s.side()] {
			continue
		}
		p := &outline.Province{Code: s.code, Ground: s.ground}
		if i, ok := d.cities[s.code]; ok {
			p.City = d.view.point(d.centreOf(i))
		}
		d.sheet.Provinces = append(d.sheet.Provinces, p)
	}
}
