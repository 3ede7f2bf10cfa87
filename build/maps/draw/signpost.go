package draw

import (
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/engine/diplomacy/board"
)

// signpost places a label such as "to Ura", at which to end a line whose far province is not on the
// sheet. It tries eight directions from a point, and prefers the one in which that province lies.
func (d *drawing) signpost(s *sheet, at frame.Point, near, far board.Province, key string) name {
	style := shape.Style{Face: shape.Bold, Size: leastNameSize, Color: ink}
	sign := label{style, []string{d.words.Say(key, "province", d.position.Variant.Space(far).Abbreviation)}}
	width, _ := sign.size()
	var best cheapest[frame.Point]
	for turn, heading := range compass(d.bearing(near, far)) {
		end := shape.Add(at, shape.Resize(heading, 11*mm+width/2))
		b := sign.box(end).grown(2 * pt)
		if !s.box.holds(b) {
			continue
		}
		lineCost := d.clutter.cost(shape.Bow(at, end, 0).Beyond(unitClear))
		labelCost := d.clutter.cost(shape.Bow(b.min, b.max, 0))
		best.offer(end, lineCost+labelCost+30*min(turn, 8-turn))
	}
	n := name{label: sign, box: sign.box(best.choice).grown(pt)}
	d.clutter.cover(n.box, overDot)
	return n
}

// bearing returns the direction of one province from another on the main sheet, or east if that lacks either.
func (d *drawing) bearing(from, to board.Province) frame.Point {
	main := d.sheets[0]
	p, q := main.Province(d.code(from)), main.Province(d.code(to))
	if p == nil || q == nil {
		return shape.At(mm, 0)
	}
	start := point(p.Anchors.Unit)
	return shape.Step(start, main.nearest(point(q.Anchors.Unit), start))
}

// addSignpost draws a signpost, and returns the end for a line that comes to it from a point.
func (l *layers) addSignpost(sign name, from frame.Point) waypoint {
	b := sign.box
	l.marks = append(l.marks, shape.Edged(b.outline(), frame.White, ink, 400))
	l.marks = append(l.marks, sign.draw(b.middle(), nil)...)
	l.taken = append(l.taken, b)

	// The line stops at whichever of the box's sides it comes to first.
	heading := shape.Resize(shape.Step(from, b.middle()), mm)
	half := shape.Step(b.middle(), b.grown(pt).max)
	toSide := half.X * mm / max(heading.X, -heading.X, 1)
	toTop := half.Y * mm / max(heading.Y, -heading.Y, 1)
	return waypoint{b.middle(), min(toSide, toTop)}
}
