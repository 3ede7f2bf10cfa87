package seated

import (
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// Sender starts a seat's part of Review.Senders. The arguments are those of Heading.
func (s SeatCheck) Sender(ifSent string, hasOrders bool) kind.Sender {
	return kind.Sender{Role: string(s.Power), Name: s.Player, State: s.state(ifSent, hasOrders)}
}

// MarkedLetters gives the letters that came for a seat, with their chat. It leaves out the slots that are still empty.
func MarkedLetters(power seats.Power, receipts []seats.Receipt, people *person.Roll) (letters []kind.MarkedLetter) {
	for _, receipt := range receipts {
		emptySlot := receipt.Fate == letter.NoOrders && strings.TrimSpace(receipt.Text.Value) == ""
		if receipt.Power != power || emptySlot {
			continue
		}
		l := kind.Unmarked(receipt.Letter, receipt.Fate, people)
		for _, chat := range receipt.Chat {
			l.Lines = append(l.Lines, kind.MarkedLine{At: chat.At, Mark: kind.Chat, Written: chat.Value})
		}
		letters = append(letters, l)
	}
	return letters
}

// StrangeSenders gives the senders of the letters that are for no seat.
func StrangeSenders(receipts []seats.Receipt, people *person.Roll) (senders []kind.Sender) {
	for _, l := range MarkedLetters("", receipts, people) {
		senders = append(senders, kind.Stranger(l))
	}
	return senders
}
