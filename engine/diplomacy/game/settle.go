package game

import (
	"cmp"
	"slices"

	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/seats"
)

// settleSeats rules on who missed, who takes over and who resigns. It returns the standbys recommended.
func (r *round) settleSeats() (recommended []seats.Appointment) {
	if !r.turn.Play {
		return nil
	}
	r.seats.Season = cmp.Or(r.report.moves(), r.seats.Season)
	for _, in := range r.inboxes {
		switch {
		case in.hasOrders && r.countsAsPlaying(in):
			r.seats.HeardFrom(in.seat, in.writer)
		case !in.hasOrders && in.owedOrders:
			r.miss(in.seat)
		}
		stillPlaying := r.alive(in.seat.Power) && !r.seats.Over()
		if stillPlaying && in.writer == in.seat.Holder {
			recommended = append(recommended, r.resign(in))
		}
	}
	r.warnOfDoubtfulMisses()
	return recommended
}

// countsAsPlaying reports whether the writer of an inbox's orders has played the seat in this turn.
// A standby whose power had nothing to order has not, and stays on call, unless the game is over.
func (r *round) countsAsPlaying(in *inbox) bool {
	isHolder := in.writer == in.seat.Holder && !in.seat.Resigned
	survivedToTheEnd := r.seats.Over() && r.alive(in.seat.Power)
	return in.owedOrders || isHolder || survivedToTheEnd
}

// miss records an NMR. The readers are told of orders that came too late, since their sender will
// wonder. They are not told of a wrong code or a stranger's letter, which may not be the player's doing.
func (r *round) miss(seat *seats.Seat) {
	r.seats.Miss(seat)
	if r.seats.HolderWasLate(seat) {
		r.seats.Announce(houserule.Deadlines, r.issue.Words.Say("rulings.late", "power", seat.Power))
	}
}

func (r *round) resign(in *inbox) (recommended seats.Appointment) {
	letters := make([]seats.Letter, len(in.letters))
	for i, l := range in.letters {
		letters[i] = l.Letter
	}
	return r.seats.Resign(in.seat, letters, in.hasOrders)
}

// warnOfDoubtfulMisses catches a GM who builds the issue before the mail is in.
func (r *round) warnOfDoubtfulMisses() {
	missed := r.seats.Missed()
	anyOrders := slices.ContainsFunc(r.inboxes, func(in *inbox) bool { return in.hasOrders })
	switch {
	case !anyOrders && len(missed) > 1 && !r.turn.Ends:
		r.log.Warnf(r.turn.At, "no power sent orders, so all of them miss; to hold the game over instead, write play = false")
	case len(missed) > 0 && r.seats.Due.Day > r.issue.Date:
		houserule.Deadlines.Warnf(r.log, r.turn.At, "the issue is dated before the game's deadline of %s, so orders for %s may yet come",
			r.seats.Due.Long(), seats.Series(missed, "and"))
	}
}

// fileLetters keeps the letters that a later deadline may need, and passes on to the GM what was found
// in reading them. Once the moves are played, no letter is needed.
func (r *round) fileLetters() {
	r.onFile = nil
	movesToCome := !r.seats.Over() && r.report.moves() == ""
	nothingPlayed := len(r.report.Steps) == 0
	for _, in := range r.inboxes {
		writerOrdersAhead := movesToCome && slices.ContainsFunc(slices.Concat(in.layers...), r.ordersAhead)
		for _, set := range in.sets {
			counted := set.receipt.Fate == letter.Counted
			fromStandby := set.From == in.seat.Standby
			switch {
			case movesToCome && nothingPlayed:
				r.onFile = append(r.onFile, set.filedLetter)
				if counted {
					set.receipt.Fate = letter.OnFile
				}
			case counted && writerOrdersAhead, movesToCome && fromStandby && r.ordersAhead(set):
				// Its votes and requests were for this deadline alone.
				r.onFile = append(r.onFile, filedLetter{set.ordersOnly(), set.readFor})
			case counted && !r.seats.Over():
				set.Finish(r.houserules.Calendar == British)
			}
			if counted || set.receipt.Fate == letter.NoOrders {
				set.reportTo(r.log)
			}
		}
	}
}

// ordersAhead reports whether a set holds orders for the next deadline.
func (r *round) ordersAhead(set *orderSet) bool {
	if set.HasMoves() || set.allHold.Value != "" {
		return true
	}
	if !r.movesMustWait() {
		return false
	}
	trial := r.open(set.filedLetter, new(seats.Receipt)) // reading uses orders up, so try it on a copy
	return len(trial.Read(r.position, r.recent)) > 0
}
