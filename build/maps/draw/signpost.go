package draw

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/engine/diplomacy/board"
)

// signpost ends a line whose far province is on another sheet, with that province's name.
func (d *drawing) signpost(s *sheet, at frame.Point, near, far board.Province, word string) name {
	heading, whole := shape.At(mm, 0), d.sheets[0]
	if p, q := whole.Province(d.code(near)), whole.Province(d.code(far)); p != nil && q != nil {
		start := point(p.Anchors.Unit)
		heading = shape.Step(start, whole.nearest(point(q.Anchors.Unit), start))
	}
	sign := label{shape.Style{Face: shape.Bold, Size: leastNameSize, Color: ink}, []string{word + d.position.Variant.Space(far).Abbreviation}}
	w, _ := sign.size()
	var best frame.Point
	least := -1
	for turn, heading := range compass(heading) {
		end := shape.Add(at, shape.Resize(heading, 11*mm+w/2))
		b := sign.box(end).grown(2 * pt)
		cost := d.clutter.cost(shape.Bow(at, end, 0).Beyond(unitClear)) + d.clutter.cost(shape.Bow(b.min, b.max, 0)) + 30*min(turn, 8-turn)
		if s.box.holds(b) && (least < 0 || cost < least) {
			best, least = end, cost
		}
	}
	n := name{label: sign, box: sign.box(best).grown(pt)}
	d.clutter.cover(n.box, overDot)
	return n
}

// post draws a signpost, and returns where a line from a point meets it.
func (l *layers) post(sign name, from frame.Point) stop {
	b := sign.box
	l.marks = append(append(l.marks, shape.Edged(b.outline(), frame.White, ink, 400)), sign.draw(b.middle(), nil)...)
	l.taken = append(l.taken, b)
	step, half := shape.Resize(shape.Step(from, b.middle()), mm), shape.Step(b.middle(), b.grown(pt).max)
	return stop{b.middle(), min(half.X*mm/max(step.X, -step.X, 1), half.Y*mm/max(step.Y, -step.Y, 1))}
}
