package judge

import (
	"slices"
	"sync"

	"jikai/engine/board"
	"jikai/engine/order"
)

// A piece is a unit, with its part in one movement phase.
type piece struct {
	board.Unit
	order *order.Order // nil if it has no legal order
	void  *Reason      // why its order failed, where that is not a matter of strength
	stop  board.Location

	absent   bool           // it left its province before the moves, by boarding or Off the Board
	from, to board.Province // of its attack; to is Nowhere if it makes none
	byConvoy bool
	mayMarch bool // it goes by land if its convoy is broken
	routed   bool // an army's convoy is ordered all the way; a fleet is needed in that convoy
	paradox  bool

	helps                *piece // the piece that it supports or convoys, if that one is so ordered
	supporters, convoys  *piece // lists, through nextHelper
	nextHelper           *piece
	nextArrival          *piece
	carrier, passenger   *piece // the two halves of an Army/Fleet
	ferry                *piece // its own fleet, which keeps it aboard if its convoy cannot land
	move, route, support decision
}

// ordered reports whether p has an order of the given kind.
func (p *piece) ordered(kind order.Kind) bool { return p.order != nil && p.order.Kind == kind }

// cancel leaves p with no order.
func (p *piece) cancel(why *Reason) { p.order, p.void = nil, why }

// A field is the working state of one movement phase.
type field struct {
	*board.Variant
	rules    Rules
	pieces   []piece
	movers   []*piece // those that attack
	helpers  []*piece // those ordered to support or convoy
	at       []*piece // by the province that it starts in
	arrivals []*piece // by the province attacked: lists, through nextArrival
	solver
}

// fields saves the allocations of a phase, which would be most of its cost.
var fields = sync.Pool{New: func() any { return new(field) }}

func playMoves(c *checker, out *Outcome) {
	f := fields.Get().(*field)
	defer fields.Put(f)
	f.resolve(c, out.Results)
	f.moveUnits(out)
	if f.Special.FastMoves != nil {
		f.playFastMoves(c.Position, out)
	}
	if f.Special.ArmyFleets != nil {
		f.settlePassengers(out)
	}
	f.offerRetreats(out)
	for i := range out.Results {
		if r := &out.Results[i]; !r.Reason.Illegal() {
			p := f.named(r.Order.Unit)
			if r.Stop = p.stop; !p.prevailed() {
				r.Reason = f.verdict(p)
			}
		}
	}
}

// resolve decides the standard orders.
func (f *field) resolve(c *checker, results []Result) {
	f.setUp(c.Position, c.rules)
	f.assign(results)
	if f.Special.ArmyFleets != nil {
		f.embark(c)
	}
	f.link()
	f.solve()
}

func (f *field) setUp(p *board.Position, rules Rules) {
	size := p.Variant.ProvinceCount() + 1
	f.Variant, f.rules, f.solver = p.Variant, rules, solver{}
	// Room for a passenger in every space means that the pieces never move in memory.
	clear(f.pieces)
	f.pieces = slices.Grow(f.pieces[:0], 2*size)
	f.at, f.arrivals = slices.Grow(f.at[:0], size)[:size], slices.Grow(f.arrivals[:0], size)[:size]
	clear(f.at)
	clear(f.arrivals)
	for u := range p.Units() {
		f.at[u.Province] = f.add(u)
		if u.Laden() {
			couple(f.at[u.Province], f.add(u.Passenger()))
		}
	}
}

func (f *field) add(u board.Unit) *piece {
	f.pieces = f.pieces[:len(f.pieces)+1]
	p := &f.pieces[len(f.pieces)-1]
	p.Unit = u
	return p
}

// named returns the piece of a completed unit, which may be an army aboard.
func (f *field) named(u board.Unit) *piece {
	p := f.at[u.Province]
	if p.Kind != u.Kind {
		return p.passenger
	}
	return p
}

// occupant returns the piece that is in a province as the moves begin, or nil.
func (f *field) occupant(province board.Province) *piece {
	if p := f.at[province]; p != nil && !p.absent {
		return p
	}
	return nil
}

