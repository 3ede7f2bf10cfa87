package seats

import (
	"slices"

	"jikai/engine/postal/houserule"
	"jikai/engine/postal/person"
)

// CallStandbys finds a standby for each surviving seat that needs one. The GM's choices come first,
// and then those recommended by players who resign, so that the list does not give them to another seat.
func (r *Round) CallStandbys(alive func(Power) bool, recommended []Appointment) {
	needsStandby := func(seat *Seat) bool { return alive(seat.Power) && r.unplayed(seat) }
	for _, a := range r.turn.Standbys {
		if seat := r.seats.of(a.Power); seat != nil {
			r.callAppointed(seat, a, needsStandby(seat) || seat.Standby != "")
		}
	}
	for _, a := range recommended {
		if seat := r.seats.of(a.Power); seat != nil && seat.Standby == "" && needsStandby(seat) {
			r.callRecommended(seat, a)
		}
	}
	var abandoned []Power
	for _, seat := range r.Seats() {
		switch {
		case !alive(seat.Power):
			seat.stopLooking()
		case seat.Standby == "" && needsStandby(seat):
			standby := r.nextStandby()
			if standby == "" && !seat.Disorder {
				abandoned = append(abandoned, seat.Power)
			}
			seat.call(standby)
		}
	}
	if len(abandoned) > 0 {
		r.warnOfSpentList()
		w := r.Issue.Words
		r.Announce(houserule.Standbys, w.Say("rulings.disorder", "count", len(abandoned), "powers", w.And(Names(abandoned))))
	}
}

// unplayed reports whether the seat's holder cannot be counted on for the next deadline.
func (r *Round) unplayed(seat *Seat) bool {
	return seat.Resigned || seat.Disorder || slices.Contains(r.missed, seat.Power)
}

// eligible reports whether a person has had no part in the game or its Bourse, and so may stand by.
func (r *Round) eligible(id person.ID) bool {
	return !r.seats.involves(id) && r.Issue.Traders[id] == "" && id != r.charter.GM
}

// callAppointed calls the GM's choice, who need not be eligible but cannot order for two seats at once.
func (r *Round) callAppointed(seat *Seat, a Appointment, needed bool) {
	if a.Person == "" || a.Person == seat.Standby {
		return
	}
	name := r.Name(a.Person)
	if !needed {
		houserule.Standbys.Warnf(r.log, a.At, "%s is not called: %s needs no standby", name, a.Power)
		return
	}
	if other := r.seats.writtenBy(a.Person); other != nil && (other != seat || a.Person == seat.Holder) {
		r.log.Errorf(a.At, "%s cannot stand by for %s while playing or standing by for %s", name, a.Power, other.Power)
		return
	}
	if r.Issue.Traders[a.Person] != "" {
		r.log.Warnf(a.At, "%s trades in this game's Bourse, and may not do so while called or playing", name)
	}
	seat.call(a.Person)
}

func (r *Round) callRecommended(seat *Seat, a Appointment) {
	if !r.eligible(a.Person) {
		houserule.Resignation.Warnf(r.log, a.At, "%s is not called as recommended, having had a part in this game or its Bourse", r.Name(a.Person))
		return
	}
	seat.call(a.Person)
}

// nextStandby takes an eligible person from the game's list. It returns nobody if there is none.
func (r *Round) nextStandby() person.ID {
	candidates := slices.DeleteFunc(r.Issue.Roster.listed(r.charter.Standbys), func(id person.ID) bool { return !r.eligible(id) })
	switch {
	case len(candidates) == 0:
		return ""
	case r.charter.Anonymous:
		return r.drawStandby(candidates)
	}
	return r.Issue.Roster.longestWaiting(candidates)
}
