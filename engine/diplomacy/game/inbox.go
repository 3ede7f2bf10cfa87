package game

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// An inbox is the mail for one seat at one deadline.
type inbox struct {
	seat  *seats.Seat
	power board.Power
	sets  []*orderSet // every letter that was admitted, or is on file

	hasOrders bool      // somebody's orders count
	writer    person.ID // whose; if nobody's, the holder
	// layers holds the orders that count: the set in force, and then each amendment to it. A layer has
	// several sets where they tie in date and priority.
	layers     [][]*orderSet
	letters    []Letter // all of the writer's; only these may vote or make requests
	owedOrders bool     // the power had something to order in this turn
}

// sortMail decides whose orders count for each power, and which set of them.
func (r *round) sortMail() {
	for _, seat := range r.seats.Seats() {
		r.inboxes = append(r.inboxes, &inbox{seat: seat, power: powerNamed(r.setup.Variant, seat.Power)})
	}
	for _, filed := range r.onFile {
		if in := r.inboxOf(filed.Power); in != nil && slices.Contains(in.candidates(), filed.From) {
			in.sets = append(in.sets, r.open(filed, r.seats.Receive(filed.Letter.Letter)))
		}
	}
	for _, l := range r.turn.Letters {
		if !l.Unfilled() {
			r.deliver(l)
		}
	}
	for _, in := range r.inboxes {
		in.choose()
		if in.hasOrders {
			r.seats.NoteSender(in.seat, in.writer)
		}
		r.warnOfIgnored(in)
	}
}

// deliver puts a new letter in its power's inbox, unless it is late or from a stranger.
func (r *round) deliver(l Letter) {
	receipt := r.seats.Admit(&l.Letter)
	if receipt.Fate != letter.Counted {
		return
	}
	r.checkVotes(l)
	in := r.inboxOf(l.Power)
	set := r.open(filedLetter{Letter: l}, receipt)
	r.heedRequests(set)
	in.sets = append(in.sets, set)
	if set.hasOrders() {
		r.seats.Reward(in.seat, l.From)
	}
}

func (r *round) inboxOf(power seats.Power) *inbox {
	for _, in := range r.inboxes {
		if in.seat.Power == power {
			return in
		}
	}
	return nil
}

// candidates lists whose orders may count, best first: the holder's before a standby's, but last of
// all if they are the final orders of a holder who has resigned.
func (in *inbox) candidates() []person.ID { return append(in.seat.Writers(), in.seat.Holder) }

// passOverTalk keeps a letter that may be only talk from replacing its writer's real orders.
func (in *inbox) passOverTalk() {
	for _, set := range in.sets {
		isSurer := func(other *orderSet) bool { return other.From == set.From && other.weight == interpret.SurelyOrders }
		if set.weight == interpret.MaybeOrders && slices.ContainsFunc(in.sets, isSurer) {
			set.weight = interpret.OnlyChat
		}
	}
}

// choose picks the orders that count, and writes each letter's fate on its receipt.
func (in *inbox) choose() {
	in.passOverTalk()
	in.writer = in.seat.Holder
	for _, writer := range in.candidates() {
		own := slices.DeleteFunc(slices.Clone(in.sets), func(s *orderSet) bool { return s.From != writer || !s.hasOrders() })
		if len(own) > 0 {
			in.hasOrders = true
			in.writer = writer
			in.layers, _ = letter.Choose(own)
			break
		}
	}
	counted := slices.Concat(in.layers...)
	for _, set := range in.sets {
		switch {
		case slices.Contains(counted, set):
			set.receipt.Fate = letter.Counted
		case !set.hasOrders():
			set.receipt.Fate = letter.NoOrders
			set.WarnOfNoOrders()
		case set.From == in.writer:
			set.receipt.Fate = letter.Superseded
		default:
			set.receipt.Fate = letter.NotNeeded
		}
		if set.From == in.writer {
			in.letters = append(in.letters, set.Letter)
		}
	}
}

// warnOfIgnored tells the GM of letters, amendments, votes and requests that will have no effect.
func (r *round) warnOfIgnored(in *inbox) {
	for _, set := range in.sets {
		if !in.hasOrders {
			set.WarnOfUnread(r.position)
		}
		if set.receipt.Fate == letter.Superseded {
			letter.WarnIfUndated(set.Envelope(), in.layers[0][0].Envelope(), r.log)
		}
		lostAmendment := set.Amends && set.receipt.Fate == letter.Superseded
		if lostAmendment && set.Priority < in.layers[0][0].Priority {
			houserule.Precedence.Warnf(r.log, set.At, "this amendment is ignored: another set for %s has a higher priority", set.Power)
		}
		if r.turn.Play && set.From != in.writer && set.asksAnything() {
			houserule.Standbys.Warnf(r.log, set.At,
				"%s's votes and requests are ignored: only the sender whose orders count for %s may make them", r.seats.Name(set.From), set.Power)
		}
	}
}
