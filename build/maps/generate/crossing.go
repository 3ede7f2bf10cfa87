package generate

import (
	"slices"

	"jikai/build/maps/outline"
)

// WidestCrossing is the most water, in millimetres, that a crossing is drawn over.
const WidestCrossing = 12

// markCrossings bridges each pair of land provinces that the rules join and only water parts.
func (d *draft) markCrossings(touching map[pair]bool) {
	shores := map[string][]outline.Point{}
	for _, b := range d.sheet.Borders {
		if b.Shore() {
			land, _ := b.Ashore()
			shores[land.Province] = append(shores[land.Province], b.Line...)
		}
	}
	for _, p := range d.rules.pairs {
		shownElsewhere := d.minor(p[0]) && d.minor(p[1])
		if touching[p] || shownElsewhere {
			continue
		}
		c, gap := narrowestGap(shores[p[0]], shores[p[1]])
		if gap <= WidestCrossing*outline.MM && d.clearOfOtherLand(c, p) {
			c.From, c.To = p[0], p[1]
			d.sheet.Crossings = append(d.sheet.Crossings, c)
		}
	}
}

// landBorders lists the pairs that a reader can see to touch by land.
func landBorders(m *outline.Map) map[pair]bool {
	touching := map[pair]bool{}
	for _, s := range m.Sheets {
		for _, b := range visibleBorders(m, s) {
			if b.Between(outline.Land) {
				touching[pairOf(b.Left.Province, b.Right.Province)] = true
			}
		}
	}
	return touching
}

// narrowestGap finds where two shores come closest.
func narrowestGap(from, to []outline.Point) (c outline.Crossing, gap float64) {
	gap = outline.MaxExtent
	for _, a := range from {
		for _, b := range to {
			if d := vecOf(a).minus(vecOf(b)).length(); d < gap {
				c.Start, c.End, gap = a, b, d
			}
		}
	}
	return c, gap
}

func vecOf(p outline.Point) vec { return vec{float64(p.X), float64(p.Y)} }

// clearOfOtherLand reports whether a crossing between a pair keeps clear of every other province's land.
func (d *draft) clearOfOtherLand(c outline.Crossing, p pair) bool {
	line := []vec{d.view.cellAt(c.Start), d.view.cellAt(c.End)}
	for i := range d.underBrush(line, seedWidth) {
		side := d.sides[d.owner[i]]
		thirdProvince := side.Province != "" && !slices.Contains(p[:], side.Province)
		if side.Ground == outline.Land && thirdProvince {
			return false
		}
	}
	return true
}

// minor reports whether a province shows on this sheet, but better on another.
func (d *draft) minor(code string) bool {
	p := d.sheet.Province(code)
	return p != nil && p.Minor
}
