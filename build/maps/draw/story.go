package draw

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A visit is one unit's stay in one place.
type visit struct {
	board.Unit
	state state
}

// A trail is an order that is drawn as a line.
type trail struct {
	stroke   stroke
	power    board.Power
	from, to *visit
	via      []board.Location
	failed   bool
	helps    *trail // the move that is supported or convoyed, if it was ordered
}

// A story follows each unit through a turn.
type story struct {
	variant *board.Variant
	visits  []*visit
	trails  []*trail

	onBoard, retreating map[board.Province]*visit
	arrived             map[board.Province]*visit // in the phase being told
}

func tell(t Turn) *story {
	s := &story{variant: t.After.Variant}
	for _, phase := range t.phases {
		s.settle(phase.before, standing, movedOn)
		s.play(phase)
		fresh := standing
		if phase.before.Phase.Kind() == board.Adjustments {
			fresh = built
		}
		s.settle(phase.after, fresh, lost)
		for _, army := range phase.overboard {
			s.begin(army, lost)
		}
	}
	s.settle(t.After, standing, movedOn) // the GM may have amended it
	return s
}

func (s *story) begin(u board.Unit, state state) *visit {
	v := &visit{u, state}
	s.visits = append(s.visits, v)
	return v
}

func (v *visit) is(u board.Unit) bool {
	return v != nil && v.state < departed && v.Power == u.Power && v.Kind == u.Kind
}

// settle brings the story up to a position. Units that it has not met are fresh, and those
// that have gone without an order are missing.
func (s *story) settle(p *board.Position, fresh, missing state) {
	onBoard, retreating := map[board.Province]*visit{}, map[board.Province]*visit{}
	kept := map[*visit]bool{}
	keep := func(u board.Unit, otherwise state, candidates ...*visit) *visit {
		i := slices.IndexFunc(candidates, func(v *visit) bool { return v.is(u) && !kept[v] })
		if i < 0 {
			i, candidates = 0, []*visit{s.begin(u, otherwise)}
		}
		candidates[i].Unit, kept[candidates[i]] = u, true
		return candidates[i]
	}
	for u := range p.Units() {
		onBoard[u.Province] = keep(u, fresh, s.arrived[u.Province], s.onBoard[u.Province])
	}
	for _, d := range p.Dislodged {
		retreating[d.Province] = keep(d.Unit, dislodged, s.retreating[d.Province], s.onBoard[d.Province])
		retreating[d.Province].state = dislodged
	}
	for _, v := range s.visits {
		if !kept[v] && v.state < departed {
			v.state = missing
		}
	}
	s.onBoard, s.retreating, s.arrived = onBoard, retreating, map[board.Province]*visit{}
}

// play tells the moves first, since other orders refer to them.
func (s *story) play(phase phase) {
	moves := map[board.Province]*trail{} // by where they start
	for _, o := range phase.orders {
		switch from := s.onBoard[o.Unit.Province]; {
		case o.Kind == order.Retreat && s.retreating[o.Unit.Province] != nil:
			s.travel(retreating, s.retreating[o.Unit.Province], o.To, o.ok)
		case from == nil:
		case o.Kind == order.Move && o.stopped.Province == board.Nowhere:
			moves[from.Province] = s.move(from, o, phase)
		case o.Kind == order.FastMove:
			moves[from.Province] = s.fastMove(from, o)
		case o.Kind == order.OffBoard && o.ok:
			from.state = offBoard
		}
	}
	landings := map[board.Province]*trail{} // by where the army starts, which may be aboard
	for _, o := range phase.orders {
		if o.Kind == order.Move && o.stopped.Province != board.Nowhere { // a convoy that left its army aboard
			o.Kind, o.To, o.Landing = order.Embark, o.stopped, o.To.Province
		}
		if from := s.onBoard[o.Unit.Province]; from != nil && (o.Kind == order.Embark || o.Kind == order.Land) {
			landings[from.Province] = s.ferry(from, o, moves)
		}
	}
	for _, o := range phase.orders {
		if from := s.onBoard[o.Unit.Province]; from != nil && (o.Kind == order.Support || o.Kind == order.Convoy) {
			s.help(from, o, moves[o.Other.Province], landings[o.Other.Province])
		}
	}
}

