package generate

import (
	"jikai/build/maps/outline"
)

// WidestCrossing is the most water, in millimetres, that a crossing is drawn over.
const WidestCrossing = 12

// markCrossings bridges each pair of land provinces that the rules join and only water parts.
func (d *draft) markCrossings(touching map[pair]bool) {
	shores := map[string][]outline.Point{}
	for _, b := range d.sheet.Borders {
		if land, _ := b.Ashore(); b.Shore() {
			shores[land.Province] = append(shores[land.Province], b.Line...)
		}
	}
	for _, p := range d.rules.pairs {
		if touching[p] {
			continue
		}
		c, gap := narrows(shores[p[0]], shores[p[1]])
		if gap <= WidestCrossing*outline.MM && d.afloat(c, p) && !(d.minor(p[0]) && d.minor(p[1])) {
			c.From, c.To = p[0], p[1]
			d.sheet.Crossings = append(d.sheet.Crossings, c)
		}
	}
}

// landBorders lists the pairs that touch by land, where that can be read.
func landBorders(m *outline.Map) map[pair]bool {
	touching := map[pair]bool{}
	for _, s := range m.Sheets {
		for _, b := range legible(m, s) {
			if b.Left.Ground == outline.Land && b.Right.Ground == outline.Land {
				touching[pairOf(b.Left.Province, b.Right.Province)] = true
			}
		}
	}
	return touching
}

// narrows finds where two shores come closest.
func narrows(from, to []outline.Point) (c outline.Crossing, gap float64) {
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

// afloat reports whether a crossing between a pair keeps clear of every other province's land.
func (d *draft) afloat(c outline.Crossing, p pair) bool {
	for i := range d.under([]vec{d.view.cellAt(c.Start), d.view.cellAt(c.End)}, seedWidth) {
		if side := d.sides[d.owner[i]]; side.Ground == outline.Land && side.Province != "" && side.Province != p[0] && side.Province != p[1] {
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
