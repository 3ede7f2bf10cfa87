package interpret

import (
	"strconv"

	"jikai/engine/base/words"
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

// Text is In with the built-in words.
func (r *Reason) Text(v *board.Variant) string { return r.In(nil, v) }

// In gives r as a clause in a zine's words, with the houserule behind it.
func (r *Reason) In(w *words.Book, v *board.Variant) string {
	return r.houserule().In(w, r.clause(w, v))
}

func (r *Reason) clause(w *words.Book, v *board.Variant) string {
	if r.Cause == Illegal {
		return r.Illegal.In(w, v)
	}
	var meanings []string
	for _, p := range r.Meanings {
		meanings = append(meanings, provinceIn(w, v, p))
	}
	return w.Say(r.Code().Phrase(), "name", strconv.Quote(r.Name), "places", w.Or(meanings))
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

// province gives a name as it stands in a sentence for the GM.
func province(v *board.Variant, p board.Province) string { return provinceIn(nil, v, p) }

func provinceIn(w *words.Book, v *board.Variant, p board.Province) string {
	if s := v.Space(p); s.Terrain.Water() {
		return w.Say("reasons.sea", "name", s.Name)
	}
	return v.Space(p).Name
}
