package interpret

import (
	"fmt"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/houserule"
)

// A Cause is the sort of thing that voids an order.
type Cause uint8

const (
	Illegal     Cause = iota // see Reason.Illegal
	Unreadable               // it breaks off, or is no order at all
	NoOrder                  // it names a unit and no more
	UnknownName              // Name is nowhere on the board
	Impassable               // Name is a land that no unit enters
	Ambiguous                // Name has several legal Meanings
	Hopeless                 // Name has several Meanings, and none is legal
	Hedged                   // it offers a choice where none is allowed
	TwoSteps                 // its route is neither a convoy nor a Fast Move
	Clashing                 // the unit has another, different order
	Miswritten               // the GM has ruled that it is not to be mended
	Undecided                // it is under a condition that cannot be read or answered
	LeftOver                 // it goes on in words that make no sense after it
	Destroyed                // its unit was dislodged with nowhere to go, and has left the board
	NotMeant                 // it stands among chat, or is for another time

	causeCount
)

// A Reason says why an order is void. It holds nothing but what is in the order's own words.
type Reason struct {
	Cause    Cause
	Illegal  judge.Reason
	Name     string
	Meanings []board.Province
}

// codes never change, and each is listed in docs/judge.md.
var codes = [causeCount]judge.Code{
	Unreadable:  "unreadable",
	NoOrder:     "no-order",
	UnknownName: "unknown-name",
	Impassable:  "impassable",
	Ambiguous:   "ambiguous-name",
	Hopeless:    "no-legal-meaning",
	Hedged:      "choice",
	TwoSteps:    "two-steps",
	Clashing:    judge.Ambiguous.Code(),
	Miswritten:  "miswritten",
	Undecided:   "condition",
	LeftOver:    "words-left-over",
	Destroyed:   "destroyed",
	NotMeant:    "not-an-order",
}

// Code names r for other programs.
func (r *Reason) Code() judge.Code {
	if r.Cause == Illegal {
		return r.Illegal.Cause.Code()
	}
	return codes[r.Cause]
}

// Mark gives the hobby's short mark for r, or nothing.
func (r *Reason) Mark() judge.Mark {
	if r.Cause == Impassable || r.Cause == TwoSteps || r.Cause == Hopeless {
		return judge.MarkImpossible
	}
	return r.Illegal.Mark()
}

// Text gives r as a clause, with the houserule behind it.
func (r *Reason) Text(v *board.Variant) string {
	return r.houserule().Cite(r.clause(v))
}

func (r *Reason) clause(v *board.Variant) string {
	switch r.Cause {
	case Unreadable:
		return "it cannot be read as an order"
	case NoOrder:
		return "it names a unit but gives no order"
	case UnknownName:
		return fmt.Sprintf("no province is called %q", r.Name)
	case Impassable:
		return fmt.Sprintf("%q is impassable", r.Name)
	case Ambiguous:
		return fmt.Sprintf("%q could mean %s", r.Name, provinces(v, r.Meanings))
	case Hopeless:
		return fmt.Sprintf("it is not legal whether %q means %s", r.Name, provinces(v, r.Meanings))
	case Hedged:
		return "it offers a choice, which only a retreat may do"
	case TwoSteps:
		return "a unit moves one space at a time, unless it is convoyed"
	case Clashing:
		return "the unit has two different orders"
	case Miswritten:
		return "it is miswritten, and stands as written"
	case LeftOver:
		return "it cannot be read as one order"
	case Destroyed:
		return "the unit had no retreat, and is already destroyed"
	case NotMeant:
		return "it is not plainly an order for this phase"
	case Undecided:
		return "its condition cannot be read, or tests its own phase"
	}
	return r.Illegal.Text(v)
}

// houserule is 0 where the rulebook alone voids the order.
func (r *Reason) houserule() houserule.Rule {
	switch r.Cause {
	case Illegal:
		if r.Illegal.Cause == judge.MissingLetter || r.Illegal.Cause == judge.WrongLetter {
			return houserule.OrderForm
		}
		return houserule.None
	case Impassable, TwoSteps, Destroyed:
		return houserule.None
	case Undecided:
		return houserule.Conditions
	case Clashing:
		return houserule.Precedence
	case NoOrder:
		return houserule.OrderForm
	case UnknownName, Ambiguous, Hopeless:
		return houserule.Abbreviations
	}
	return houserule.BadlyWritten
}

func provinces(v *board.Variant, list []board.Province) string {
	names := make([]string, len(list))
	for i, p := range list {
		names[i] = province(v, p)
	}
	return diag.Series(names, "or")
}

// province gives a name as it stands in a sentence.
func province(v *board.Variant, p board.Province) string {
	if s := v.Space(p); s.Terrain.Water() {
		return "the " + s.Name
	}
	return v.Space(p).Name
}
