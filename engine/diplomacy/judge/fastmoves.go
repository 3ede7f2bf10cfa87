package judge

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Fast Moves are a special rule for large boards. After the ordinary moves, a unit travels along a listed
// course of several spaces, as far as it can. It has no strength, so anything in its way stops it.
//
// Fast Moves block each other too. So all are first taken to arrive. Then those that are blocked fall
// back, all at once, until none is. A unit only ever falls back, so this ends.

// A fastMover is a piece on a Fast Move.
type fastMover struct {
	*piece
	path  []board.Location // from its start to its target
	reach int              // how far along the path it gets, as things stand
}

// traffic is all that may be in the way of a phase's Fast Moves.
type traffic struct {
	before, after *board.Position // after has every unit but the fast movers
	standoffs     []board.Province
	stops         map[board.Province][]*fastMover // where they end, as things stand
}

func (m *movement) playFastMoves(before *board.Position, out *Outcome) {
	var movers []*fastMover
	for i := range m.pieces {
		p := &m.pieces[i]
		if p.action != order.FastMove {
			continue
		}
		mover := &fastMover{piece: p, path: pathOf(m.order(p))}
		if by := m.dislodger(p); by != nil {
			p.failure = Reason{Cause: Dislodged, Unit: by.Unit}
			p.stop = p.Location
		} else {
			mover.reach = len(mover.path) - 1
			out.After.Clear(p.Province)
		}
		movers = append(movers, mover)
	}
	running := slices.DeleteFunc(slices.Clone(movers), func(mover *fastMover) bool { return mover.hasFailed() })
	t := traffic{before: before, after: out.After, standoffs: out.Standoffs}
	for blocked := true; blocked; {
		blocked = t.fallBack(running)
	}
	for _, mover := range running {
		mover.stop = mover.path[mover.reach]
		out.After.Place(mover.movedTo(mover.stop))
	}
	m.landAfterFastMoves(movers, out)
}

// fallBack moves every blocked unit back, and reports whether there was one.
func (t *traffic) fallBack(movers []*fastMover) bool {
	t.stops = map[board.Province][]*fastMover{}
	for _, mover := range movers {
		stop := mover.path[mover.reach].Province
		t.stops[stop] = append(t.stops[stop], mover)
	}
	shortened := false
	for _, mover := range movers {
		for step := 1; step <= mover.reach; step++ {
			if why := t.obstacle(mover, step, step == mover.reach); why != nil {
				if !mover.hasFailed() || step < mover.reach {
					mover.failure = *why
				}
				mover.reach = step - 1
				for mover.reach > 0 && !t.mayStop(mover) {
					mover.reach--
				}
				shortened = true
			}
		}
	}
	return shortened
}

// mayStop reports whether a unit can end its move where it has got to. A laden fleet stays at sea.
func (t *traffic) mayStop(mover *fastMover) bool {
	ashore := !t.after.Variant.Space(mover.path[mover.reach].Province).Terrain.Water()
	return t.obstacle(mover, mover.reach, true) == nil && !(ashore && mover.passenger != noPiece)
}

// obstacle says what keeps a unit from passing through, or stopping in, a space of its path.
func (t *traffic) obstacle(mover *fastMover, step int, stopping bool) *Reason {
	v, place := t.after.Variant, board.At(mover.path[step].Province)
	s := v.Space(place.Province)
	if s.Terrain == board.Anchorage && !stopping {
		return nil
	}
	blocks := func(u board.Unit) bool { return u.Exists() && (stopping || u.Power != mover.Power) }
	if u := t.after.UnitAt(place.Province); blocks(u) {
		return because(Blocked, u, place)
	}
	for _, other := range t.stops[place.Province] {
		if other != mover && blocks(other.Unit) {
			return because(Blocked, other.Unit, place)
		}
	}
	if slices.Contains(t.standoffs, place.Province) {
		return &Reason{Cause: Contended, Place: place}
	}
	passage := s.Channel && step < len(mover.path)-1 && v.Space(mover.path[step-1].Province).Terrain.Water()
	if passage && t.before.Controller(place.Province) != mover.Power {
		return &Reason{Cause: ChannelClosed, Place: place}
	}
	return nil
}
