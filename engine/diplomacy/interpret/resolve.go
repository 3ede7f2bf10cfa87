package interpret

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// resolve reads a statement against the position.
func (t *phaseReader) resolve(st *order.Statement, r *reading) {
	r.Entry = t.entry(st.Span)
	r.Source = r.index
	r.Unit = t.subject(st)
	kind := t.kind(st)
	switch {
	case st.Form == order.Garbled && kind != order.Build && kind != order.Remove:
		r.Void = &Reason{Cause: Unreadable}
	case st.Form == order.Overlong:
		r.Void = &Reason{Cause: LeftOver}
	case t.phase != board.Movement && kind != order.Build && t.wasDestroyed(st):
		r.Void = &Reason{Cause: Destroyed}
	case st.Verbless() && t.phase != board.Adjustments:
		r.Void = &Reason{Cause: NoOrder}
	case st.Form == order.Hedged, st.Choices != nil && t.phase != board.Retreats && st.Kind != order.Retreat:
		r.Void = &Reason{Cause: Hedged}
	case st.Literal && st.Mended:
		r.Void = &Reason{Cause: Miswritten}
	case kind == order.Waive:
		r.Order = order.Order{Kind: kind, Unit: board.Unit{Power: t.power}}
		if _, why := judge.Check(t.Position, t.rules, r.Order); why.Illegal() {
			r.Void = &Reason{Illegal: why}
		}
	case st.Choices != nil:
		t.firstLegal(st, r)
	default:
		t.choose(st, kind, r)
	}
}

// kind gives the sort of order that st is in this phase.
func (t *phaseReader) kind(st *order.Statement) order.Kind {
	switch {
	case st.Verbless() && t.phase == board.Adjustments:
		return t.adjustment(st)
	case st.Kind == order.OffBoard && t.phase != board.Movement, st.Kind == order.Retreat && !st.To.Given():
		return order.Disband
	}
	return st.Kind
}

// firstLegal takes the first legal choice of a retreat, and keeps the later ones out of print.
func (t *phaseReader) firstLegal(st *order.Statement, r *reading) {
	whole := *r
	var firstVoid reading
	for i, c := range st.Choices {
		*r = whole
		t.chooseRetreat(st, c, r)
		// A choice that could be two open provinces is not passed over for a later one.
		if r.Void == nil || r.Void.Cause == Ambiguous || r.Void.Illegal.Cause == judge.CoastNeeded {
			r.Text = t.words(order.Span{Start: st.Start, End: c.End})
			return
		}
		if i == 0 {
			firstVoid = *r
		}
	}
	*r = firstVoid
}

// chooseRetreat reads one of st's choices.
func (t *phaseReader) chooseRetreat(st *order.Statement, c order.Choice, r *reading) {
	choice := *st
	choice.Kind, choice.To, choice.Choices = order.Retreat, c.To, nil
	t.choose(&choice, t.kind(&choice), r)
}

// A statement has up to three names, which are kept in arrays in this order.
const (
	unitName  = iota
	otherName // the unit supported or convoyed
	destinationName
)

// A candidate is one meaning for each of a statement's names.
type candidate struct {
	picks [3]order.Match
	order order.Order
	void  *Reason
}

// rank puts the viable candidates first, and then those that stay closest to what was written.
func (c *candidate) rank() int {
	const worseThanAnyFit = 1 << 8
	looseness := int(c.picks[unitName].Fit + c.picks[otherName].Fit + c.picks[destinationName].Fit)
	if !c.viable() {
		looseness += worseThanAnyFit
	}
	return looseness
}

// viable reports whether the candidate could be what was meant: it is legal, or lacks only a coast.
func (c *candidate) viable() bool { return c.void == nil || c.void.Illegal.Cause == judge.CoastNeeded }

var noName = []order.Match{{}}

