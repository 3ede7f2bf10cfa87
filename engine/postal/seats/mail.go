package seats

import (
	"cmp"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
)

// A Receipt tells the GM what became of one letter. It is private.
type Receipt struct {
	letter.Letter
	Power Power // empty if the sender has no part in the game
	Fate  letter.Fate
	Chat  []diag.Text // what was not taken for an order, and is never printed
}

// Admit fills in a letter's power or sender, and checks that the sender may order for that power and
// was in time. The letter may count only if the fate on its receipt is letter.Counted.
func (r *Round) Admit(l *Letter) *Receipt {
	seat := r.seats.of(l.Power)
	if l.Power == "" {
		seat = r.seats.writtenBy(l.From)
	}
	if seat != nil {
		l.Power = seat.Power
		if seat.Resigned {
			l.From = cmp.Or(l.From, seat.Standby)
		} else {
			l.From = cmp.Or(l.From, seat.Holder)
		}
	}
	receipt := r.Receive(*l)
	if seat == nil || !slices.Contains(seat.Writers(), l.From) {
		receipt.Fate = letter.Stranger
		r.warnOfStranger(*l)
		return receipt
	}
	receipt.Fate = letter.Admit(l.Letter, r.Due, r.Issue.Roster.roll, r.log)
	return receipt
}

// Receive lists a letter in the Review with no check, as for one that was admitted in an earlier issue.
// The caller fills in its fate.
func (r *Round) Receive(l Letter) *Receipt {
	receipt := &Receipt{Letter: l.Letter, Power: l.Power}
	r.receipts = append(r.receipts, receipt)
	return receipt
}

func (r *Round) warnOfStranger(l Letter) {
	var why string
	switch {
	case l.From == "":
		why = "nobody holds " + string(l.Power) + " or is called to it"
	case l.Power == "":
		why = r.Name(l.From) + " holds no seat in this game and is not called as a standby"
	default:
		why = r.Name(l.From) + " neither holds " + string(l.Power) + " nor is called as its standby"
	}
	r.log.Add(diag.Message{
		Severity: diag.Warning,
		At:       l.At,
		Text:     houserule.Standbys.Cite("these orders are ignored: " + why),
		Hint:     "to give someone a seat, add a line such as: " + reseatExample(cmp.Or(l.Power, "Italy")),
	})
}

func reseatExample(power Power) string { return "players = { " + string(power) + ` = "p8" }` }

// HolderWasLate reports whether a letter from a seat's holder came after the deadline.
func (r *Round) HolderWasLate(seat *Seat) bool {
	return slices.ContainsFunc(r.receipts, func(receipt *Receipt) bool {
		fromHolder := receipt.Power == seat.Power && receipt.From == seat.Holder
		return fromHolder && (receipt.Fate == letter.Late || receipt.Fate == letter.AfterNoon)
	})
}

// LastAnswer gives one sender's last word on a question. Letters that tie in precedence and disagree say No.
func LastAnswer[L letter.Mail](letters []L, answer func(L) Answer) Answer {
	answering := slices.DeleteFunc(slices.Clone(letters), func(l L) bool { return answer(l) == Silent })
	if len(answering) == 0 {
		return Silent
	}
	ranks := letter.Rank(answering)
	if slices.ContainsFunc(ranks[len(ranks)-1], func(l L) bool { return answer(l) == No }) {
		return No
	}
	return Yes
}
