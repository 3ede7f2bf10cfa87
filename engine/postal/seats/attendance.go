package seats

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/person"
)

// NoteSender records whose orders count for a seat.
func (r *Round) NoteSender(seat *Seat, writer person.ID) { r.senders[seat.Power] = writer }

// HeardFrom settles a seat for which a writer's orders were played. A standby takes the seat over;
// a holder keeps it, and the standby is let go.
func (r *Round) HeardFrom(seat *Seat, writer person.ID) {
	if writer != seat.Holder {
		r.handOver(seat, writer, Dropped, houserule.Standbys)
		return
	}
	if seat.Resigned { // these were the final orders, left on file, so the standby did not write
		seat.passOver()
		return
	}
	w := r.Issue.Words
	if seat.Standby != "" {
		r.announceOf(houserule.Standbys,
			w.Say("rulings.player_back", "power", seat.Power, "standby", r.Name(seat.Standby)),
			w.Say("rulings.anonymous_player_back", "power", seat.Power))
	} else if seat.Disorder {
		r.Announce(houserule.Standbys, w.Say("rulings.disorder_over", "power", seat.Power))
	}
	seat.stopLooking()
}

// Miss records that nobody wrote for a seat.
func (r *Round) Miss(seat *Seat) {
	r.missed = append(r.missed, seat.Power)
	seat.passOver()
}

// Missed lists the seats for which nobody wrote.
func (r *Round) Missed() []Power { return r.missed }

// Resign accepts a resignation, if the letters of the seat's holder make one. A resignation must come
// with final orders, unless the GM accepts it without. It returns the standby whom the letters recommend, if any.
func (r *Round) Resign(seat *Seat, letters []Letter, withOrders bool) (recommended Appointment) {
	resigns := LastAnswer(letters, func(l Letter) Answer { return l.Resign })
	if seat.Resigned || resigns != Yes {
		return Appointment{}
	}
	accepted := withOrders || slices.ContainsFunc(letters, func(l Letter) bool { return l.AcceptResignation })
	for _, l := range letters {
		if l.Resign == Yes && !accepted {
			r.log.Add(diag.Message{
				Severity: diag.Warning,
				At:       l.At,
				Text:     houserule.Resignation.Cite("this resignation is not accepted, since it came with no final orders"),
				Hint:     "to accept it all the same, add to its entry: accept_resignation = true",
			})
		}
		if l.Recommend != "" {
			recommended = Appointment{l.At, Player{seat.Power, l.Recommend}}
		}
	}
	if accepted {
		seat.Resigned = true
		r.announceOf(houserule.Resignation,
			r.Issue.Words.Say("rulings.resigns", "player", r.Name(seat.Holder), "power", seat.Power),
			r.Issue.Words.Say("rulings.anonymous_resigns", "power", seat.Power))
	}
	return recommended
}

// Reward gives the sender of some orders a free issue, if that is the seat's standby. Each call earns only one.
func (r *Round) Reward(seat *Seat, sender person.ID) {
	isStandby := sender != "" && sender == seat.Standby
	if isStandby && !seat.rewarded {
		r.credit(Player{seat.Power, sender})
	}
}

func (r *Round) credit(standby Player) {
	if seat := r.seats.of(standby.Power); seat.Standby == standby.Person {
		seat.rewarded = true
	}
	r.rewards = append(r.rewards, standby)
	r.announceOf(houserule.StandbyReward,
		r.Issue.Words.Say("rulings.free_issue", "standby", r.Name(standby.Person), "power", standby.Power),
		r.Issue.Words.Say("rulings.anonymous_free_issue", "power", standby.Power))
}
