package game

import (
	"cmp"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A tray is the mail for one seat at one deadline.
type tray struct {
	seat  *seat
	power board.Power
	sets  []*set // every letter that was admitted, or is on file

	wrote   bool      // somebody's orders count
	writer  person.ID // whose
	layers  [][]*set  // the orders that count, as letter.Choose gives them
	letters []Letter  // all of the writer's, or else of the holder's: only these may vote or request
	due     bool      // the power had something to order in this turn
}

// sortMail decides whose orders count for each power, and which set of them.
func (r *round) sortMail() {
	for i := range r.seats {
		r.trays = append(r.trays, &tray{seat: &r.seats[i], power: r.power(r.seats[i].power)})
	}
	for _, f := range r.onFile {
		if t := r.tray(f.Power); t != nil && (f.From == t.seat.holder || slices.Contains(t.seat.writers(), f.From)) {
			t.sets = append(t.sets, r.open(f, r.receive(f.Letter)))
		}
	}
	for _, l := range r.turn.Letters {
		if l.vacant() {
			continue
		}
		l, receipt := r.admit(l)
		if receipt.Fate != letter.Counted {
			continue
		}
		r.checkVotes(l)
		t, s := r.tray(l.Power), r.open(filed{Letter: l}, receipt)
		if t.sets = append(t.sets, s); s.hasOrders() {
			r.reward(t.seat, l.From)
		}
	}
	for _, t := range r.trays {
		if t.choose(); t.wrote {
			r.senders[t.seat.power] = t.writer
		}
		r.warnOfIgnored(t)
	}
}

// warnOfIgnored tells the GM of amendments, votes and requests that will have no effect.
func (r *round) warnOfIgnored(t *tray) {
	for _, s := range t.sets {
		if s.Amends && s.receipt.Fate == letter.Superseded && s.Priority < t.layers[0][0].Priority {
			r.log.Warnf(s.At, "this amendment is ignored: another set for %s has a higher priority (houserule 7)", s.Power)
		}
		if r.turn.Play && s.From != t.writer && (len(s.Votes) > 0 || s.Separate == Yes || s.Resign == Yes) {
			r.log.Warnf(s.At, "%s's votes and requests are ignored: only the sender whose orders count for %s may make them (houserule 14)",
				r.name(s.From), s.Power)
		}
	}
}

func (r *round) tray(power string) *tray {
	if i := slices.IndexFunc(r.trays, func(t *tray) bool { return t.seat.power == power }); i >= 0 {
		return r.trays[i]
	}
	return nil
}

// choose prefers the holder's orders to a standby's (houserule 14), and one set to another by houserule 7.
// The final orders of a player who has resigned come last of all.
func (t *tray) choose() {
	t.writer = t.seat.holder
	for _, writer := range append(t.seat.writers(), t.seat.holder) {
		own := slices.DeleteFunc(slices.Clone(t.sets), func(s *set) bool { return s.From != writer || !s.hasOrders() })
		if len(own) > 0 {
			t.wrote, t.writer = true, writer
			t.layers, _ = letter.Choose(own)
			break
		}
	}
	counted := slices.Concat(t.layers...)
	for _, s := range t.sets {
		switch {
		case slices.Contains(counted, s):
			s.receipt.Fate = letter.Counted
		case !s.hasOrders():
			s.receipt.Fate = letter.NoOrders
		case s.From == t.writer:
			s.receipt.Fate = letter.Superseded
		default:
			s.receipt.Fate = letter.NotNeeded
		}
		if s.From == t.writer {
			t.letters = append(t.letters, s.Letter)
		}
	}
}

// settleSeats rules on who missed, who takes over and who resigns. It returns the standbys recommended.
func (r *round) settleSeats() (recommended []Appointment) {
	if !r.turn.Play {
		return nil
	}
	r.season = cmp.Or(r.report.moves(), r.season)
	for _, t := range r.trays {
		alive := r.alive(t.seat.power)
		switch {
		case t.wrote && (t.due || t.writer == t.seat.holder && !t.seat.resigned || r.ending != nil && alive):
			r.heardFrom(t.seat, t.writer)
		case !t.wrote && t.due:
			r.miss(t.seat)
			r.explainMiss(t)
		}
		if alive && r.ending == nil && t.writer == t.seat.holder {
			recommended = append(recommended, r.resign(t.seat, t.letters, t.wrote))
		}
	}
	if len(r.senders) == 0 && len(r.missed) > 1 && !r.turn.Ends {
		r.log.Warnf(r.turn.At, "no power sent orders, so all of them miss; to hold the game over instead, write play = false")
	} else if len(r.missed) > 0 && r.due > r.Date {
		r.log.Warnf(r.turn.At, "the issue is dated before the game's deadline of %s, so orders for %s may yet come (houserule 12)",
			r.due.Long(), diag.Series(r.missed, "and"))
	}
	return recommended
}

// explainMiss tells the readers of orders that came too late, since their sender will wonder.
// It says nothing of a wrong code or a stranger's letter: those may not be the player's doing.
func (r *round) explainMiss(t *tray) {
	if slices.ContainsFunc(r.receipts, func(receipt *Receipt) bool {
		return receipt.Power == t.seat.power && receipt.From == t.seat.holder && (receipt.Fate == letter.Late || receipt.Fate == letter.AfterNoon)
	}) {
		r.rule("12", "A letter or call for %s came after the deadline, and could not be used", t.seat.power)
	}
}

// file keeps the letters that a later deadline may need. Once the moves are played, there are none.
func (r *round) file() {
	r.onFile = nil
	for _, t := range r.trays {
		keep := r.ending == nil && r.report.moves() == ""
		waiting := keep && slices.ContainsFunc(slices.Concat(t.layers...), r.waits)
		for _, s := range t.sets {
			counted := s.receipt.Fate == letter.Counted
			switch {
			case keep && len(r.report.Steps) == 0:
				r.keep(s, s.Letter)
			case waiting && counted, keep && s.From == t.seat.standby && r.waits(s):
				// Its votes and requests were for this deadline alone.
				r.keep(s, Letter{Letter: s.Letter.Letter, Power: s.Power, ReadAs: s.ReadAs, AsWritten: s.AsWritten})
			case counted && r.ending == nil:
				s.Finish(r.Rules.Calendar == British)
			}
			if counted || s.receipt.Fate == letter.NoOrders {
				s.tell(r.log)
			}
		}
	}
}

func (r *round) keep(s *set, l Letter) {
	r.onFile = append(r.onFile, filed{l, s.seen})
	if s.receipt.Fate == letter.Counted && len(r.report.Steps) == 0 {
		s.receipt.Fate = letter.OnFile
	}
}
