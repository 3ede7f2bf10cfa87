package seats

import "jikai/engine/base/words"

// An Amendment is one line of an erratum, in the zine's own words: something that an issue printed, and
// what is right. Each side is a list, such as a power's units, and may be empty.
type Amendment struct {
	About   string   `json:"about"`
	Printed []string `json:"printed"`
	Correct []string `json:"correct"`
}

// Amend makes an Amendment whose sides are one thing each. An empty one is nothing.
func Amend(about, printed, correct string) Amendment {
	return Amendment{About: about, Printed: listOf(printed), Correct: listOf(correct)}
}

func listOf(item string) []string {
	if item == "" {
		return []string{}
	}
	return []string{item}
}

// HolderAmendments has a line for each seat that this round leaves with another holder than its first
// playing did. In an anonymous game it names neither.
func (r *Round) HolderAmendments(w *words.Book, first State) (amendments []Amendment) {
	for _, seat := range r.seats {
		about := w.Say("erratum.player", "power", string(seat.Power))
		switch was := first.seats.copyOf(seat.Power).Holder; {
		case was == seat.Holder:
		case r.charter.Anonymous:
			amendments = append(amendments, Amend(about, w.Say("erratum.one_player"), w.Say("erratum.another_player")))
		default:
			amendments = append(amendments, Amend(about, r.Name(was), r.Name(seat.Holder)))
		}
	}
	return amendments
}

// EndingAmendments has a line for the outcome of a game, if that differs between two reports of one turn.
func EndingAmendments(w *words.Book, was, is Seating) []Amendment {
	printed, correct := was.outcome(w), is.outcome(w)
	if printed == correct {
		return nil
	}
	return []Amendment{Amend(w.Say("erratum.game"), printed, correct)}
}

func (s Seating) outcome(w *words.Book) string {
	if s.Ending == nil {
		return w.Say("erratum.in_play")
	}
	result := w.Say("erratum.over")
	if len(s.Winners) > 0 {
		var winners []string
		for _, power := range s.Winners {
			winners = append(winners, string(power))
		}
		result = s.Ending.Kind.inFavorOf(w, w.And(winners))
	}
	if s.Ending.Remark == "" {
		return result
	}
	return w.Say("erratum.with_remark", "result", result, "remark", s.Ending.Remark)
}

func (k EndingKind) inFavorOf(w *words.Book, winners string) string {
	switch k {
	case Draw:
		return w.Say("erratum.drawn", "powers", winners)
	case Concession:
		return w.Say("erratum.conceded", "powers", winners)
	case PartialVictory:
		return w.Say("erratum.partly_won", "powers", winners)
	case EndedByGM:
		return w.Say("erratum.awarded", "powers", winners)
	}
	return w.Say("erratum.won", "powers", winners)
}