// choose tries every meaning of st's names, and takes the closest that is legal, if only one is.
func (t *phaseReader) choose(st *order.Statement, kind order.Kind, r *reading) {
	names := [3]*order.Name{&st.Unit.Name, &st.Other.Name, &st.To}
	meanings := [3][]order.Match{t.candidates(st.Unit, t.ownUnit), t.candidates(st.Other, t.UnitAt), st.To.Matches}
	if kind == order.Build {
		meanings[unitName] = st.Unit.Matches
	}
	for i, n := range names {
		if st.Literal {
			meanings[i] = slices.DeleteFunc(slices.Clone(meanings[i]), func(m order.Match) bool { return m.Fit.Guessed() })
		}
		if !n.Given() {
			meanings[i] = noName
		} else if len(meanings[i]) == 0 {
			r.Void, r.mark = t.unknown(*n), n.Span
			return
		}
	}
	var room [4]candidate // enough for most orders, and kept off the heap
	all := room[:0]
	for _, unit := range meanings[unitName] {
		for _, other := range meanings[otherName] {
			for _, to := range meanings[destinationName] {
				all = append(all, candidate{picks: [3]order.Match{unit, other, to}})
				t.try(st, kind, &all[len(all)-1])
			}
		}
	}
	if len(all) > 1 {
		slices.SortStableFunc(all, func(a, b candidate) int {
			return a.rank() - b.rank()
		})
	}
	t.takeBest(st, names, all, r)
}

// takeBest gives r the first of the sorted candidates, unless the next is as good.
func (t *phaseReader) takeBest(st *order.Statement, names [3]*order.Name, all []candidate, r *reading) {
	best := &all[0]
	r.Void = best.void
	r.meant = best.order
	if best.void == nil {
		r.Order, r.Unit = best.order, best.order.Subject()
	}
	tied := 1
	for tied < len(all) && all[tied].rank() == best.rank() {
		tied++
	}
	if tied == 1 {
		if best.void == nil {
			t.noteGuess(st, names, all, r)
		}
		return
	}
	slot := 0
	for best.picks[slot] == all[1].picks[slot] {
		slot++
	}
	r.Void = &Reason{Cause: Ambiguous, Name: t.words(names[slot].Span)}
	r.Order = order.Order{}
	r.mark = names[slot].Span
	if !best.viable() {
		r.Void.Cause = Hopeless
	} else if slot == unitName {
		r.Unit = order.Subject{}
	}
	for _, c := range all[:tied] {
		if p := c.picks[slot].Province; !slices.Contains(r.Void.Meanings, p) {
			r.Void.Meanings = append(r.Void.Meanings, p)
		}
	}
}

func (t *phaseReader) unknown(n order.Name) *Reason {
	switch {
	case n.Impassable:
		return &Reason{Cause: Impassable, Name: t.words(n.Span)}
	case n.Unknown:
		return &Reason{Cause: UnknownName, Name: t.words(n.Span)}
	}
	return &Reason{Cause: Miswritten}
}

// candidates narrows the meanings of a unit's name. If one of them holds such a unit, the order is
// for no other; and a name that plainly means one unit is not stretched to another of the same kind.
func (t *phaseReader) candidates(written order.WrittenUnit, unitAt func(board.Province) board.Unit) []order.Match {
	written.Matches = t.meaningsOf(written)
	if len(written.Matches) < 2 {
		return written.Matches
	}
	var fitting []order.Match
	for _, m := range written.Matches {
		u := unitAt(m.Province)
		kindFits := matches(written.Kind, u.Kind) || u.Laden()
		if !u.Exists() || !kindFits {
			continue
		}
		if written.Kind != board.NoKind && len(fitting) > 0 && fitting[0].Fit == order.Exact {
			break
		}
		fitting = append(fitting, m)
	}
	if fitting == nil {
		return written.Matches
	}
	return fitting
}

