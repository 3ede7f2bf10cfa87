package seats

import (
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// A Review is the GM's private view of one issue of a game, and of the deadline to come.
type Review struct {
	Status   progress.Status
	Due      date.Deadline // the deadline for this letters
	Deadline date.Deadline // the next one
	Seats    []SeatReview
	Receipts []Receipt // every letter that was weighed, those on file included
}

// A SeatReview is one power's part in a Review.
type SeatReview struct {
	Power    Power
	Player   person.ID // after this turn
	Sender   person.ID // whose orders counted
	Sent     bool      // there are orders that count, new or on file
	Missed   bool      // NMR
	Standby  person.ID // called for the next deadline
	Resigned bool
	Disorder bool
}

// Review gives the GM's view of the round.
func (r *Round) Review() Review {
	review := Review{Status: r.Status(), Due: r.Due, Deadline: r.deadline}
	for _, seat := range r.seats {
		sender, sent := r.senders[seat.Power]
		review.Seats = append(review.Seats, SeatReview{
			Power:    seat.Power,
			Player:   seat.Holder,
			Sender:   sender,
			Sent:     sent,
			Missed:   slices.Contains(r.missed, seat.Power),
			Standby:  seat.Standby,
			Resigned: seat.Resigned,
			Disorder: seat.Disorder,
		})
	}
	for _, receipt := range r.receipts {
		review.Receipts = append(review.Receipts, *receipt)
	}
	return review
}
