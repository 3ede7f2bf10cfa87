package interpret

import (
	"cmp"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Players talk about orders in the notation in which they give them, so words alone cannot tell
// "Mun - Bur" the order from "Mun - Bur" the advice. Its place in the letter can. The main list is
// the one that orders the most of the writer's own units, and is trusted as it stands, void orders
// and all. Anything else must name one of the writer's units, and gives way to the main list.

// A mainList describes the list that a phase trusts.
type mainList struct {
	number   int
	lettered bool // most of its orders to the writer's units have an A or F
	// overrun is set if it orders all of the writer's units and then several more: talk has run on from it.
	overrun bool
}

// A listTally counts what a list holds.
type listTally struct {
	number       int
	all, foreign int               // its statements, and those that are not for the writer's units
	lettered     int               // of those units, the ones written with an A or F
	units        board.ProvinceSet // the writer's units that it orders
	own          int               // how many those are
	plain        int               // those of them that it orders on lines without chat
	nearProse    bool
}

func (l *listTally) beats(other *listTally) bool {
	if c := cmp.Or(cmp.Compare(l.plain, other.plain), cmp.Compare(l.own, other.own)); c != 0 {
		return c > 0
	}
	return other.nearProse && !l.nearProse
}

// findMainList picks among the lists of the claimed statements. Of equals, it takes the first.
func (t *phaseReader) findMainList(claims []claim) mainList {
	var best, current listTally
	for i, c := range claims {
		st := &t.script.Statements[i]
		if c == unclaimed || st.Certainty == order.InChat || st.Certainty == order.Quoted {
			continue
		}
		if st.List != current.number {
			current = listTally{number: st.List}
		}
		current.all++
		current.nearProse = st.NearProse
		if !t.isWriters(st) {
			current.foreign++
		}

		if t.isWriters(st) && len(st.Unit.Matches) > 0 && !current.units.Has(st.Unit.Matches[0].Province) {
			current.units.Add(st.Unit.Matches[0].Province)
			current.own++
			if lettered(st) {
				current.lettered++
			}
			if !st.InProse && !st.Certainty.Doubtful() {
				current.plain++
			}
		}
		if best.all == 0 || best.number == current.number || current.beats(&best) {
			best = current
		}
	}
	complete := t.phase == board.Movement && best.own > 0 && best.own >= t.UnitCount(t.power)
	return mainList{number: best.number, lettered: 2*best.lettered > best.own, overrun: complete && best.foreign > 1}
}

func lettered(st *order.Statement) bool {
	return st.Unit.Kind != board.NoKind || st.Kind == order.Waive
}

// isWriters reports whether st is for one of the power's units, or for a centre where it might build one.
func (t *phaseReader) isWriters(st *order.Statement) bool {
	if t.namesOwnUnit(st.Unit, board.Unit.Exists) {
		return true
	}
	if t.phase != board.Adjustments {
		return false
	}
	isHome := func(m order.Match) bool { return t.variant.Space(m.Province).Home == t.power }
	return st.Kind == order.Waive || slices.ContainsFunc(st.Unit.Matches, isHome)
}

// trust gives the strongest claim that st's place in the letter allows.
func (t *phaseReader) trust(st *order.Statement) claim {
	inMain := st.List == t.main.number
	offStyle := t.main.lettered && !lettered(st)
	besideChat := st.NearProse || st.Certainty == order.Annotated
	offList := !inMain || st.InProse
	switch {
	case st.Certainty == order.Implied:
		return faint
	case st.Ruled:
		return firm
	case st.Certainty == order.InChat, st.Certainty == order.Quoted:
		return remote
	case offStyle && besideChat && offList:
		return remote
	case st.Certainty == order.Annotated:
		return faint
	case offStyle, st.InProse, !inMain && st.NearProse:
		return weak
	case t.isWriters(st):
		return firm
	case t.main.overrun, st.NearProse && !lettered(st), !inMain && t.phase == board.Movement:
		return weak
	}
	return firm
}

// mayPrintVoid reports whether a void reading is so surely an order that the readers should see it.
func (t *phaseReader) mayPrintVoid(r reading) bool {
	st := &t.script.Statements[r.index]
	if r.claim == remote {
		return false
	}
	if st.Certainty == order.Annotated {
		return st.List == t.main.number && lettered(st)
	}
	return st.List == t.main.number || !st.InProse
}

// surelyOrder reports whether a claimed statement is so surely the writer's order for this phase
// that a fault in its condition must stop the build.
func (t *phaseReader) surelyOrder(st *order.Statement, c claim) bool {
	if c == firm {
		return true
	}
	ofPhase := st.Kind.Phase() == t.phase && !st.Verbless()
	inStyle := lettered(st) || !t.main.lettered
	if c == remote || !ofPhase || !inStyle {
		return false
	}
	amongChat := st.InProse || st.Certainty == order.Annotated
	return t.isWriters(st) && (!amongChat || st.List == t.main.number)
}

// A Weight says whether a letter is a set of orders. One that is not cannot replace one that is.
type Weight uint8

const (
	OnlyChat    Weight = iota
	MaybeOrders        // it counts only if its writer sent nothing surer
	SurelyOrders
)

// Weigh says whether the letter is a set of orders, if only void ones, for a deadline that starts from p.
func (s *Set) Weigh(p *board.Position) (weight Weight) {
	isOwn := func(m order.Match) bool {
		d, _ := p.DislodgedAt(m.Province)
		return p.UnitAt(m.Province).Power == s.power || d.Power == s.power
	}
	listed := 0 // orders to the writer's units that are plain but for their missing letters
	for i := range s.script.Statements {
		st := &s.script.Statements[i]
		own := st.Kind.Phase() == board.Adjustments || slices.ContainsFunc(st.Unit.Matches, isOwn)
		weight = max(weight, weigh(st, own))
		if own && isPlain(st) {
			listed++
		}
	}
	if listed > 1 {
		return SurelyOrders
	}
	return weight
}

// isPlain reports whether st has no chat on its line, and no condition that may be chat.
func isPlain(st *order.Statement) bool {
	underChat := st.Branch != nil && st.Branch.Condition == nil && !lettered(st)
	return !st.Certainty.Doubtful() && !st.InProse && !underChat
}

// weigh says what one statement shows of its letter. Own is set if it is for one of the writer's units.
func weigh(st *order.Statement, own bool) Weight {
	switch {
	case st.Certainty == order.Quoted:
		return OnlyChat
	case st.Ruled, isPlain(st) && !st.NearProse:
		return SurelyOrders
	case isPlain(st) && own && lettered(st):
		return SurelyOrders
	case isPlain(st) && (own || lettered(st)):
		return MaybeOrders
	case !own || st.Verbless():
		return OnlyChat
	}
	// It is for the writer's unit, but stands in chat.
	isMove := st.Form == order.Whole && st.Kind.Phase() == board.Movement
	if isMove && lettered(st) && st.Certainty != order.InChat {
		return SurelyOrders
	}
	if lettered(st) || st.Certainty == order.Firm {
		return MaybeOrders
	}
	return OnlyChat
}
