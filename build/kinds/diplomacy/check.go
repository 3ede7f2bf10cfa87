package diplomacy

import (
	"cmp"
	"slices"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// A Review is the GM's view of a Diplomacy game's mail.
type Review struct {
	*game.Review
	people *person.Roll
}

const heardFrom = "orders in"

type check struct {
	kind.Summary
	Played []board.Phase `json:"played,omitempty"`
	Powers []powerCheck  `json:"powers,omitempty"`
}

type powerCheck struct {
	seated.SeatCheck
	Orders   []orderCheck   `json:"orders"`
	Readings []readingCheck `json:"readings,omitempty"`
	Votes    []voteCheck    `json:"votes,omitempty"`
	Separate bool           `json:"separate,omitempty"` // it asks for separate seasons
}

type orderCheck struct {
	kind.Order
	Phase  board.Phase `json:"phase,omitzero"`
	listed kind.Order  // the same order for the GM's eye
}

type voteCheck struct {
	Proposal string `json:"proposal"`
	Yes      bool   `json:"yes"`
	NVR      bool   `json:"nvr"` // no vote was received, so Yes follows from the houserules
}

func (r Review) Check(summary kind.Summary) kind.Check {
	c := &check{Summary: summary, Played: r.Played}
	c.SetDue(r.Due)
	c.Strangers = seated.Strangers(r.Receipts, r.people)
	for _, seat := range r.Seats {
		power := r.checkPower(seat)
		eliminated := r.Forces[seat.Power].Eliminated
		if eliminated && !seat.Sent && len(power.Letters) == 0 {
			continue
		}
		// Nobody misses a turn that is held over, but the GM is still waiting for them.
		awaited := !seat.Sent && len(r.Played) == 0 && !eliminated
		if seat.Missed || awaited {
			c.Missing = append(c.Missing, string(seat.Power))
		}
		c.Powers = append(c.Powers, power)
	}
	return c
}

func (r Review) checkPower(seat seats.SeatReview) powerCheck {
	power := powerCheck{
		SeatCheck: seated.CheckSeat(seat, r.Receipts, r.people),
		Orders:    []orderCheck{},
		Readings:  r.checkReadings(seat.Power),
		Separate:  slices.Contains(r.Requests, seat.Power),
	}
	for _, reading := range r.Readings {
		if reading.Power != seat.Power {
			continue
		}
		power.Orders = append(power.Orders, orderCheck{Order: asOrder(reading), Phase: reading.Phase, listed: asListed(reading)})
	}
	for _, ballot := range r.Ballots {
		if ballot.Power == seat.Power {
			power.Votes = append(power.Votes, voteCheck{Proposal: ballot.Proposal, Yes: ballot.Yes, NVR: ballot.NVR})
		}
	}
	return power
}

func asOrder(played game.Reading) kind.Order {
	return kind.Order{Place: kind.Place(played.At), Written: played.Written, Read: played.Read, Guess: played.Guess, Why: played.Why}
}

// asListed is asOrder for the GM to read. A void order cites its rule by the same number as its warning,
// and a neutral order that raises no doubt is given only as it was read.
func asListed(played game.Reading) kind.Order {
	order := asOrder(played)
	order.Why = cmp.Or(played.Warning, played.Why)
	isPlain := played.Read != "" && played.Guess == ""
	if played.Neutral && isPlain {
		order.Written = ""
	}
	return order
}

// requests gives a line for each of a power's votes, and for its wish to separate the seasons.
func (p powerCheck) requests() (lines []string) {
	for _, vote := range p.Votes {
		lines = append(lines, "vote on "+vote.Proposal+": "+vote.answer())
	}
	if p.Separate {
		lines = append(lines, "asks for separate seasons")
	}
	return lines
}

func (c *check) Title() string {
	if len(c.Played) == 0 {
		return c.Name
	}
	return c.Name + ": " + game.Seasons(c.Played)
}

func (c *check) Lines() string {
	var out printout.Text
	for _, power := range c.Powers {
		out.Line(1, "%s", power.Heading(heardFrom, len(power.Orders) > 0))
		printOrders(&out, power.Orders, len(c.Played) > 1)
		for _, request := range power.requests() {
			out.Line(2, "%s", request)
		}
		printReadings(&out, power.Readings)
		kind.PrintLetters(&out, 2, power.Letters)
	}
	return out.String()
}

func printOrders(out *printout.Text, orders []orderCheck, withPhases bool) {
	var plain []kind.Order
	for _, order := range orders {
		plain = append(plain, order.listed)
	}
	width := kind.ColumnWidth(plain)
	var phase board.Phase
	for _, order := range orders {
		if withPhases && order.Phase != phase {
			phase = order.Phase
			out.Line(2, "%s:", phase.Name())
		}
		order.listed.Print(out, width)
	}
}

func (v voteCheck) answer() string {
	answer := "no"
	if v.Yes {
		answer = "yes"
	}
	if v.NVR {
		return "none received, which counts as " + answer
	}
	return answer
}
