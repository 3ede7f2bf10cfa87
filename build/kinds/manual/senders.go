package manual

import (
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
)

func (r review) Senders() (senders []kind.Sender) {
	for _, seat := range r.Seats {
		sender := seated.CheckSeat(seat, r.Receipts, r.people).Sender(heardFrom, false)
		sender.Letters = seated.MarkedLetters(seat.Power, r.Receipts, r.people)
		senders = append(senders, sender)
	}
	return append(senders, seated.StrangeSenders(r.Receipts, r.people)...)
}
