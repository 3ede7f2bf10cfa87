package game

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// playPhases plays what the calendar gives to one deadline. The vote is taken once any retreats and
// adjustments left from last time are played, and before the moves.
func (r *round) playPhases() {
	if r.firstMoveIsDelayed() {
		r.holdFirstMove()
		return
	}
	calendar := r.houserules.Calendar
	hadLeftovers := r.movesMustWait()
	separated := r.separated()
	for r.movesMustWait() {
		r.playPhase()
		if calendar == Separate {
			break
		}
	}
	r.vote()
	switch {
	case r.seats.Over():
	case separated: // the report never says who asked
		r.seats.Announce(houserule.Separation, r.issue.Words.Say("rulings.separated"))
	case hadLeftovers && calendar != American: // they had the deadline to themselves
	default:
		r.playPhase()
		for calendar == British && r.movesMustWait() {
			r.playPhase()
		}
	}
}

// movesMustWait reports whether retreats or adjustments come before the next moves.
func (r *round) movesMustWait() bool {
	return !r.seats.Over() && r.position.Phase.Kind() != board.Movement
}

// separated reports whether the GM, or enough players, want the retreats and adjustments played without the moves.
func (r *round) separated() bool {
	for _, in := range r.inboxes {
		asks := seats.LastAnswer(in.letters, func(l Letter) seats.Answer { return l.Separate })
		if asks == seats.Yes && r.alive(in.seat.Power) {
			r.requests = append(r.requests, in.seat.Power)
		}
	}
	possible := r.movesMustWait() && r.houserules.Calendar == American
	if !possible && r.turn.Separate {
		houserule.Separation.Warnf(r.log, r.turn.SeparateAt,
			"there are no seasons to separate: this deadline is for %s alone", r.position.Phase.Name())
	}
	return possible && (r.turn.Separate || len(r.requests) >= r.houserules.SeparationRequests)
}

func (r *round) atFirstMove() bool {
	v := r.setup.Variant
	return r.position.Phase == board.Phase{Year: v.FirstYear} && r.position.Equal(v.Start())
}

// firstMoveIsDelayed reports whether a miss holds up the start of a variant. A power in civil disorder
// holds up nothing, or the game might never start.
func (r *round) firstMoveIsDelayed() bool {
	if r.setup.Regular || !r.atFirstMove() {
		return false
	}
	return slices.ContainsFunc(r.inboxes, func(in *inbox) bool {
		_, hasNeutralOrders := r.setup.Neutral[in.seat.Power]
		excused := hasNeutralOrders || in.seat.Disorder || r.isOut(in.seat.Power)
		return !in.hasOrders && !excused
	})
}

func (r *round) holdFirstMove() {
	for _, in := range r.inboxes {
		in.owedOrders = true
	}
	w := r.issue.Words
	r.seats.Announce(houserule.FirstMove, w.Say("rulings.first_move_held", "season", seasonOf(r.position.Phase).Words(w)))
}

func (r *round) playPhase() {
	before := r.position
	r.seats.Season = seasonOf(before.Phase)
	after := r.adjudicate()
	if stage := before.Phase.Stage; stage == board.FallMoves || stage == board.FallRetreats {
		r.beforeCount, r.afterCount = before, after
	}
	r.arriveAt(after)
}

// arriveAt takes the game to the position that a phase left, and ends it if it is won.
func (r *round) arriveAt(after *board.Position) {
	r.latest = after
	if after.Counted() {
		r.history = withTally(r.history, lastCount(after))
	}
	r.advanceTo(after, r.rules)
	if win, won := judge.Victory(r.position, r.rules); won {
		r.endWith(win)
		return
	}
	if !awaitsFallRetreats(after) {
		return
	}
	f := forecastOf(after)
	if win, certain := f.victory(r.rules); certain { // nobody need wait an issue for retreats that change nothing
		r.history = withTally(r.history, lastCount(f.provisional))
		r.endWith(win)
	}
}

func (r *round) endWith(win judge.Win) {
	var winners []seats.Power
	for _, power := range win.Powers {
		winners = append(winners, nameOf(r.setup.Variant, power))
	}
	kind := seats.Victory
	if win.Partial {
		kind = seats.PartialVictory
	}
	r.seats.End(kind, winners)
}
