package draw

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A visit is one unit's stay in one place. A unit that moves has two: the one that it left, and the new one.
type visit struct {
	board.Unit
	state unitState
}

// An orderLine is an order that is drawn as a line.
type orderLine struct {
	kind     lineKind
	power    board.Power
	from, to *visit
	via      []board.Location // the places that it passes: a convoy's seas, or a Fast Move's course
	failed   bool
	helps    *orderLine // the move that is supported or convoyed, if it was ordered
}

// A history follows each unit through a turn.
//
// One map may show several phases: moves, retreats, builds, and the next moves. A line must end where its
// unit is drawn, but positions do not say which unit went where. So the history goes through the phases
// in order. Each successful move starts a new visit, and after each phase the visits are matched with the
// position, which reveals the units that were built, dislodged or lost.
type history struct {
	variant *board.Variant
	visits  []*visit
	lines   []*orderLine

	onBoard    map[board.Province]*visit // as the current phase began
	retreating map[board.Province]*visit // dislodged, as it began
	arrived    map[board.Province]*visit // during it
}

func follow(t Turn) *history {
	h := &history{variant: t.After.Variant}
	for _, phase := range t.phases {
		h.catchUp(phase.before, standing, movedOn)
		h.play(phase)
		fresh := standing
		if phase.before.Phase.Kind() == board.Adjustments {
			fresh = built
		}
		h.catchUp(phase.after, fresh, lost)
		for _, army := range phase.overboard {
			h.addVisit(army, lost)
		}
	}
	h.catchUp(t.After, standing, movedOn) // the GM may have amended it
	return h
}

// couldBe reports whether a visit, which may be nil, is still going on and is of such a unit.
func (v *visit) couldBe(u board.Unit) bool {
	if v == nil || v.state.gone() {
		return false
	}
	return v.Power == u.Power && v.Kind == u.Kind
}

func (h *history) addVisit(u board.Unit, state unitState) *visit {
	v := &visit{u, state}
	h.visits = append(h.visits, v)
	return v
}

// catchUp matches the visits with the units of a position. A unit that matches none starts a visit
// in the state fresh. A visit that matches no unit, and that no order has ended, takes the state missing.
func (h *history) catchUp(p *board.Position, fresh, missing unitState) {
	matched := map[*visit]bool{}
	match := func(u board.Unit, ifNew unitState, candidates ...*visit) *visit {
		for _, v := range candidates {
			if v.couldBe(u) && !matched[v] {
				v.Unit = u
				matched[v] = true
				return v
			}
		}
		v := h.addVisit(u, ifNew)
		matched[v] = true
		return v
	}
	onBoard := map[board.Province]*visit{}
	for u := range p.Units() {
		onBoard[u.Province] = match(u, fresh, h.arrived[u.Province], h.onBoard[u.Province])
	}
	retreating := map[board.Province]*visit{}
	for _, d := range p.Dislodged {
		v := match(d.Unit, dislodged, h.retreating[d.Province], h.onBoard[d.Province])
		v.state = dislodged
		retreating[d.Province] = v
	}
	for _, v := range h.visits {
		if !matched[v] && !v.state.gone() {
			v.state = missing
		}
	}
	h.onBoard = onBoard
	h.retreating = retreating
	h.arrived = map[board.Province]*visit{}
}

// play adds the lines of one phase. The moves go first, since other orders refer to them.
func (h *history) play(phase phase) {
	moves := h.playMoves(phase)
	landings := h.playLandings(phase, moves)
	for _, o := range phase.orders {
		from := h.onBoard[o.Unit.Province]
		if from != nil && (o.Kind == order.Support || o.Kind == order.Convoy) {
			h.supportOrConvoy(from, o, moves[o.Other.Province], landings[o.Other.Province])
		}
	}
}

// playMoves adds the moves and retreats, and returns the moves by where they start.
func (h *history) playMoves(phase phase) map[board.Province]*orderLine {
	moves := map[board.Province]*orderLine{}
	for _, o := range phase.orders {
		from := h.onBoard[o.Unit.Province]
		switch {
		case o.Kind == order.Retreat && h.retreating[o.Unit.Province] != nil:
			h.travel(retreating, h.retreating[o.Unit.Province], o.To, o.ok)
		case from == nil:
		case o.Kind == order.Move && !o.stoppedShort():
			moves[from.Province] = h.move(from, o, phase)
		case o.Kind == order.FastMove:
			moves[from.Province] = h.fastMove(from, o)
		case o.Kind == order.OffBoard && o.ok:
			from.state = offBoard
		}
	}
	return moves
}

