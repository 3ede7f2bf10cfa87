package judge

import "jikai/engine/diplomacy/board"

// This file holds the rules of movement, written so that they work on partial knowledge: see solve.go.
// Each function asks only the questions that can change its answer. A needless one would look like a
// dependency, and could make a cycle where the rules have none.

// A strength is known to lie between least and most.
type strength struct{ least, most int16 }

var (
	noStrength = strength{}
	oneUnit    = strength{1, 1}
)

// either gives ifYes or ifNo, or a range that covers both while the answer is unknown.
func either(a answer, ifYes, ifNo strength) strength {
	switch a {
	case yes:
		return ifYes
	case no:
		return ifNo
	}
	return strength{min(ifYes.least, ifNo.least), max(ifYes.most, ifNo.most)}
}

func (s strength) beats(other strength) answer {
	switch {
	case s.least > other.most:
		return yes
	case s.most <= other.least:
		return no
	}
	return unknown
}

// evaluateMove decides an attack: it must beat the unit in its way, and every rival for the province.
func (m *movement) evaluateMove(p *piece) answer {
	soleAttacker := m.firstAttacker[p.to] == p.id && p.nextAttacker == noPiece
	if soleAttacker && m.occupant(p.to) == nil { // as most moves are
		return m.arrives(p)
	}
	headOn := m.headOn(p)
	if headOn == unknown {
		return unknown
	}
	attack := m.attackStrength(p, headOn == yes)
	result := yes
	waiting := len(m.waitingOn)
	contest := func(against strength) {
		wins := attack.beats(against)
		if wins != unknown {
			// The doubts about this opponent made no difference, so the move does not wait on them.
			m.waitingOn = m.waitingOn[:waiting]
		}
		waiting = len(m.waitingOn)
		result = both(result, wins)
	}
	contest(m.defendStrength(p, headOn == yes))
	for rival := range m.attackers(p.to) {
		if rival != p && result != no {
			contest(m.preventStrength(rival))
		}
	}
	return result
}

// withSupports is the strength of p with its uncut supports, less those given by one power.
func (m *movement) withSupports(p *piece, except board.Power) strength {
	total := oneUnit
	for supporter := range m.helpers(p.firstSupporter) {
		if supporter.Power != except {
			given := either(m.supportHolds(supporter), oneUnit, noStrength)
			total = strength{total.least + given.least, total.most + given.most}
		}
	}
	return total
}

// attackStrength is the strength of p's move. No power dislodges its own unit, or helps another to, so
// an attack may be weaker if the unit in its way stays than if it leaves.
func (m *movement) attackStrength(p *piece, headOn bool) strength {
	arrives := m.arrives(p)
	if arrives == no {
		return noStrength
	}
	total := m.withSupports(p, board.Nobody)
	if defender := m.occupant(p.to); defender != nil {
		ifItStays := noStrength
		if defender.Power != p.Power {
			ifItStays = m.withSupports(p, defender.Power)
		}
		sameEitherWay := ifItStays == total && total.least == total.most
		if headOn {
			total = ifItStays
		} else if !sameEitherWay {
			total = either(m.leaves(defender), total, ifItStays)
		}
	}
	return either(arrives, total, noStrength)
}

// defendStrength is the strength with which the unit in p's way meets it.
func (m *movement) defendStrength(p *piece, headOn bool) strength {
	switch defender := m.occupant(p.to); {
	case defender == nil:
		return noStrength
	case headOn || !defender.attacks():
		return m.withSupports(defender, board.Nobody)
	default: // the supports of a move elsewhere are no help at home
		return either(m.leaves(defender), noStrength, oneUnit)
	}
}

// preventStrength is the strength with which p keeps others out of its target. A unit that loses head
// on has none.
func (m *movement) preventStrength(p *piece) strength {
	arrives := m.arrives(p)
	if arrives == no {
		return noStrength
	}
	total := m.withSupports(p, board.Nobody)
	if headOn := m.headOn(p); headOn != no {
		ifHeadOn := either(m.moveSucceeds(m.oncoming(p)), noStrength, total)
		total = either(headOn, ifHeadOn, total)
	}
	return either(arrives, total, noStrength)
}

