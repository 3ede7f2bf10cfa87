package generate

import "jikai/build/maps/outline"

// lengthenShortBorders stretches each border that is right but too short to see, at the expense of
// the provinces at its ends. It reports whether it changed any cell.
func (d *draft) lengthenShortBorders() (changed bool) {
	lengths := borderLengths(d.sheet.Borders)
	for _, b := range d.sheet.Borders {
		p := pairOf(b.Left.Province, b.Right.Province)
		tooShort := d.rules.joined[p] && lengths[p] < LeastBorder*9/8
		if !tooShort || enlarged(b.Line, d.windows) {
			continue
		}
		if d.lengthen(b) {
			changed = true
		}
	}
	return changed
}

// lengthen shares a small disc round the middle of a border between the border's two sides.
func (d *draft) lengthen(b outline.Border) (changed bool) {
	start, end := d.view.cellAt(b.Line[0]), d.view.cellAt(b.Line[len(b.Line)-1])
	left, right := d.territoryOf(b.Left), d.territoryOf(b.Right)
	onLeft := func(i int) bool {
		if b.Shore() {
			return d.ground[i] == b.Left.Ground
		}
		return end.minus(start).cross(d.centreOf(i).minus(start)) < 0
	}
	for i := range d.underBrush([]vec{start.towards(end, 0.5)}, LeastBorder*3/2/cellSize) {
		to := right
		if onLeft(i) {
			to = left
		}
		owner := d.owner[i]
		mayTake := owner != left && owner != right && !d.isFixed(owner)
		if mayTake && d.ground[i] == d.sides[to].Ground {
			d.owner[i] = to
			changed = true
		}
	}
	return changed
}