// playLandings adds the orders of armies that board or leave a fleet, as some variants allow.
// It returns the landings by where the army starts, which may be aboard.
func (h *history) playLandings(phase phase, moves map[board.Province]*orderLine) map[board.Province]*orderLine {
	landings := map[board.Province]*orderLine{}
	for _, o := range phase.orders {
		if o.Kind == order.Move && o.stoppedShort() {
			// A convoy left its army aboard. Draw that as a boarding, and a landing that failed.
			o.Kind = order.Embark
			o.Landing = o.To.Province
			o.To = o.stopped
		}
		from := h.onBoard[o.Unit.Province]
		if from != nil && (o.Kind == order.Embark || o.Kind == order.Land) {
			landings[from.Province] = h.boardAndLand(from, o, moves)
		}
	}
	return landings
}

// destination returns a visit that never took place, for a line to end at. No unit is drawn for it.
func destination(u board.Unit, at board.Location) *visit {
	u.Location = at
	return &visit{u, movedOn}
}

// travel adds the line of a move or retreat. If that succeeded, it ends one visit and starts the next.
func (h *history) travel(kind lineKind, from *visit, to board.Location, ok bool) *orderLine {
	line := &orderLine{kind: kind, power: from.Power, from: from, to: destination(from.Unit, to), failed: !ok}
	h.lines = append(h.lines, line)
	if !ok {
		return line
	}
	line.to = h.addVisit(line.to.Unit, standing)
	h.arrived[to.Province] = line.to
	if kind == retreating {
		from.state = departed
		return line
	}
	line.to.state = min(from.state, built) // a unit built in this turn is still marked as new
	from.state = movedOn
	return line
}

// move adds a move. An army's line goes by way of the fleets that convoyed it, or tried to.
func (h *history) move(from *visit, o playedOrder, phase phase) *orderLine {
	line := h.travel(moving, from, o.To, o.ok)
	if from.Kind != board.Army {
		return line
	}
	var fleets []board.Province
	for _, c := range phase.orders {
		convoysIt := c.Kind == order.Convoy && c.Other.Province == from.Province && c.To.Province == o.To.Province
		if convoysIt && (c.ok || !o.ok) {
			fleets = append(fleets, c.Unit.Province)
		}
	}
	line.via = h.convoyRoute(from.Province, o.To.Province, fleets)
	return line
}

// convoyRoute returns the shortest chain of fleets from one shore to another, or nil.
func (h *history) convoyRoute(from, to board.Province, fleets []board.Province) []board.Location {
	type leg struct {
		at  board.Province
		way []board.Location
	}
	fleets = slices.Clone(fleets)
	for queue := []leg{{at: from}}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		near := h.variant.Adjacent(here.at)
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
func (h *history) fastMove(from *visit, o playedOrder) *orderLine {
	stop := slices.IndexFunc(o.Course, func(at board.Location) bool { return at.Province == o.stopped.Province })
	if stop < 0 {
		whole := h.travel(fastMoving, from, o.To, o.ok)
		whole.via = o.Course
		return whole
	}
	made := h.travel(fastMoving, from, o.stopped, true)
	made.via = o.Course[:stop]
	rest := h.travel(fastMoving, made.to, o.To, false)
	rest.via = o.Course[stop+1:]
	return made
}

// boardAndLand draws an army's boarding and its landing, and returns the landing if there is one.
func (h *history) boardAndLand(from *visit, o playedOrder, moves map[board.Province]*orderLine) *orderLine {
	carrier, landing := from, o.To
	if o.Kind == order.Embark {
		carrier, landing = h.onBoard[o.To.Province], board.At(o.Landing)
		if carrier == nil {
			return nil
		}
		from.state = movedOn
		h.lines = append(h.lines, &orderLine{kind: moving, power: from.Power, from: from, to: carrier})
	}
	if landing.Province == board.Nowhere {
		return nil
	}
	if sailed := moves[carrier.Province]; sailed != nil && !sailed.failed {
		carrier = sailed.to
	}
	line := h.travel(moving, &visit{Unit: board.Unit{Power: from.Power, Kind: board.Army}}, landing, o.ok)
	line.from = carrier
	return line
}

// supportOrConvoy draws a support or a convoy to whichever of some moves it is for.
func (h *history) supportOrConvoy(from *visit, o playedOrder, moves ...*orderLine) {
	line := &orderLine{kind: supportingMove, power: from.Power, from: from, to: destination(o.Other, o.To), failed: !o.ok}
	switch {
	case o.Kind == order.Convoy:
		line.kind = convoying
	case o.To.Province == board.Nowhere:
		line.kind = supportingHold
		line.to = h.onBoard[o.Other.Province]
		if line.to == nil {
			line.to = destination(o.Other, o.Other.Location)
		}
	}
	for _, move := range moves {
		if move != nil && move.to.Province == o.To.Province {
			line.helps = move
		}
	}
	h.lines = append(h.lines, line)
}
