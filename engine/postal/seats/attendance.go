package seats

import (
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
	if seat.Standby != "" {
		r.Announce(houserule.Standbys, "%s's player is back, so %s is not needed", seat.Power, r.Name(seat.Standby))
	} else if seat.Disorder {
		r.Announce(houserule.Standbys, "%s is out of civil disorder", seat.Power)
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
// with final orders. It returns the standby whom the letters recommend, if any.
func (r *Round) Resign(seat *Seat, letters []Letter, withOrders bool) (recommended Appointment) {
	resigns := LastAnswer(letters, func(l Letter) Answer { return l.Resign })
	if seat.Resigned || resigns != Yes {
		return Appointment{}
	}
	for _, l := range letters {
		if l.Resign == Yes && !withOrders {
			r.log.Add(diag.Message{
				Severity: diag.Warning,
				At:       l.At,
				Text:     houserule.Resignation.Cite("this resignation is not accepted, since it came with no final orders"),
				Hint:     "to change the player all the same, add a line such as: " + reseatExample(seat.Power),
			})
		}
		if l.Recommend != "" {
			recommended = Appointment{l.At, Player{seat.Power, l.Recommend}}
		}
	}
	if withOrders {
		seat.Resigned = true
		r.Announce(houserule.Resignation, "%s resigns as %s", r.Name(seat.Holder), seat.Power)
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
	r.Announce(houserule.StandbyReward, "%s earns a free issue for standing by for %s", r.Name(standby.Person), standby.Power)
}
