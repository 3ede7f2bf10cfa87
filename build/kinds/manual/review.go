package manual

import (
	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// heardFrom is all that can be said of a player who has written, since jikai does not see the letters.
const heardFrom = "not listed in nmr"

type review struct {
	seats.Review
	people *person.Roll
}

type check struct {
	kind.Summary
	Powers []seatCheck `json:"powers,omitempty"`
}

type seatCheck struct {
	seated.SeatCheck
	Orders [0]kind.Order `json:"orders"` // jikai reads none, but programs may expect the key of any seat
}

func (r review) Check(summary kind.Summary) kind.Check {
	c := &check{Summary: summary}
	c.SetDue(r.Due)
	c.Strangers = seated.Strangers(r.Receipts, r.people)
	for _, seat := range r.Seats {
		c.Powers = append(c.Powers, seatCheck{SeatCheck: seated.CheckSeat(seat, r.Receipts, r.people)})
		if seat.Missed || !seat.Sent {
			c.Missing = append(c.Missing, string(seat.Power))
		}
	}
	return c
}

func (c *check) Lines() string {
	var out printout.Text
	for _, seat := range c.Powers {
		out.Line(1, "%s", seat.Heading(heardFrom, false))
		kind.PrintLetters(&out, 2, seat.Letters)
	}
	return out.String()
}

// WriteSlots has slots for the standbys alone, since the GM says who missed.
func (r review) WriteSlots(file *kind.TurnFile, _ int) {
	file.Example(`headline = ""`, `season = ""`, `report = ""`, `notes = ""`, `nmr = []  # the seats whose players sent nothing`)
	for _, seat := range r.Seats {
		seated.WritePlayer(file, seat, r.people)
		seated.WriteStandbySlot(file, seat, r.people)
	}
	file.PressByName()
}
