package seated

import (
	"jikai/build/kinds/kind"
	"jikai/engine/postal/seats"
)

// Inbox takes letters from each seat's player and from its called standby. The caller adds any Likeness.
func Inbox(all []seats.SeatReview) kind.Inbox {
	inbox := kind.Inbox{Table: "orders", TakesPress: true, TakesChat: true}
	for _, seat := range all {
		// A player who has resigned is listed too. The game says what becomes of their letter, and the GM sees it there.
		if seat.Player != "" {
			inbox.Writers = append(inbox.Writers, kind.Writer{Person: seat.Player, Name: string(seat.Power), Key: "power"})
		}
		if seat.Standby != "" {
			inbox.Writers = append(inbox.Writers, kind.Writer{Person: seat.Standby, Name: string(seat.Power), Key: "power", Standby: true})
		}
	}
	return inbox
}
