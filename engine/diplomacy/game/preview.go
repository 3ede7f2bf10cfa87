package game

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/request"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// A LetterReading says how all of one letter is read, whether or not it comes to be used. It is made
// from that letter and from what was published, and nothing else, so it may be shown to its writer.
type LetterReading struct {
	At    diag.Place
	Power seats.Power
	From  person.ID

	Orders []interpret.Preview
	// Unordered holds the units that must move or retreat, and have no legal order in any branch.
	Unordered []board.Unit
	Votes     []Vote            // those that count: by the letter's key, or else by its plain words
	Requests  []request.Request // all that its words ask for
	Chat      []diag.Text
}

// A publishedState is what every player knew when writing for this deadline.
type publishedState struct {
	situation
	proposals []request.Proposal
}

// letterReadings previews each letter that was admitted or on file.
func (r *round) letterReadings() (readings []LetterReading) {
	for _, in := range r.inboxes {
		for _, set := range in.sets {
			readings = append(readings, r.readingOf(set, in.power))
		}
	}
	return readings
}

func (r *round) readingOf(set *orderSet, power board.Power) LetterReading {
	fresh := interpret.OpenScript(r.setup.Variant, power, set.parsedText, r.rules, new(diag.Log))
	for _, then := range set.readFor[:set.readBefore] {
		fresh.Read(then.position, then.earlier)
	}
	start := r.published.position
	reading := LetterReading{
		At:       set.At,
		Power:    set.Power,
		From:     set.From,
		Orders:   fresh.Preview(start, r.phasesOrderedAtOnce(start.Phase), r.published.earlier),
		Votes:    set.Votes,
		Requests: r.requestsIn(set.Letter, set.parsedText),
		Chat:     set.receipt.Chat,
	}
	movesNow := start.Phase.Kind() == board.Movement || r.houserules.Calendar == American
	if movesNow && set.allHold.Value == "" {
		reading.Unordered = withoutOrders(start.UnitsOf(power), reading.Orders, board.Movement)
	}
	for _, d := range start.Dislodged {
		if d.Power == power {
			reading.Unordered = append(reading.Unordered, withoutOrders([]board.Unit{d.Unit}, reading.Orders, board.Retreats)...)
		}
	}
	return reading
}

// phasesOrderedAtOnce lists the phases that a letter for a deadline may hold orders for: all up to the
// next moves, and under the British calendar, the retreats and adjustments that follow moves.
func (r *round) phasesOrderedAtOnce(first board.Phase) []board.Phase {
	phases := []board.Phase{first}
	if first.Kind() == board.Movement && r.houserules.Calendar != British {
		return phases
	}
	next := first.Next()
	for ; next.Kind() != board.Movement; next = next.Next() {
		phases = append(phases, next)
	}
	if first.Kind() != board.Movement {
		phases = append(phases, next)
	}
	return phases
}

func withoutOrders(units []board.Unit, orders []interpret.Preview, phase board.PhaseKind) []board.Unit {
	return slices.DeleteFunc(slices.Clone(units), func(u board.Unit) bool {
		return slices.ContainsFunc(orders, func(o interpret.Preview) bool {
			removed := phase == board.Movement && o.Order.Kind == order.Remove
			legal := o.Void == nil && o.Unit.Province == u.Province
			return legal && (o.Phase == phase || removed)
		})
	})
}
