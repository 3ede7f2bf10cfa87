package seats

// Adopting what was published.
//
// Every build plays a game again from its first issue, out of files that the GM can still edit. But
// readers have acted on the issues that were mailed, so those must stand even if the files now say
// something else: a turn file was changed or lost, a person was renamed, or the standby list is not
// what it was.
//
// So a published issue is played in two steps. First the round is played from the files, as usual.
// Then Adopt overwrites its result with what the issue printed, and the next round goes on from that.
// Where the two differed in a way that matters, Adopt says so, and the caller tells the GM. The first
// step is still needed: it finds those differences, and it supplies what no issue prints, such as
// which standbys have been tried already.
//
// An issue prints names, but a seat holds a person's key. The key comes from the cast, a private
// record made when the issue was published. If that is lost, identify makes the best guess it can.

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// Published is what a sealed issue said of a game.
type Published struct {
	Status   progress.Status
	Deadline date.Deadline
	Seating  Seating
	Cast     person.Cast // nil if the record is lost
}

// StatusChange says that the files give the game another status than was published.
func (r *Round) StatusChange(p Published) string {
	return fmt.Sprintf("the game was %s, and is now %s", cmp.Or(p.Status, progress.Forming), r.Status())
}

// Adopt makes the seats, deadline and ending what was published. It lists the seats that the files
// gave to someone else. It does not list standby calls, since the standby lists change all the time.
func (r *Round) Adopt(p Published) (differences []string) {
	r.deadline = p.Deadline
	r.ending = p.Seating.Ending
	r.winners = p.Seating.Winners
	r.started = p.Status != progress.Forming

	replayed := r.seats
	r.seats = nil
	if !r.started {
		return nil
	}
	for _, power := range r.charter.Powers {
		seat := replayed.copyOf(power)
		if holder := r.publishedHolder(p, seat); holder != seat.Holder {
			printed := cmp.Or(p.Seating.Players[power], r.Name(holder))
			differences = append(differences,
				fmt.Sprintf("%s was played by %s, and is now by %s", power, orNobody(printed), orNobody(r.Name(seat.Holder))))
			seat = r.seatHeldBy(power, holder)
		}
		r.adoptCall(&seat, p)
		r.seats = append(r.seats, seat)
	}
	return differences
}

func (r *Round) publishedHolder(p Published, replayed Seat) person.ID {
	role := replayed.Power.holderRole()
	if p.Seating.Anonymous {
		return r.identifyUnnamed(p.Cast, role, replayed.Holder)
	}
	return r.identify(p.Seating.Players[replayed.Power], p.Cast[role], replayed.Holder)
}

func (r *Round) publishedStandby(p Published, replayed Seat) person.ID {
	role := replayed.Power.standbyRole()
	name, called := p.Seating.Standbys[replayed.Power]
	if called && p.Seating.Anonymous {
		return r.identifyUnnamed(p.Cast, role, replayed.Standby)
	}
	return r.identify(name, p.Cast[role], replayed.Standby)
}

// seatHeldBy drops what the round did to a seat, and leaves it with the given holder.
func (r *Round) seatHeldBy(power Power, holder person.ID) Seat {
	seat := r.before.copyOf(power)
	if seat.Holder != holder {
		seat.handTo(holder, r.now(), Dropped)
	}
	return seat
}

// identify finds the person behind a printed name. Recorded is who the cast says it was, and replayed
// is who the files now say.
func (r *Round) identify(name string, recorded, replayed person.ID) person.ID {
	if name == "" {
		return ""
	}
	roll := r.Issue.Roster.roll
	if roll.Knows(recorded) {
		return recorded
	}
	if named, listed := roll.Find(name); listed && r.Name(replayed) != name {
		return named.ID
	}
	// Someone who is not in people.toml has the name for a key. Unless the game already knows of such
	// a person, it is likelier that the one in the files has been renamed.
	unlisted := person.ID(name)
	if replayed != "" && !r.before.involves(unlisted) {
		return replayed
	}
	return unlisted
}

// adoptCall makes a seat's standby, resignation and civil disorder what was published.
func (r *Round) adoptCall(seat *Seat, p Published) {
	power := seat.Power
	was := r.before.copyOf(power)
	seat.Standby = r.publishedStandby(p, *seat)
	seat.Resigned = slices.Contains(p.Seating.Resigned, power)
	seat.Disorder = slices.Contains(p.Seating.Disorder, power)
	sameCall := seat.Standby == was.Standby
	seat.rewarded = sameCall && (was.rewarded || slices.Contains(p.Seating.Earned, power))

	if seat.Standby == "" && !seat.Disorder {
		seat.stopLooking()
		return
	}
	// No issue prints who was passed over. It shows as an NMR or, with no turn file, as a change of standby.
	standbyFailed := slices.Contains(p.Seating.NMR, power) || r.turn == nil && !sameCall
	if standbyFailed && was.Holder == seat.Holder {
		was.passOver()
		seat.passedOver = was.passedOver
	}
}

func orNobody(name string) string { return cmp.Or(name, "nobody") }
