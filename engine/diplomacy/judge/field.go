package judge

import (
	"slices"
	"sync"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A field is the working state of one movement phase.
type field struct {
	*board.Variant
	rules    Rules
	results  []Result
	pieces   []piece
	moving   []*piece // those that attack
	helping  []*piece // those ordered to support or convoy
	departed []*piece // those that left before the moves
	at       []ref    // by the province that it starts in
	attacker []ref    // the first, by the province attacked
	solver
}

// fields saves the allocations of a phase, which would be most of its cost.
var fields = sync.Pool{New: func() any { return new(field) }}

func playMoves(c *checker, out *Outcome) {
	f := fields.Get().(*field)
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
		if r := &out.Results[i]; r.OK() {
			p := f.named(r.Order.Unit)
			if r.Stop = p.stop; !p.prevailed() {
				r.Reason = f.verdict(p)
			}
		}
	}
	f.results = nil
	fields.Put(f)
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
	f.pieces = slices.Grow(f.pieces[:0], 2*size)
	f.at, f.attacker = append(f.at[:0], make([]ref, size)...), append(f.attacker[:0], make([]ref, size)...)
	for u := range p.Units() {
		added := f.add(u)
		if f.at[u.Province] = added.ref; u.Laden() {
			couple(added, f.add(u.Passenger()))
		}
	}
}

func (f *field) add(u board.Unit) *piece {
	f.pieces = append(f.pieces, piece{})
	p := &f.pieces[len(f.pieces)-1]
	p.Unit, p.ref = u, ref(len(f.pieces))
	return p
}

// assign gives each piece its order, unless it has two.
func (f *field) assign(results []Result) {
	f.results = results
	for i := range results {
		if !results[i].OK() {
			continue
		}
		o := &results[i].Order
		switch p := f.named(o.Unit); {
		case p.voided():
		case p.given == 0:
			p.given, p.does, p.target = int32(i+1), o.Kind, o.To
		case !f.order(p).Equal(*o):
			p.cancel(Reason{Cause: Ambiguous})
		}
	}
}

// link ties each attack to its province, and each support and convoy to the piece that it helps.
func (f *field) link() {
	f.moving, f.helping, f.departed = f.moving[:0], f.helping[:0], f.departed[:0]
	for i := range f.pieces {
		p := &f.pieces[i]
		switch p.does {
		case order.Move:
			p.from, p.to = p.Province, p.target.Province
		case order.Support, order.Convoy:
			f.helping = append(f.helping, p)
		case order.OffBoard, order.Embark:
			p.absent, f.departed = true, append(f.departed, p)
		}
		if p.to != board.Nowhere {
			p.nextAttacker, f.attacker[p.to] = f.attacker[p.to], p.ref
			f.moving = append(f.moving, p)
		}
	}
	for _, p := range f.helping {
		switch other := f.named(f.order(p).Other); {
		case p.does == order.Support && takesSupport(other, p):
			p.helps, p.nextHelper, other.supporter = other.ref, other.supporter, p.ref
		case p.does == order.Convoy && other.does == order.Move && other.to == p.target.Province:
			p.helps, p.nextHelper, other.convoy = other.ref, other.convoy, p.ref
		}
	}
	for _, p := range f.moving {
		if p.Kind == board.Army && p.carrier == none {
			f.chooseWay(p)
		}
	}
}

// takesSupport reports whether p does just what supporter's order says.
func takesSupport(p, supporter *piece) bool {
	to := supporter.target
	switch {
	case p.to != to.Province || p.does == order.FastMove || p.carrier == supporter.ref:
		return false
	case to.Province == board.Nowhere:
		return !p.absent
	}
	return to.Coast == board.NoCoast || to == p.target
}

// chooseWay decides whether an army marches or is convoyed.
func (f *field) chooseWay(army *piece) {
	f.findRoutes(army)
	intended := f.order(army).ViaConvoy
	for fleet := range f.helpers(army.convoy) {
		intended = intended || fleet.Power == army.Power
		if f.Special.ArmyFleets != nil && fleet.Power == army.Power && army.ferry == none {
			army.ferry = fleet.ref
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
	var needed *board.ProvinceSet
	for fleet := range f.helpers(army.convoy) {
		if fleet.routed = x.direct(f.Variant, fleet.Province); !fleet.routed {
			if needed == nil {
				needed = x.routes(f.Variant, func(sea board.Province) bool { return f.convoying(sea, army) != nil })
			}
			fleet.routed = needed.Has(fleet.Province)
		}
		army.routed = army.routed || fleet.routed
	}
}