// toward returns a place that a unit is not drawn in, for a line to end at.
func toward(u board.Unit, at board.Location) *visit {
	u.Location = at
	return &visit{u, movedOn}
}

func (s *story) travel(how stroke, from *visit, to board.Location, ok bool) *trail {
	t := &trail{stroke: how, power: from.Power, from: from, to: toward(from.Unit, to), failed: !ok}
	s.trails = append(s.trails, t)
	if !ok {
		return t
	}
	t.to = s.begin(t.to.Unit, standing)
	s.arrived[to.Province] = t.to
	if how == retreating {
		from.state = departed
		return t
	}
	t.to.state, from.state = min(from.state, built), movedOn // a new unit takes its star along
	return t
}

func (s *story) move(from *visit, o played, phase phase) *trail {
	t := s.travel(moving, from, o.To, o.ok)
	if from.Kind != board.Army {
		return t
	}
	var fleets []board.Province
	for _, c := range phase.orders {
		if c.Kind == order.Convoy && c.Other.Province == from.Province && c.To.Province == o.To.Province && (c.ok || !o.ok) {
			fleets = append(fleets, c.Unit.Province)
		}
	}
	t.via = s.voyage(from.Province, o.To.Province, fleets)
	return t
}

// voyage returns the shortest chain of fleets from one shore to another, or nil.
func (s *story) voyage(from, to board.Province, fleets []board.Province) []board.Location {
	type leg struct {
		at  board.Province
		way []board.Location
	}
	fleets = slices.Clone(fleets)
	for queue := []leg{{at: from}}; len(queue) > 0; queue = queue[1:] {
		here, near := queue[0], s.variant.Adjacent(queue[0].at)
		if here.way != nil && slices.Contains(near, to) {
			return here.way
		}
		fleets = slices.DeleteFunc(fleets, func(sea board.Province) bool {
			reached := slices.Contains(near, sea)
			if reached {
				queue = append(queue, leg{sea, append(slices.Clone(here.way), board.At(sea))})
			}
			return reached
		})
	}
	return nil
}

// fastMove draws a blocked move in two parts: as far as it got, and the rest as failed.
func (s *story) fastMove(from *visit, o played) *trail {
	course := o.Course
	if i := slices.IndexFunc(course, func(at board.Location) bool { return at.Province == o.stopped.Province }); i >= 0 {
		part := s.travel(fastMoving, from, o.stopped, true)
		part.via = course[:i]
		s.travel(fastMoving, part.to, o.To, false).via = course[i+1:]
		return part
	}
	t := s.travel(fastMoving, from, o.To, o.ok)
	t.via = course
	return t
}

// ferry draws an army's boarding and its landing, and returns the landing if there is one.
func (s *story) ferry(from *visit, o played, moves map[board.Province]*trail) *trail {
	carrier, landing := from, o.To
	if o.Kind == order.Embark {
		carrier, landing = s.onBoard[o.To.Province], board.At(o.Landing)
		if carrier == nil {
			return nil
		}
		from.state = movedOn
		s.trails = append(s.trails, &trail{stroke: moving, power: from.Power, from: from, to: carrier})
	}
	if landing.Province == board.Nowhere {
		return nil
	}
	if sailed := moves[carrier.Province]; sailed != nil && !sailed.failed {
		carrier = sailed.to
	}
	t := s.travel(moving, &visit{Unit: board.Unit{Power: from.Power, Kind: board.Army}}, landing, o.ok)
	t.from = carrier
	return t
}

// help draws a support or a convoy to whichever of some moves it is for.
func (s *story) help(from *visit, o played, moves ...*trail) {
	t := &trail{stroke: supportingMove, power: from.Power, from: from, to: toward(o.Other, o.To), failed: !o.ok}
	switch {
	case o.Kind == order.Convoy:
		t.stroke = convoying
	case o.To.Province == board.Nowhere:
		t.stroke, t.to = supportingHold, s.onBoard[o.Other.Province]
		if t.to == nil {
			t.to = toward(o.Other, o.Other.Location)
		}
	}
	for _, move := range moves {
		if move != nil && move.to.Province == o.To.Province {
			t.helps = move
		}
	}
	s.trails = append(s.trails, t)
}
