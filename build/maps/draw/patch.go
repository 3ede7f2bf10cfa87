package draw

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/maps/outline"
)

// A patch covers a province with few corners. Patches are painted in order, within the coast, so one
// may spill over the sea and over the provinces that come later. It must keep off the land that is
// already painted, and so follows its borders with that land exactly.
//
// A patch starts as its province's rings. Corners are then taken out wherever that only makes it larger.
type patch struct {
	rings   []shape.Track
	painted []fence      // round the land that it must keep off
	inside  frame.Length // 1 if the patch lies to the left of its rings, and -1 if to the right
}

// A fence is a run of points that a patch may not cross.
type fence struct {
	line shape.Track
	box  box
}

// mostPoints bounds the borders of a sheet whose patches are loosened, since that work grows as the square
// of their points. On a sheet with more, each patch is just its province, which looks the same.
const mostPoints = 10_000

// patches returns the patch for each of a sheet's provinces, given its borders.
func patches(s *outline.Sheet, borders []outline.Border) []frame.Outline {
	points := 0
	for _, b := range borders {
		points += len(b.Line)
	}
	var painted []fence
	paint := func(side outline.Side) (rings []shape.Track) {
		for _, ring := range outline.Around(borders, func(other outline.Side) bool { return other == side }) {
			rings = append(rings, track(ring))
			painted = append(painted, fencesRound(track(ring))...)
		}
		return rings
	}
	paint(outline.Side{Ground: outline.Land}) // the scenery

	all := make([]frame.Outline, len(s.Provinces))
	for i, province := range s.Provinces {
		p := patch{painted: painted}
		p.rings = paint(outline.Side{Province: province.Code, Ground: outline.Land})
		if points <= mostPoints {
			p.loosen()
		}
		for _, ring := range p.rings {
			if len(ring) > 2 { // or it was a hole, and is now covered
				all[i] = append(all[i], shape.Polygon(ring...)...)
			}
		}
	}
	return all
}

// fencesRound cuts a ring into short lengths, most of which their boxes will show to be out of the way.
func fencesRound(ring shape.Track) (fences []fence) {
	const length = 24
	ring = append(ring, ring[0])
	for i := 0; i < len(ring)-1; i += length {
		line := ring[i:min(i+length+1, len(ring))]
		fences = append(fences, fence{line, boxRound(line)})
	}
	return fences
}

// boxRound returns a box that has every point of some tracks inside it, and none on its edge.
func boxRound(tracks ...shape.Track) box {
	b := box{tracks[0][0], tracks[0][0]}
	for _, t := range tracks {
		for _, p := range t {
			b = box{shape.At(min(b.min.X, p.X), min(b.min.Y, p.Y)), shape.At(max(b.max.X, p.X), max(b.max.Y, p.Y))}
		}
	}
	return b.grown(1)
}

// leftOf is positive if p lies to the left of the line from a through b, negative if to its right, and 0 if on it.
func leftOf(a, b, p frame.Point) int64 {
	return int64(b.Y-a.Y)*int64(p.X-a.X) - int64(b.X-a.X)*int64(p.Y-a.Y)
}

// loosen takes out every corner that it can.
func (p *patch) loosen() {
	var area int64
	for _, ring := range p.rings {
		for i, corner := range ring {
			area += leftOf(frame.Point{}, corner, ring[(i+1)%len(ring)])
		}
	}
	p.inside = 1
	if area < 0 {
		p.inside = -1
	}
	// Bays go first, since a cape's new corner might get in the way of filling one.
	for p.sweep(p.fillBay) {
	}
	for p.sweep(p.blunt) {
		p.sweep(p.fillBay)
	}
}

// sweep tries a change at every corner, and reports whether it made any.
func (p *patch) sweep(change func(ring shape.Track, i int) shape.Track) (changed bool) {
	for r := range p.rings {
		for i := 0; i < len(p.rings[r]) && len(p.rings[r]) > 2; i++ {
			if looser := change(p.rings[r], i); looser != nil {
				p.rings[r], changed = looser, true
			}
		}
	}
	return changed
}

// holds reports whether a point lies on the patch's side of an edge from a to b.
func (p *patch) holds(a, b, point frame.Point) bool { return leftOf(a, b, point)*int64(p.inside) >= 0 }

