package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/seats"
)

// A readingCheck is one order of a letter that counts, whether or not it was used.
type readingCheck struct {
	kind.Order
	For     string       `json:"for,omitempty"` // moves, retreats or adjustments; nothing if no phase would take it
	When    []string     `json:"when,omitempty"`
	Choices []kind.Order `json:"choices,omitempty"`
	Used    bool         `json:"used"`
}

const notForThisDeadline = "not taken for an order of this deadline"

var phaseKinds = map[board.PhaseKind]string{board.Movement: "moves", board.Retreats: "retreats", board.Adjustments: "adjustments"}

// checkReadings gives every order in a power's letters that count, or that wait on file.
func (r Review) checkReadings(power seats.Power) (readings []readingCheck) {
	for _, l := range r.Letters() {
		if l.Power != power || !r.counts(l) {
			continue
		}
		for _, preview := range l.Orders {
			reading := r.checkReading(preview)
			reading.Used = r.played(power, preview)
			readings = append(readings, reading)
		}
	}
	return readings
}

func (r Review) checkReading(preview interpret.Preview) readingCheck {
	v := r.Position.Variant
	reading := readingCheck{Order: previewed(v, preview.Entry)}
	if !preview.Ignored {
		reading.For = phaseKinds[preview.Phase]
	}
	for _, guard := range preview.When {
		reading.When = append(reading.When, guard.Text(v))
	}
	for _, choice := range preview.Choices {
		reading.Choices = append(reading.Choices, previewed(v, choice))
	}
	return reading
}

func (r Review) counts(l game.LetterReading) bool {
	return slices.ContainsFunc(r.Receipts, func(receipt seats.Receipt) bool {
		return receipt.At == l.At && (receipt.Fate == letter.Counted || receipt.Fate == letter.OnFile)
	})
}

func (r Review) played(power seats.Power, preview interpret.Preview) bool {
	return slices.ContainsFunc(r.Readings, func(played game.Reading) bool {
		return played.Power == power && played.Source == preview.Source && played.At == preview.At
	})
}

func previewed(v *board.Variant, e interpret.Entry) kind.Order {
	o := kind.Order{Place: kind.Place(e.At), Written: e.Text, Guess: e.Guess}
	if e.Void != nil {
		o.Why = e.Void.Text(v)
	} else {
		o.Read = e.Order.Text(v, board.Abbreviations)
	}
	return o
}

// printReadings shows what the played orders do not: conditions, lists of choices, and orders that were not used.
func printReadings(out *printout.Text, readings []readingCheck) {
	var shown []kind.Order
	var headings []string
	for _, reading := range readings {
		if reading.Used && reading.When == nil && reading.Choices == nil {
			continue
		}
		shown = append(shown, reading.withChoices())
		headings = append(headings, reading.heading())
	}
	width := kind.ColumnWidth(shown)
	for i, order := range shown {
		if i == 0 || headings[i] != headings[i-1] {
			out.Line(2, "%s:", headings[i])
		}
		order.Written = "· " + order.Written
		order.Print(out, width+2)
	}
}

func (c readingCheck) heading() string {
	if c.For == "" {
		return notForThisDeadline
	}
	heading := c.For
	if c.When != nil {
		heading += " " + strings.Join(c.When, ", and ")
	}
	if c.Used {
		return heading + " (used)"
	}
	return heading + " (not used)"
}

// withChoices gives the order with all of its choices as its reading.
func (c readingCheck) withChoices() kind.Order {
	if c.Choices == nil {
		return c.Order
	}
	var choices []string
	for _, choice := range c.Choices {
		switch {
		case choice.Read == "":
			choices = append(choices, "VOID: "+choice.Why)
		case choice.Guess != "":
			choices = append(choices, choice.Read+" (GUESS: "+choice.Guess+")")
		default:
			choices = append(choices, choice.Read)
		}
	}
	return kind.Order{Written: c.Written, Read: strings.Join(choices, "; else ")}
}
