package game

import (
	"slices"

	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// Owed is what one power has to send by the next deadline.
type Owed struct {
	Retreats int
	// A deadline may be for the Fall retreats and the Winter together. The retreats then decide how many
	// builds and removals are due, so only their bounds are known.
	Builds, Removals Bounds
	Returns          int // units Off the Board, which may be built again as the other kind
	Moves            bool
	Votes            int
}

// Bounds are the least and the most that a number can turn out to be.
type Bounds struct{ Least, Most int }

func exactly(n int) Bounds { return Bounds{n, n} }

// Owed says what a power has to send for the deadline that r announces. Position is r's own, restored.
// It uses only what was published, so the answer is no secret.
func (r *Report) Owed(position *board.Position, power board.Power) Owed {
	if slices.Contains(r.Eliminated, nameOf(position.Variant, power)) {
		return Owed{}
	}
	owed := Owed{Votes: len(r.Proposals)}
	for _, phase := range r.Coming {
		switch phase.Kind() {
		case board.Retreats:
			for _, d := range position.Dislodged {
				if d.Power == power {
					owed.Retreats++
				}
			}
		case board.Adjustments:
			owed.addWinter(position, power)
		case board.Movement:
			mostUnits := position.UnitCount(power) + owed.Retreats + owed.Builds.Most + owed.Returns
			owed.Moves = mostUnits > 0
		}
	}
	return owed
}

// addWinter starts from the Winter in which every dislodged unit disbands. A retreat can only take away
// from that: it keeps a unit, and may take another power's centre or stand where a unit could be built.
func (o *Owed) addWinter(position *board.Position, power board.Power) {
	winter := winterAfter(position)
	due := judge.AdjustmentsDue(winter, power)
	o.Builds = exactly(due.Builds)
	o.Removals = exactly(due.Removals)
	o.Returns = len(due.OffBoard)
	if !awaitsFallRetreats(position) {
		return
	}
	fewestCenters := forecast{position.Dislodged, winter}.least(power)
	mostUnits := winter.UnitCount(power) + o.Returns
	leastRoom := judge.VacantHomes(winter, power)
	for _, d := range position.Dislodged {
		if d.Power == power && mayRetreatForNoGain(d, winter) {
			mostUnits++
		}
		if d.Power == power && d.Laden() { // the army aboard may be saved too
			mostUnits++
		}
		if mayRetreatToHomeOf(power, d, winter) {
			leastRoom--
		}
	}
	o.Builds.Least = max(0, min(leastRoom, fewestCenters-mostUnits))
	o.Removals.Most = max(0, mostUnits-fewestCenters)
}

// mayRetreatForNoGain is false for a unit whose every retreat takes a centre, and so pays for itself.
func mayRetreatForNoGain(d board.Dislodged, winter *board.Position) bool {
	return slices.ContainsFunc(d.Options, func(to board.Location) bool {
		return !winter.IsCenter(to.Province) || winter.Owner(to.Province) == d.Power
	})
}

func mayRetreatToHomeOf(power board.Power, d board.Dislodged, winter *board.Position) bool {
	return slices.ContainsFunc(d.Options, func(to board.Location) bool {
		return winter.Variant.Space(to.Province).Home == power && winter.Owner(to.Province) == power
	})
}

// In says what is owed, as in "Owes a retreat, up to 2 builds and moves."
func (o Owed) In(w *words.Book) string {
	var orders []string
	if o.Retreats > 0 {
		orders = append(orders, w.Say("owed.retreats", "count", o.Retreats))
	}
	if o.Builds.Most > 0 {
		orders = append(orders, o.Builds.in(w, "builds"))
	}
	if o.Removals.Most > 0 {
		orders = append(orders, o.Removals.in(w, "removals"))
	}
	if o.Returns > 0 {
		orders = append(orders, w.Say("owed.returns", "count", o.Returns))
	}
	if o.Moves {
		orders = append(orders, w.Say("owed.moves"))
	}
	if o.Votes > 0 {
		orders = append(orders, w.Say("owed.votes", "count", o.Votes))
	}
	if orders == nil {
		return w.Say("owed.nothing")
	}
	return w.Say("owed.owes", "orders", w.And(orders))
}

// in puts a number of builds or of removals in words.
func (b Bounds) in(w *words.Book, things string) string {
	switch b.Least {
	case b.Most:
		return w.Say("owed."+things, "count", b.Most)
	case 0:
		return w.Say("owed.perhaps_"+things, "count", b.Most)
	}
	return w.Say("owed.some_"+things, "least", b.Least, "most", b.Most)
}