// fillBay returns a ring without its corner i, or nil if that must stay.
func (p *patch) fillBay(ring shape.Track, i int) shape.Track {
	before, after := ring[(i+len(ring)-1)%len(ring)], ring[(i+1)%len(ring)]
	if !p.holds(before, after, ring[i]) || !p.mayReplace(shape.Track{before, ring[i], after}, shape.Track{before, after}) {
		return nil
	}
	return slices.Delete(ring, i, i+1)
}

// blunt returns a ring with one corner in place of corner i and the next, or nil if they must stay.
// The new corner is just beyond where the edges on either side of them would meet.
func (p *patch) blunt(ring shape.Track, i int) shape.Track {
	n := len(ring)
	a, b, c, d := ring[(i+n-1)%n], ring[i], ring[(i+1)%n], ring[(i+2)%n]
	meeting, found := meetingOf(a, b, c, d)
	if n < 4 || !found {
		return nil
	}
	outwards := shape.Resize(shape.Left(shape.Step(a, d)), -2*grain*p.inside)
	tip := shape.Scale(shape.Scale(shape.Add(meeting, outwards), 1, grain), grain, 1)
	for _, old := range []frame.Point{b, c} {
		if !p.holds(a, tip, old) || !p.holds(tip, d, old) {
			return nil
		}
	}
	if p.holds(b, c, tip) || !p.mayReplace(shape.Track{a, b, c, d}, shape.Track{a, tip, d}) {
		return nil
	}
	ring[i] = tip
	next := (i + 1) % n
	return slices.Delete(ring, next, next+1)
}

// meetingOf finds where the line through a and b meets that through c and d, if that is near b.
func meetingOf(a, b, c, d frame.Point) (_ frame.Point, found bool) {
	const spill = int64(25 * mm)
	remaining := leftOf(c, d, b)
	perStep := leftOf(c, d, a) - remaining // how much nearer to the other line a step from a to b comes
	if perStep == 0 {
		return frame.Point{}, false
	}
	x := int64(b.X-a.X) * remaining / perStep
	y := int64(b.Y-a.Y) * remaining / perStep
	return shape.Add(b, shape.At(frame.Length(x), frame.Length(y))), max(x, -x, y, -y) < spill
}

// mayReplace reports whether a part of a ring may give way to a shortcut between the same ends:
// whether the ground between the two is clear of painted land, and of the rest of the patch.
func (p *patch) mayReplace(old, shortcut shape.Track) bool {
	g := gain{old: old, shortcut: shortcut, box: boxRound(old, shortcut)}
	ends := shape.Track{old[0], old.End()}
	for _, f := range p.painted {
		if f.box.meets(g.box) && g.blockedBy(f.line, f.line[0], ends) {
			return false
		}
	}
	for _, ring := range p.rings {
		if g.blockedBy(ring, ring.End(), old) {
			return false
		}
	}
	return true
}

// A gain is the ground between a part of a ring and a shortcut.
type gain struct {
	old, shortcut shape.Track
	box           box
}

// blockedBy reports whether a line, which comes from a point, crosses the shortcut or has a corner in the gain.
// Some corners are allowed there.
func (g *gain) blockedBy(line shape.Track, from frame.Point, allowed []frame.Point) bool {
	for _, to := range line {
		if spanning(from, to).meets(g.box) {
			intrudes := g.covers(to) && !slices.Contains(allowed, to)
			if intrudes || g.crosses(from, to) {
				return true
			}
		}
		from = to
	}
	return false
}

func (g *gain) crosses(p, q frame.Point) bool {
	opposite := func(one, other int64) bool { return min(one, other) < 0 && max(one, other) > 0 }
	for i, b := range g.shortcut[1:] {
		a := g.shortcut[i]
		if opposite(leftOf(a, b, p), leftOf(a, b, q)) && opposite(leftOf(p, q, a), leftOf(p, q, b)) {
			return true
		}
	}
	return false
}

// covers reports whether a point is in the gain or on its edge. The gain is a fan of triangles
// from the shortcut's second point.
func (g *gain) covers(p frame.Point) bool {
	tip := g.shortcut[1]
	for i, b := range g.old[1:] {
		a := g.old[i]
		if b != tip && inTriangle(p, a, b, tip) {
			return true
		}
	}
	return false
}

func inTriangle(p, a, b, c frame.Point) bool {
	ab, bc, ca := leftOf(a, b, p), leftOf(b, c, p), leftOf(c, a, p)
	return min(ab, bc, ca) >= 0 || max(ab, bc, ca) <= 0
}
