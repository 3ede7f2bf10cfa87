package judge

import "jikai/engine/diplomacy/board"

// A strength is known to lie between least and most.
type strength struct{ least, most int16 }

// either gives a if t holds, b if it does not, and a span of both while it is unknown.
func either(t truth, a, b strength) strength {
	switch t {
	case yes:
		return a
	case no:
		return b
	}
	return strength{min(a.least, b.least), max(a.most, b.most)}
}

func (s strength) beats(other strength) truth {
	switch {
	case s.least > other.most:
		return yes
	case s.most <= other.least:
		return no
	}
	return unknown
}

var (
	nothing = strength{}
	alone   = strength{1, 1}
)

// weighMove decides an attack: it must beat the unit in its way, and every rival for the province.
func (f *field) weighMove(p *piece) truth {
	if f.occupant(p.to) == nil && f.attacker[p.to] == p.ref && p.nextAttacker == none {
		return f.arrives(p) // unopposed, as most moves are
	}
	headOn := f.headOn(p)
	if headOn == unknown {
		return unknown
	}
	attack := f.attack(p, headOn == yes)
	verdict := yes
	// A contest that is settled either way holds nothing up, so its doubts are forgotten.
	waiting := len(f.waits)
	contest := func(against strength) {
		switch t := attack.beats(against); {
		case t != unknown:
			f.waits = f.waits[:waiting]
			if t == no {
				verdict = no
			}
		case verdict == yes:
			verdict = unknown
		}
		waiting = len(f.waits)
	}
	contest(f.resistance(p, headOn == yes))
	for rival := range f.attackers(p.to) {
		if rival != p && verdict != no {
			contest(f.prevention(rival))
		}
	}
	return verdict
}

// backed is the strength of p with its uncut supports, less those given by one power.
func (f *field) backed(p *piece, less board.Power) strength {
	total := alone
	for s := range f.helpers(p.supporter) {
		if s.Power != less {
			given := either(f.stands(s), alone, nothing)
			total = strength{total.least + given.least, total.most + given.most}
		}
	}
	return total
}

// attack is the strength of p's move. No power dislodges its own unit, or helps to.
func (f *field) attack(p *piece, headOn bool) strength {
	arrives := f.arrives(p)
	if arrives == no {
		return nothing
	}
	total := f.backed(p, board.Nobody)
	if defender := f.occupant(p.to); defender != nil {
		held := nothing
		if defender.Power != p.Power {
			held = f.backed(p, defender.Power)
		}
		if headOn {
			total = held
		} else if held != total || held.least != held.most {
			total = either(f.leaves(defender), total, held)
		}
	}
	return either(arrives, total, nothing)
}

// resistance is the strength with which the unit in p's way meets it.
func (f *field) resistance(p *piece, headOn bool) strength {
	switch defender := f.occupant(p.to); {
	case defender == nil:
		return nothing
	case headOn || defender.to == board.Nowhere:
		return f.backed(defender, board.Nobody)
	default:
		return either(f.leaves(defender), nothing, alone)
	}
}

// prevention is the strength with which p keeps others out of its target. A unit that loses head
// on has none.
func (f *field) prevention(p *piece) strength {
	arrives := f.arrives(p)
	if arrives == no {
		return nothing
	}
	total := f.backed(p, board.Nobody)
	if headOn := f.headOn(p); headOn != no {
		total = either(headOn, either(f.moves(f.opposite(p)), nothing, total), total)
	}
	return either(arrives, total, nothing)
}

// headOn says whether p and the unit in its target march against each other.
func (f *field) headOn(p *piece) truth {
	other := f.opposite(p)
	if other == nil {
		return no
	}
	mine, theirs := f.sails(p), f.sails(other)
	switch {
	case mine == yes || theirs == yes:
		return no
	case mine == no && theirs == no:
		return yes
	}
	return unknown
}

// sails says whether p's attack is made from the sea, or not at all.
func (f *field) sails(p *piece) truth {
	if p.byConvoy && p.mayMarch {
		return f.crosses(p)
	}
	return known(p.byConvoy || p.carrier != none)
}

// arrives says whether p's attack gets as far as its target.
func (f *field) arrives(p *piece) truth {
	if p.byConvoy && !p.mayMarch || p.carrier != none {
		return f.crosses(p)
	}
	return yes
}

// leaves says whether p's province is rid of it.
func (f *field) leaves(p *piece) truth {
	if p.to == board.Nowhere {
		return no
	}
	if p.ferry == none {
		return f.moves(p)
	}
	ferried := f.ferried(p)
	if ferried == yes {
		return yes
	}
	if moves := f.moves(p); moves != no {
		return moves
	}
	return ferried
}

// dislodged says whether a unit that stays put is driven out.
func (f *field) dislodged(p *piece) truth {
	verdict := no
	for attacker := range f.attackers(p.Province) {
		switch f.moves(attacker) {
		case yes:
			return yes
		case unknown:
			verdict = unknown
		}
	}
	return verdict
}

// weighCrossing decides whether an army's convoy holds, or its carrier brings it to the shore.
func (f *field) weighCrossing(army *piece) truth {
	switch carrier := f.piece(army.carrier); {
	case carrier != nil && carrier.to != board.Nowhere:
		return f.moves(carrier)
	case carrier != nil:
		return yes
	case !army.routed:
		return no
	}
	var safe, afloat board.ProvinceSet
	verdict := yes
	for fleet := range f.helpers(army.convoy) {
		if !fleet.routed {
			continue
		}
		switch f.dislodged(fleet) {
		case no:
			safe.Add(fleet.Province)
			afloat.Add(fleet.Province)
		case unknown:
			afloat.Add(fleet.Province)
			if verdict == yes {
				verdict = unknown
			}
		case yes:
			verdict = no
		}
	}
	x := crossing{army.from, army.to}
	switch {
	case verdict == yes || f.rules.EveryRouteNeeded:
		return verdict
	case x.linked(f.Variant, safe.Has):
		return yes
	case x.linked(f.Variant, afloat.Has):
		return unknown
	}
	return no
}

// weighSupport decides whether a support stands.
func (f *field) weighSupport(s *piece) truth {
	verdict := yes
	for attacker := range f.attackers(s.Province) {
		switch f.cuts(attacker, s) {
		case yes:
			return no
		case unknown:
			verdict = unknown
		}
	}
	return verdict
}

// cuts says whether an attack on a supporter cuts its support.
func (f *field) cuts(attacker, s *piece) truth {
	into := f.piece(s.helps).to
	if attacker.Power == s.Power {
		return no
	}
	if fleet := f.convoying(into, attacker); f.rules.ConvoySparesSupport && attacker.byConvoy && fleet != nil && fleet.routed {
		return no
	}
	if attacker.from == into {
		return f.moves(attacker)
	}
	return f.arrives(attacker)
}
