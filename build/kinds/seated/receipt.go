package seated

import (
	"jikai/build/kinds/kind"
	"jikai/engine/base/words"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// Awaited lists who is to write for a seat: its player, unless they have resigned, and its called standby.
// Lines say what the seat has to order.
func Awaited(seat seats.SeatReview, w *words.Book, lines []string) (awaited []kind.Awaited) {
	power := string(seat.Power)
	if seat.Player != "" && !seat.Resigned {
		awaited = append(awaited, kind.Awaited{Person: seat.Player, Role: w.Say("email.you_play", "power", power), Lines: lines})
	}
	if seat.Standby != "" {
		awaited = append(awaited, kind.Awaited{Person: seat.Standby, Role: w.Say("email.you_stand_by", "power", power), Lines: lines})
	}
	return awaited
}

// LettersOf lists one person's letters with their own fates. The caller says how each was read.
func LettersOf(writer person.ID, receipts []seats.Receipt) (letters []kind.ReadLetter) {
	for _, receipt := range receipts {
		if receipt.From == writer {
			letters = append(letters, kind.ReadLetter{Letter: receipt.Letter, Fate: receipt.Fate})
		}
	}
	kind.OwnFates(letters)
	return letters
}
