package judge

import (
	"slices"
	"sync"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// A movement is the working state of one movement phase.
type movement struct {
	*board.Variant
	rules   Rules
	results []Result
	pieces  []piece

	moving   []*piece // those that attack
	helping  []*piece // those ordered to support or convoy
	departed []*piece // those that left before the moves

	startsIn      []pieceID // by province
	firstAttacker []pieceID // by the province attacked

	solver
}

// movements saves the allocations of a phase, which would be most of its cost.
var movements = sync.Pool{New: func() any { return new(movement) }}

func playMoves(c *checker, out *Outcome) {
	m := movements.Get().(*movement)
	m.resolve(c, out.Results)
	m.moveUnits(out)
	if m.Special.FastMoves != nil {
		m.playFastMoves(c.Position, out)
	}
	if m.Special.ArmyFleets != nil {
		m.settlePassengers(out)
	}
	m.offerRetreats(out)
	m.explainResults()
	m.results = nil
	movements.Put(m)
}

// resolve decides the moves, supports and convoys.
func (m *movement) resolve(c *checker, results []Result) {
	m.setUp(c.Position, c.rules)
	m.assignOrders(results)
	if m.Special.ArmyFleets != nil {
		m.embark(c)
	}
	m.linkAttacks()
	m.linkHelpers()
	for _, p := range m.moving {
		if p.Kind == board.Army && !p.isAboard() {
			m.chooseLandOrSea(p)
		}
	}
	m.solve()
}

// setUp clears what the last phase left, and makes a piece for each unit.
func (m *movement) setUp(p *board.Position, rules Rules) {
	m.Variant = p.Variant
	m.rules = rules
	m.solver = solver{}
	size := p.Variant.ProvinceCount() + 1
	// With room for a passenger in every space, append never moves the pieces, so pointers to them stay good.
	m.pieces = slices.Grow(m.pieces[:0], 2*size)
	m.startsIn = append(m.startsIn[:0], make([]pieceID, size)...)
	m.firstAttacker = append(m.firstAttacker[:0], make([]pieceID, size)...)
	for u := range p.Units() {
		added := m.addPiece(u)
		m.startsIn[u.Province] = added.id
		if u.Laden() {
			putAboard(added, m.addPiece(u.Passenger()))
		}
	}
}

func (m *movement) addPiece(u board.Unit) *piece {
	m.pieces = append(m.pieces, piece{})
	p := &m.pieces[len(m.pieces)-1]
	p.Unit = u
	p.id = pieceID(len(m.pieces))
	return p
}

// assignOrders gives each piece its legal order. One that has two different orders is left with none.
func (m *movement) assignOrders(results []Result) {
	m.results = results
	for i := range results {
		if !results[i].OK() {
			continue
		}
		o := &results[i].Order
		switch p := m.pieceOf(o.Unit); {
		case p.hasFailed(): // it has had two already
		case p.orderNumber == 0:
			p.orderNumber = int32(i + 1)
			p.action = o.Kind
			p.target = o.To
		case !m.order(p).Equal(*o):
			p.cancel(Reason{Cause: Ambiguous})
		}
	}
}

// linkAttacks sorts the pieces by what they do, and ties each attack to its province.
func (m *movement) linkAttacks() {
	m.moving = m.moving[:0]
	m.helping = m.helping[:0]
	m.departed = m.departed[:0]
	for i := range m.pieces {
		p := &m.pieces[i]
		switch p.action {
		case order.Move:
			p.from, p.to = p.Province, p.target.Province
		case order.Support, order.Convoy:
			m.helping = append(m.helping, p)
		case order.OffBoard, order.Embark:
			p.absent = true
			m.departed = append(m.departed, p)
		}
		if p.attacks() {
			p.nextAttacker = m.firstAttacker[p.to]
			m.firstAttacker[p.to] = p.id
			m.moving = append(m.moving, p)
		}
	}
}

// linkHelpers ties each support and convoy to the piece that it helps, if that piece is ordered to match.
func (m *movement) linkHelpers() {
	for _, p := range m.helping {
		switch other := m.pieceOf(m.order(p).Other); {
		case p.action == order.Support && takesSupport(other, p):
			p.helps = other.id
			p.nextHelper = other.firstSupporter
			other.firstSupporter = p.id
		case p.action == order.Convoy && other.action == order.Move && other.to == p.target.Province:
			p.helps = other.id
			p.nextHelper = other.firstConvoyer
			other.firstConvoyer = p.id
		}
	}
}

// takesSupport reports whether p does just what supporter's order says.
func takesSupport(p, supporter *piece) bool {
	to := supporter.target
	switch {
	case p.to != to.Province:
		return false
	case p.action == order.FastMove || p.carrier == supporter.id: // neither can be supported
		return false
	case to.Province == board.Nowhere: // a support to hold
		return !p.absent
	}
	return to.Coast == board.NoCoast || to == p.target
}

// chooseLandOrSea decides whether an army marches or is convoyed. There is a choice only if it borders
// its target, and then the rulebooks differ.
func (m *movement) chooseLandOrSea(army *piece) {
	m.markRoute(army)
	intended := m.order(army).ViaConvoy
	for fleet := range m.helpers(army.firstConvoyer) {
		if fleet.Power != army.Power {
			continue
		}
		intended = true
		if m.Special.ArmyFleets != nil && army.ferry == noPiece {
			army.ferry = fleet.id
		}
	}
	switch {
	case !m.Reaches(army.Unit, army.to):
		army.byConvoy = true
	case m.rules.Neighbors == OnlyToSwap:
		army.byConvoy = army.onRoute && m.oncoming(army) != nil
		army.mayMarch = true
	default:
		unwanted := m.rules.Neighbors == EvenUnwanted && army.onRoute
		army.byConvoy = intended || unwanted
	}
}

// markRoute marks the fleets that an army's convoy needs, of those ordered to carry it.
func (m *movement) markRoute(army *piece) {
	x := crossing{army.from, army.to}
	var needed *board.ProvinceSet // searched for only if some fleet cannot carry the army alone
	for fleet := range m.helpers(army.firstConvoyer) {
		fleet.onRoute = x.direct(m.Variant, fleet.Province)
		if !fleet.onRoute {
			if needed == nil {
				needed = x.neededSeas(m.Variant, func(sea board.Province) bool { return m.convoyingFleet(sea, army) != nil })
			}
			fleet.onRoute = needed.Has(fleet.Province)
		}
		army.onRoute = army.onRoute || fleet.onRoute
	}
}
