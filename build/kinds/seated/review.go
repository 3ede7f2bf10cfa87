package seated

import (
	"jikai/build/kinds/kind"
	"jikai/engine/base/conf"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// A SeatCheck is what "jikai check" says of one seat in any game.
type SeatCheck struct {
	Power   seats.Power   `json:"power"`
	Player  string        `json:"player"`
	Sent    bool          `json:"sent"`
	NMR     bool          `json:"nmr"`               // no moves received
	Standby string        `json:"standby,omitempty"` // to be called
	Letters []kind.Letter `json:"letters"`
}

// CheckSeat describes a seat and the letters that came for it.
func CheckSeat(seat seats.SeatReview, receipts []seats.Receipt, people *person.Roll) SeatCheck {
	return SeatCheck{
		Power:   seat.Power,
		Player:  people.Get(seat.Player).Name,
		Sent:    seat.Sent,
		NMR:     seat.Missed,
		Standby: people.Get(seat.Standby).Name,
		Letters: lettersFor(seat.Power, receipts, people),
	}
}

// Strangers lists the letters that are for no seat.
func Strangers(receipts []seats.Receipt, people *person.Roll) []kind.Letter {
	return lettersFor("", receipts, people)
}

func lettersFor(power seats.Power, receipts []seats.Receipt, people *person.Roll) []kind.Letter {
	letters := []kind.Letter{}
	for _, receipt := range receipts {
		if receipt.Power != power {
			continue
		}
		l := kind.Letter{Place: kind.Place(receipt.At), From: people.Get(receipt.From).Name, Fate: receipt.Fate}
		for _, chat := range receipt.Chat {
			l.Chat = append(l.Chat, chat.Value)
		}
		letters = append(letters, l)
	}
	return letters
}

// Heading gives the seat's line in the check. IfSent is what to say of a seat that has been heard from.
func (s SeatCheck) Heading(ifSent string, hasOrders bool) string {
	return string(s.Power) + ", " + s.Player + ": " + s.state(ifSent, hasOrders)
}

func (s SeatCheck) state(ifSent string, hasOrders bool) string {
	state := "no orders"
	switch {
	case s.Sent:
		state = ifSent
	case s.NMR && hasOrders:
		state = "no orders (NMR), so these are played"
	case s.NMR:
		state = "no orders (NMR)"
	}
	if s.Standby != "" {
		state += "; standby to call: " + s.Standby
	}
	return state
}

// WritePlayer starts a seat's part of a new turn file, by saying who plays it.
func WritePlayer(file *kind.TurnFile, seat seats.SeatReview, people *person.Roll) {
	file.Gap()
	player := people.Get(seat.Player).Name
	switch {
	case seat.Resigned:
		file.Remark("%s: %s, who has resigned", seat.Power, player)
	case seat.Disorder:
		file.Remark("%s: %s (in civil disorder)", seat.Power, player)
	default:
		file.Remark("%s: %s", seat.Power, player)
	}
}

// WriteSlot writes the place for a seat's letter. From is empty for its own player, and each remark gets a line.
func WriteSlot(file *kind.TurnFile, power seats.Power, from person.ID, remarks ...string) {
	file.Line("[[orders]]")
	file.Line("power = %s", conf.Quote(string(power)))
	if from != "" {
		file.Line("from = %s", conf.Quote(string(from)))
	}
	for _, remark := range remarks {
		file.Remark("%s", remark)
	}
	file.EmptyText()
}

// WriteStandbySlot writes the place for the letter of a seat's standby, if one has been called.
func WriteStandbySlot(file *kind.TurnFile, seat seats.SeatReview, people *person.Roll, remarks ...string) {
	if !kind.Nameable(seat.Standby, people) {
		return
	}
	file.Gap()
	file.Remark("%s: %s, the standby", seat.Power, people.Get(seat.Standby).Name)
	WriteSlot(file, seat.Power, seat.Standby, remarks...)
}