func (f *field) assign(results []Result) {
	for i := range results {
		if results[i].Reason.Illegal() {
			continue
		}
		o := &results[i].Order
		switch p := f.named(o.Unit); {
		case p.void != nil:
		case p.order == nil:
			p.order = o
		case !p.order.Equal(*o):
			p.cancel(&Reason{Cause: Ambiguous})
		}
	}
}

// link ties each attack to its province, and each support and convoy to the piece that it helps.
func (f *field) link() {
	f.movers, f.helpers = f.movers[:0], f.helpers[:0]
	for i := range f.pieces {
		p := &f.pieces[i]
		if p.order == nil {
			continue
		}
		switch p.order.Kind {
		case order.Move:
			p.from, p.to = p.Province, p.order.To.Province
		case order.Support, order.Convoy:
			f.helpers = append(f.helpers, p)
		case order.OffBoard:
			p.absent = true
		}
		if p.to != board.Nowhere {
			p.nextArrival, f.arrivals[p.to] = f.arrivals[p.to], p
			f.movers = append(f.movers, p)
		}
	}
	for _, p := range f.helpers {
		switch other := f.named(p.order.Other); {
		case p.order.Kind == order.Support && takesSupport(other, p):
			p.helps, p.nextHelper, other.supporters = other, other.supporters, p
		case p.order.Kind == order.Convoy && other.ordered(order.Move) && other.to == p.order.To.Province:
			p.helps, p.nextHelper, other.convoys = other, other.convoys, p
		}
	}
	for _, p := range f.movers {
		if p.Kind == board.Army && p.carrier == nil {
			f.chooseWay(p)
		}
	}
}

// takesSupport reports whether p does just what supporter's order says.
func takesSupport(p, supporter *piece) bool {
	to := supporter.order.To
	switch {
	case p.to != to.Province || p.ordered(order.FastMove) || p.carrier == supporter:
		return false
	case to.Province == board.Nowhere:
		return !p.absent
	}
	return to.Coast == board.NoCoast || to == p.order.To
}

// chooseWay decides whether an army marches or is convoyed.
func (f *field) chooseWay(army *piece) {
	f.findRoutes(army)
	intended := army.order.ViaConvoy
	for fleet := army.convoys; fleet != nil; fleet = fleet.nextHelper {
		intended = intended || fleet.Power == army.Power
		if f.Special.ArmyFleets != nil && fleet.Power == army.Power && army.ferry == nil {
			army.ferry = fleet
		}
	}
	switch {
	case !f.Reaches(army.Unit, army.to):
		army.byConvoy = true
	case f.rules.Neighbors == OnlyToSwap:
		army.byConvoy = army.routed && f.opposite(army) != nil
		army.mayMarch = true
	default:
		army.byConvoy = intended || f.rules.Neighbors == EvenUnwanted && army.routed
	}
}

// findRoutes marks the fleets that an army's convoy needs, of those ordered to carry it.
func (f *field) findRoutes(army *piece) {
	x := crossing{army.from, army.to}
	var needed *provinceSet
	for fleet := army.convoys; fleet != nil; fleet = fleet.nextHelper {
		if fleet.routed = x.direct(f.Variant, fleet.Province); !fleet.routed {
			if needed == nil {
				needed = x.routes(f.Variant, func(sea board.Province) bool { return f.convoying(sea, army) != nil })
			}
			fleet.routed = needed.has(fleet.Province)
		}
		army.routed = army.routed || fleet.routed
	}
}

// convoying returns the fleet in a sea if it is ordered to carry the army, or nil.
func (f *field) convoying(sea board.Province, army *piece) *piece {
	if p := f.at[sea]; p != nil && p.helps == army && p.ordered(order.Convoy) {
		return p
	}
	return nil
}

// opposite returns the piece that is ordered to p's province from p's target, or nil.
func (f *field) opposite(p *piece) *piece {
	if other := f.occupant(p.to); other != nil && other.to == p.Province && !p.absent {
		return other
	}
	return nil
}