// headOn says whether p and the unit in its target move against each other. If either goes by sea,
// they pass without meeting.
func (m *movement) headOn(p *piece) answer {
	other := m.oncoming(p)
	if other == nil {
		return no
	}
	return both(not(m.goesBySea(p)), not(m.goesBySea(other)))
}

// goesBySea says whether p's attack, if it is made at all, is made from the sea.
func (m *movement) goesBySea(p *piece) answer {
	if p.byConvoy && p.mayMarch {
		return m.getsAcross(p)
	}
	return answerOf(p.needsCrossing())
}

// arrives says whether p's attack gets as far as its target.
func (m *movement) arrives(p *piece) answer {
	onlyByConvoy := p.byConvoy && !p.mayMarch
	if onlyByConvoy || p.isAboard() {
		return m.getsAcross(p)
	}
	return yes
}

// leaves says whether p gets out of its province, by moving or by being taken aboard its ferry.
func (m *movement) leaves(p *piece) answer {
	if !p.attacks() {
		return no
	}
	if p.ferry == noPiece {
		return m.moveSucceeds(p)
	}
	ferried := m.ferried(p)
	if ferried == yes {
		return yes
	}
	if moves := m.moveSucceeds(p); moves != no {
		return moves
	}
	return ferried
}

// dislodged says whether a unit that stays put is driven out.
func (m *movement) dislodged(p *piece) answer {
	result := no
	for attacker := range m.attackers(p.Province) {
		switch m.moveSucceeds(attacker) {
		case yes:
			return yes
		case unknown:
			result = unknown
		}
	}
	return result
}

// evaluateCrossing decides whether an army's convoy holds, or the fleet that it is aboard brings it to the shore.
func (m *movement) evaluateCrossing(army *piece) answer {
	switch carrier := m.piece(army.carrier); {
	case carrier != nil && carrier.attacks():
		return m.moveSucceeds(carrier)
	case carrier != nil:
		return yes
	case !army.onRoute:
		return no
	}
	var surelySafe, perhapsSafe board.ProvinceSet
	allSafe := yes
	for fleet := range m.helpers(army.firstConvoyer) {
		if !fleet.onRoute {
			continue
		}
		switch m.dislodged(fleet) {
		case no:
			surelySafe.Add(fleet.Province)
			perhapsSafe.Add(fleet.Province)
		case unknown:
			perhapsSafe.Add(fleet.Province)
			allSafe = both(allSafe, unknown)
		case yes:
			allSafe = no
		}
	}
	x := crossing{army.from, army.to}
	switch {
	case allSafe == yes || m.rules.EveryRouteNeeded:
		return allSafe
	case x.linked(m.Variant, surelySafe.Has):
		return yes
	case x.linked(m.Variant, perhapsSafe.Has):
		return unknown
	}
	return no
}

// evaluateSupport decides whether a support holds: it does unless some attack cuts it.
func (m *movement) evaluateSupport(supporter *piece) answer {
	result := yes
	for attacker := range m.attackers(supporter.Province) {
		switch m.cuts(attacker, supporter) {
		case yes:
			return no
		case unknown:
			result = unknown
		}
	}
	return result
}

// cuts says whether an attack on a supporter cuts its support.
func (m *movement) cuts(attacker, supporter *piece) answer {
	if attacker.Power == supporter.Power {
		return no
	}
	supportedInto := m.piece(supporter.helps).to
	if m.rules.ConvoySparesSupport && attacker.byConvoy {
		if fleet := m.convoyingFleet(supportedInto, attacker); fleet != nil && fleet.onRoute {
			return no
		}
	}
	// The unit that a support is aimed at can cut it only by dislodging the supporter.
	if attacker.from == supportedInto {
		return m.moveSucceeds(attacker)
	}
	return m.arrives(attacker)
}
