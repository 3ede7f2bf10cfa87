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
	leastPatch = cellsPerMM * 3 / 2 // a smaller scrap of a territory joins its neighbour
)

// A draft is one sheet while it is being made.
type draft struct {
	*grid
	view    *view
	config  *config
	rules   *rules
	windows []outline.Ring // the parts of it that insets show better
	cities  map[string]int // each one's cell
	sheet   *outline.Sheet
}

// newDraft grows the provinces on one sheet, and traces them.
func newDraft(cfg *config, r *rules, v *view, windows []outline.Ring) *draft {
	d := &draft{grid: newGrid(v), view: v, config: cfg, rules: r, windows: windows, cities: map[string]int{}}
	if v.projection == page {
		d.growInvented()
	} else {
		d.paintEarth(v)
		d.paintLandAndWater()
		d.plantSeeds(ownGround)
		d.dropSpecks()
		d.paintClaims()
		d.grow(ownGround)
	}
	d.digCanals()
	d.absorbScraps()
	d.sheet = &outline.Sheet{Frame: v.frame, Wraps: d.wraps, Borders: d.trace(v)}
	if d.lengthenShortBorders() {
		d.absorbScraps()
		d.sheet.Borders = d.trace(v)
	}
	d.listProvinces()
	return d
}

func (d *draft) brushed(b brush) iter.Seq[int] {
	return d.underBrush(d.view.cells(b.along), mul(b.width, cellsPerMM))
}

// paintLandAndWater adds the config's own land and water.
func (d *draft) paintLandAndWater() {
	for _, it := range d.config.land {
		// Each wider pass of the brush covers less, which leaves a ragged coast.
		for pass := range 8 {
			width := mul(it.value.width, float64(7+pass)) / 10
			for i := range d.brushed(brush{it.value.along, width}) {
				if noise(i%d.w, i/d.w, 5*cellsPerMM/4) >= 32*pass {
					d.ground[i] = outline.Land
				}
			}
		}
	}
	for _, it := range d.config.water {
		for i := range d.brushed(it.value) {
			d.ground[i] = outline.Water
		}
	}
	d.smoothCoasts()
}

// plantSeeds gives each territory the cells under its strokes and at its city.
func (d *draft) plantSeeds(over spread) {
	suits := func(i int, side outline.Side) bool { return over == anyGround || d.ground[i] == side.Ground }
	plant := func(t territory, strokes []stroke) {
		for _, s := range strokes {
			for i := range d.underBrush(d.view.cells(s), seedWidth) {
				if suits(i, d.sides[t]) {
					d.owner[i] = t
				}
			}
		}
	}
	for _, it := range d.config.impassable {
		plant(scenery, it.value)
	}
	for _, it := range d.config.lakes {
		plant(lake, it.value)
	}
	for _, it := range d.config.seeds {
		plant(d.territoryOf(d.rules.space(it.name.Value).side()), it.value)
	}
	for _, it := range d.config.cities {
		side := d.rules.space(it.name.Value).side()
		i, found := d.nearestCell(d.view.cells(it.value)[0], func(i int) bool { return suits(i, side) })
		if found {
			d.owner[i] = d.territoryOf(side)
			d.cities[side.Province] = i
		}
	}
}

// nearestCell returns the closest cell to a city, within cityDrift, of those that suit it.
func (d *draft) nearestCell(city vec, suits func(int) bool) (cell int, found bool) {
	if !d.view.shows(city) {
		return 0, false
	}
	least := float64(cityDrift)
	for i := range d.underBrush([]vec{city}, 2*cityDrift) {
		if gap := d.centreOf(i).minus(city).length(); gap < least && suits(i) {
			cell, least = i, gap
			found = true
		}
	}
	return cell, found
}

// paintClaims gives provinces the water under their brushes, which does not grow: a strait
// that parts two seas, or an anchorage within one.
func (d *draft) paintClaims() {
	for _, it := range d.config.claims {
		side := d.rules.space(it.name.Value).side()
		if side.Ground == outline.Land && !slices.Contains(d.owner, d.territoryOf(side)) {
			continue // its province is not on this sheet
		}
		if side.Ground == outline.Water && d.startsInInset(it.value) {
			continue // it is sized for the inset, and would swallow its neighbours here
		}
		t := d.territoryOf(outline.Side{Province: it.name.Value, Ground: outline.Water})
		d.fixed = append(d.fixed, t)
		for i := range d.brushed(it.value) {
			if d.ground[i] == outline.Water {
				d.owner[i] = t
			}
		}
	}
}

func (d *draft) startsInInset(b brush) bool {
	start := d.view.point(d.view.cells(b.along)[0])
	return enlarged(outline.Line{start}, d.windows)
}

// digCanals turns a thin line of a province's land into water that it owns.
func (d *draft) digCanals() {
	for _, it := range d.config.canals {
		land := d.territoryOf(outline.Side{Province: it.name.Value, Ground: outline.Land})
		water := d.territoryOf(outline.Side{Province: it.name.Value, Ground: outline.Water})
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
		scrap := len(patch) < leastPatch
		pond := own == lake && len(patch) < leastLake
		if !scrap && !pond {
			continue
		}
		absorbs := func(j int) bool { return d.owner[j] != own && (scrap || d.isFixed(d.owner[j])) }
		for _, i := range patch {
			near := d.neighbours(int(i))
			if n := slices.IndexFunc(near[:], absorbs); n >= 0 {
				d.fill(patch, d.owner[near[n]])
				break
			}
		}
	}
}

func (g *grid) fill(patch []int32, t territory) {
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
