package game

import (
	"cmp"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A Receipt tells the GM what became of one letter. It is private.
type Receipt struct {
	letter.Letter
	Power string // empty if the sender has no part in the game
	Fate  letter.Fate
	Chat  []diag.Text // what was not taken for an order, and is never printed
}

// admit finds a letter's seat and sender, and checks that it may count (houserules 7, 12 and 12.1).
// The letter counts only if the receipt says so.
func (s *sitting) admit(l Letter) (Letter, *Receipt) {
	seat := s.seats.of(l.Power)
	if l.Power == "" {
		seat = s.seats.heldBy(l.From)
	}
	if seat != nil {
		l.Power = seat.power
		if l.From == "" && seat.resigned {
			l.From = seat.standby
		} else if l.From == "" {
			l.From = seat.holder
		}
	}
	receipt := s.receive(l)
	if seat == nil || !slices.Contains(seat.writers(), l.From) {
		receipt.Fate = letter.Stranger
		s.stranger(l)
		return l, receipt
	}
	receipt.Fate = letter.Admit(l.Letter, s.due, s.Roster.roll, s.log)
	return l, receipt
}

func (s *sitting) receive(l Letter) *Receipt {
	receipt := &Receipt{Letter: l.Letter, Power: l.Power}
	s.receipts = append(s.receipts, receipt)
	return receipt
}

func (s *sitting) stranger(l Letter) {
	m := diag.Message{Severity: diag.Warning, At: l.At}
	switch {
	case l.From == "":
		m.Text = "these orders are ignored: nobody holds " + l.Power + " or is called to it"
	case l.Power == "":
		m.Text = "these orders are ignored: " + s.name(l.From) + " holds no seat in this game and is not called as a standby"
	default:
		m.Text = "these orders are ignored: " + s.name(l.From) + " neither holds " + l.Power + " nor is called as its standby"
	}
	m.Text += " (houserule 14)"
	m.Hint = "to give someone a seat, add a line such as: players = { " + cmp.Or(l.Power, "Italy") + ` = "p8" }`
	s.log.Add(m)
}

// reward gives a called standby the free issue for sending orders, once for each call (houserule 16).
func (s *sitting) reward(seat *seat, from person.ID) {
	if from != "" && from == seat.standby && !seat.rewarded {
		s.credit(Place{seat.power, from})
	}
}

func (s *sitting) credit(call Place) {
	if seat := s.seats.of(call.Power); seat.standby == call.Person {
		seat.rewarded = true
	}
	s.rewards = append(s.rewards, call)
	s.rule("16", "%s earns a free issue for standing by for %s", s.name(call.Person), call.Power)
}

// answer gives the last word in one sender's letters on a question. Letters that tie and disagree say No.
func answer(letters []Letter, of func(Letter) Answer) Answer {
	letters = slices.DeleteFunc(slices.Clone(letters), func(l Letter) bool { return of(l) == Silent })
	if len(letters) == 0 {
		return Silent
	}
	ties := letter.Rank(letters)
	if slices.ContainsFunc(ties[len(ties)-1], func(l Letter) bool { return of(l) == No }) {
		return No
	}
	return Yes
}

func resigns(l Letter) Answer   { return l.Resign }
func separates(l Letter) Answer { return l.Separate }