// meaningsOf gives the provinces that a unit's name may stand for. An order sent ahead is often not needed,
// so one that has the very code of a unit of the writer's is for that unit, even if only another could obey it.
func (t *phaseReader) meaningsOf(written order.WrittenUnit) []order.Match {
	sentAhead := t.moved && t.phase != board.Movement
	if !sentAhead || len(written.Matches) < 2 {
		return written.Matches
	}
	closest := written.Matches[0]
	if closest.Fit == order.Exact && t.hasHadUnit(written.Kind, closest.Province) {
		return written.Matches[:1]
	}
	return written.Matches
}

// hasHadUnit reports whether the power has such a unit in a province, or had one at the last moves or since.
func (t *phaseReader) hasHadUnit(kind board.UnitKind, p board.Province) bool {
	isIt := func(u board.Unit) bool {
		kindFits := matches(kind, u.Kind) || u.Laden()
		return u.Power == t.power && u.Province == p && kindFits
	}
	for _, past := range t.past {
		if slices.ContainsFunc(past.Happenings, func(h Happening) bool { return isIt(h.Unit) }) {
			return true
		}
	}
	return isIt(t.UnitAt(p))
}

// try makes the order that a candidate stands for, and checks it.
func (t *phaseReader) try(st *order.Statement, kind order.Kind, c *candidate) {
	o := order.Order{
		Kind:      kind,
		ViaConvoy: st.ViaConvoy,
		Unit:      unitOf(st.Unit, c.picks[unitName].Province),
		Other:     unitOf(st.Other, c.picks[otherName].Province),
		To:        board.Location{Province: c.picks[destinationName].Province, Coast: st.To.Coast},
	}
	o.Unit.Power = t.power
	supportsInPlace := kind == order.Support && o.To.Province == o.Other.Province
	if supportsInPlace && st.To.Matches[0].Province == st.Other.Matches[0].Province && !t.movesOnTheSpot(o.Other.Province) {
		o.To = board.Location{} // "S A War-War" is an old way to write a support to hold
	}
	if st.Route != nil || st.Landing.Given() {
		c.void = t.applyRoute(st, &o)
		if c.void != nil {
			return
		}
	}
	rules := t.rules
	rules.LetterRequired = rules.LetterRequired || st.Literal && st.Unit.Kind != board.NoKind
	var why judge.Reason
	c.order, why = judge.Check(t.Position, rules, o)
	if !why.Illegal() {
		return
	}
	c.void = &Reason{Illegal: why}
	// If only its unit letters are at fault, the corrected order is suggested to the GM.
	rules.LetterRequired = false
	c.order, why = judge.Check(t.Position, rules, o)
	if why.Illegal() {
		c.order = order.Order{}
	}
}

func unitOf(written order.WrittenUnit, p board.Province) board.Unit {
	u := board.Unit{Location: board.Location{Province: p, Coast: written.Coast}, Kind: written.Kind}
	if written.Laden {
		u.Aboard = 1
	}
	return u
}

// movesOnTheSpot reports whether the letter orders the unit in p to move to p. A support that echoes
// such an order is for that illegal move, and not for a hold.
func (t *phaseReader) movesOnTheSpot(p board.Province) bool {
	is := func(n *order.Name) bool { return len(n.Matches) > 0 && n.Matches[0].Province == p }
	for i := range t.script.Statements {
		if st := &t.script.Statements[i]; st.Kind == order.Move && is(&st.Unit.Name) && is(&st.To) {
			return true
		}
	}
	return false
}

// subject tells which unit st is for, in case it is void: of its meanings, the first that is the power's own.
func (t *phaseReader) subject(st *order.Statement) order.Subject {
	at := board.Nowhere
	for _, m := range t.candidates(st.Unit, t.ownUnit) {
		if at == board.Nowhere || !t.ownUnit(at).Exists() && t.ownUnit(m.Province).Exists() {
			at = m.Province
		}
	}
	return order.Subject{Province: at, Aboard: t.UnitAt(at).Laden() && st.Unit.Kind == board.Army}
}
