package generate

// lengthen draws out each border that is right but too short to see, at the expense of
// the provinces at its ends. It reports whether it found any.
func (d *draft) lengthen() (changed bool) {
	lengths := contacts(d.sheet.Borders)
	for _, b := range d.sheet.Borders {
		p := pairOf(b.Left.Province, b.Right.Province)
		if !d.rules.joined[p] || lengths[p] >= LeastBorder*9/8 || enlarged(b.Line, d.windows) {
			continue
		}
		start, end := d.view.cellAt(b.Line[0]), d.view.cellAt(b.Line[len(b.Line)-1])
		left, right := d.tract(b.Left), d.tract(b.Right)
		for i := range d.under([]vec{start.towards(end, 0.5)}, LeastBorder*3/2/cellSize) {
			to := right
			if b.Shore() && d.ground[i] == b.Left.Ground || !b.Shore() && end.minus(start).cross(d.centreOf(i).minus(start)) < 0 {
				to = left
			}
			if own := d.owner[i]; own != left && own != right && d.ground[i] == d.sides[to].Ground && !d.isFixed(own) {
				d.owner[i], changed = to, true
			}
		}
	}
	return changed
}
