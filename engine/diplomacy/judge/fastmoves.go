package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Fast Moves: after the standard orders, a unit with no strength runs along its course as far as it can.

// A runner is a piece on a Fast Move.
type runner struct {
	*piece
	path  []board.Location
	reach int // how far along the path it gets, as things stand
}

// A race is the Fast Moves of one phase. All are taken to arrive; then those that are blocked fall
// back, all at once, until none is.
type race struct {
	before, after *board.Position // after has every unit but the runners
	standoffs     []board.Province
	stops         map[board.Province][]*runner
}

func (f *field) playFastMoves(before *board.Position, out *Outcome) {
	var runners []*runner
	for i := range f.pieces {
		p := &f.pieces[i]
		if p.does != order.FastMove {
			continue
		}
		r := &runner{piece: p, path: pathOf(f.order(p))}
		if by := f.dislodger(p); by != nil {
			p.void, p.stop = Reason{Cause: Dislodged, Unit: by.Unit}, p.Location
		} else {
			r.reach = len(r.path) - 1
			out.After.Clear(p.Province)
		}
		runners = append(runners, r)
	}
	running := slices.DeleteFunc(slices.Clone(runners), func(r *runner) bool { return r.voided() })
	c := race{before: before, after: out.After, standoffs: out.Standoffs}
	for c.shorten(running) {
	}
	for _, r := range running {
		r.stop = r.path[r.reach]
		out.After.Place(r.movedTo(r.stop))
	}
	f.landAfterFastMoves(runners, out)
}

// shorten moves every blocked runner back, and reports whether there was one.
func (c *race) shorten(runners []*runner) bool {
	c.stops = map[board.Province][]*runner{}
	for _, r := range runners {
		stop := r.path[r.reach].Province
		c.stops[stop] = append(c.stops[stop], r)
	}
	shortened := false
	for _, r := range runners {
		for step := 1; step <= r.reach; step++ {
			if why := c.obstacle(r, step, step == r.reach); why != nil {
				if !r.voided() || step < r.reach {
					r.void = *why
				}
				for r.reach = step - 1; r.reach > 0 && !c.mayStop(r); r.reach-- {
				}
				shortened = true
			}
		}
	}
	return shortened
}

func (c *race) mayStop(r *runner) bool {
	ashore := !c.after.Variant.Space(r.path[r.reach].Province).Terrain.Water()
	return c.obstacle(r, r.reach, true) == nil && !(ashore && r.passenger != none)
}

// obstacle says what keeps a runner from passing through, or stopping in, a space of its path.
func (c *race) obstacle(r *runner, step int, stopping bool) *Reason {
	v, place := c.after.Variant, board.At(r.path[step].Province)
	s := v.Space(place.Province)
	if s.Terrain == board.Anchorage && !stopping {
		return nil
	}
	blocks := func(u board.Unit) bool { return u.Exists() && (stopping || u.Power != r.Power) }
	if u := c.after.UnitAt(place.Province); blocks(u) {
		return because(Blocked, u, place)
	}
	for _, other := range c.stops[place.Province] {
		if other != r && blocks(other.Unit) {
			return because(Blocked, other.Unit, place)
		}
	}
	if slices.Contains(c.standoffs, place.Province) {
		return &Reason{Cause: Contended, Place: place}
	}
	passage := s.Channel && step < len(r.path)-1 && v.Space(r.path[step-1].Province).Terrain.Water()
	if passage && c.before.Controller(place.Province) != r.Power {
		return &Reason{Cause: ChannelClosed, Place: place}
	}
	return nil
}
