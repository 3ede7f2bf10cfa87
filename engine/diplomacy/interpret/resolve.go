package interpret

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// resolve reads a statement against the position.
func (t *turn) resolve(st *order.Statement, r *reading) {
	r.Entry = t.entry(st.Span)
	for _, m := range t.candidates(st.Unit, t.own) {
		if r.Unit.Province == board.Nowhere || !t.own(r.Unit.Province).Exists() && t.own(m.Province).Exists() {
			r.Unit.Province = m.Province
		}
	}
	r.Unit.Aboard = t.UnitAt(r.Unit.Province).Laden() && st.Unit.Kind == board.Army
	kind := t.kind(st)
	switch {
	case st.Form == order.Garbled && kind != order.Build && kind != order.Remove:
		r.Void = &Reason{Cause: Unreadable}
	case bare(st) && t.phase != board.Adjustments:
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
func (t *turn) kind(st *order.Statement) order.Kind {
	switch {
	case bare(st) && t.phase == board.Adjustments:
		return t.adjustment(st)
	case st.Kind == order.OffBoard && t.phase != board.Movement, st.Kind == order.Retreat && !st.To.Given():
		return order.Disband
	}
	return st.Kind
}

// firstLegal takes the first legal choice of a retreat, and keeps the later ones out of print.
func (t *turn) firstLegal(st *order.Statement, r *reading) {
	whole := *r
	var firstVoid reading
	for i, c := range st.Choices {
		choice := *st
		choice.Kind, choice.To, choice.Choices = order.Retreat, c.To, nil
		*r = whole
		t.choose(&choice, t.kind(&choice), r)
		// A choice that could be two open provinces is not passed over for a later one.
		if r.Void == nil || r.Void.Cause == Ambiguous || r.Void.Illegal.Cause == judge.CoastNeeded {
			r.Text = order.Span{Start: st.Start, End: c.End}.In(t.text.Value)
			return
		}
		if i == 0 {
			firstVoid = *r
		}
	}
	*r = firstVoid
}

// A candidate is one meaning for each of a statement's names.
type candidate struct {
	picks [3]order.Match // the unit, the other unit and the destination
	order order.Order
	void  *Reason
}

// rank puts the viable candidates first, and then those that stay closest to what was written.
func (c *candidate) rank() int {
	looseness := int(c.picks[0].Fit + c.picks[1].Fit + c.picks[2].Fit)
	if !c.viable() {
		looseness += 1 << 8
	}
	return looseness
}

// viable reports whether the candidate could be what was meant: it is legal, or lacks only a coast.
func (c *candidate) viable() bool { return c.void == nil || c.void.Illegal.Cause == judge.CoastNeeded }

var noName = []order.Match{{}}

// choose tries every meaning of st's names, and takes the closest that is legal, if only one is.
func (t *turn) choose(st *order.Statement, kind order.Kind, r *reading) {
	names := [3]*order.Name{&st.Unit.Name, &st.Other.Name, &st.To}
	meanings := [3][]order.Match{t.candidates(st.Unit, t.own), t.candidates(st.Other, t.UnitAt), st.To.Matches}
	if kind == order.Build {
		meanings[0] = st.Unit.Matches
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
	var room [4]candidate
	all := room[:0]
	for _, unit := range meanings[0] {
		for _, other := range meanings[1] {
			for _, to := range meanings[2] {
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
	t.settle(st, names, all, r)
}

// settle gives r the first of the sorted candidates, unless the next is as good.
func (t *turn) settle(st *order.Statement, names [3]*order.Name, all []candidate, r *reading) {
	best := &all[0]
	r.Void = best.void
	if r.meant = best.order; best.void == nil {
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
	r.Void, r.Order, r.mark = &Reason{Cause: Ambiguous, Name: names[slot].In(t.text.Value)}, order.Order{}, names[slot].Span
	if !best.viable() {
		r.Void.Cause = Hopeless
	} else if slot == 0 {
		r.Unit = order.Subject{}
	}
	for _, c := range all[:tied] {
		if p := c.picks[slot].Province; !slices.Contains(r.Void.Meanings, p) {
			r.Void.Meanings = append(r.Void.Meanings, p)
		}
	}
}

func (t *turn) unknown(n order.Name) *Reason {
	switch {
	case n.Impassable:
		return &Reason{Cause: Impassable, Name: n.In(t.text.Value)}
	case n.Unknown:
		return &Reason{Cause: UnknownName, Name: n.In(t.text.Value)}
	}
	return &Reason{Cause: Miswritten}
}

// candidates narrows the meanings of a unit's name. If one of them holds such a unit, the order is
// for no other; and a name that plainly means one unit is not stretched to another of the same kind.
func (t *turn) candidates(written order.Piece, unitAt func(board.Province) board.Unit) []order.Match {
	if len(written.Matches) < 2 {
		return written.Matches
	}
	var fitting []order.Match
	for _, m := range written.Matches {
		u := unitAt(m.Province)
		if !u.Exists() || written.Kind != board.NoKind && written.Kind != u.Kind && !u.Laden() {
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

// try makes the order that a candidate stands for, and checks it.
func (t *turn) try(st *order.Statement, kind order.Kind, c *candidate) {
	o := order.Order{
		Kind: kind, ViaConvoy: st.ViaConvoy,
		Unit: unitOf(st.Unit, c.picks[0].Province), Other: unitOf(st.Other, c.picks[1].Province),
		To: board.Location{Province: c.picks[2].Province, Coast: st.To.Coast},
	}
	o.Unit.Power = t.power
	if kind == order.Support && o.To.Province == o.Other.Province && st.To.Matches[0].Province == st.Other.Matches[0].Province && !t.movesOnTheSpot(o.Other.Province) {
		o.To = board.Location{} // "S A War-War" is an old way to write a support to hold
	}
	if st.Route != nil || st.Landing.Given() {
		if c.void = t.follow(st, &o); c.void != nil {
			return
		}
	}
	rules := t.rules
	rules.LetterRequired = rules.LetterRequired || st.Literal && st.Unit.Kind != board.NoKind
	var why judge.Reason
	if c.order, why = judge.Check(t.Position, rules, o); why.Illegal() {
		c.void = &Reason{Illegal: why}
		// The order that it would be but for its letters is what the GM is offered.
		rules.LetterRequired = false
		if c.order, why = judge.Check(t.Position, rules, o); why.Illegal() {
			c.order = order.Order{}
		}
	}
}

func unitOf(written order.Piece, p board.Province) board.Unit {
	u := board.Unit{Location: board.Location{Province: p, Coast: written.Coast}, Kind: written.Kind}
	if written.Laden {
		u.Aboard = 1
	}
	return u
}

// movesOnTheSpot reports whether the letter orders the unit in p to move to p. A support that echoes
// such an order is for that illegal move, and not for a hold.
func (t *turn) movesOnTheSpot(p board.Province) bool {
	is := func(n *order.Name) bool { return len(n.Matches) > 0 && n.Matches[0].Province == p }
	for i := range t.script.Statements {
		if st := &t.script.Statements[i]; st.Kind == order.Move && is(&st.Unit.Name) && is(&st.To) {
			return true
		}
	}
	return false
}
