package game

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// A round is the work on a Diplomacy game for one issue.
type round struct {
	*sitting
	*course
	rules judge.Rules

	trays    []*tray
	report   Report
	verdicts []Verdict
	readings []Reading
	ballots  []Ballot
	requests []string // the powers that asked for separate seasons
	// The last phase played left the board as latest. Fall has the owners before this turn's count, and
	// counted the position after it.
	latest, fall, counted *board.Position
}

func (s *state) newRound(issue Issue, turn *Turn, log *diag.Log) *round {
	return &round{sitting: s.sit(issue, turn, s.position.Phase.Season(), log), course: &s.course,
		rules: issue.Rules.judge()}
}

func (r *round) play() {
	switch {
	case !r.begin():
	case r.ending != nil:
		r.afterTheEnd()
	default:
		r.playTurn()
	}
	if r.turn != nil {
		r.propose()
	}
	if r.starts {
		r.checkSeats()
	}
	r.close()
}

func (r *round) checkSeats() {
	var empty []string
	for _, seat := range r.seats {
		if seat.holder == "" && r.alive(seat.power) && len(r.charter.Signups) == 0 {
			empty = append(empty, seat.power)
		}
	}
	if empty != nil {
		r.log.Warnf(r.charter.At, "the game starts in issue %d, and [players] names nobody for %s", r.Number, diag.Series(empty, "or"))
	}
}

func (r *round) afterTheEnd() {
	for _, l := range r.turn.Letters {
		if !l.vacant() {
			r.log.Warnf(l.At, "these orders are ignored: the game ended in issue %d (houserule 17)", r.ending.Issue)
		}
	}
}

func (r *round) playTurn() {
	r.setBoard()
	r.reseat()
	r.sortMail()
	survivors := r.survivors()
	if r.turn.Play {
		r.playPhases()
	}
	r.followPrinted()
	r.drawChart()
	r.checkSeason()
	r.announceEliminations(survivors)
	recommended := r.settleSeats()
	r.file()
	if r.endByGM(); r.ending == nil {
		r.callStandbys(r.alive, recommended)
	}
}

// setBoard makes the GM's changes to the board that come before any orders.
func (r *round) setBoard() {
	if r.turn.Position != nil {
		r.resume(r.turn.Position.Position(r.setup.Variant, r.log), r.rules)
		// What was printed in the lost issues is unknown.
		r.due, r.proposals, r.report.Resumed = 0, nil, true
		r.season = r.position.Phase.Season()
	}
	if r.turn.Railways != nil {
		r.position = r.turn.Railways.Amend(r.position, r.log)
		r.rule("", "Railways change hands by agreement")
	}
}

// playPhases plays what the calendar gives to one deadline, and takes the vote in its place among them.
func (r *round) playPhases() {
	if r.delayed() {
		return
	}
	calendar, pending := r.Rules.Calendar, r.pending()
	separated := r.separated()
	for r.pending() && (calendar != Separate || len(r.report.Steps) == 0) {
		r.playPhase()
	}
	r.vote()
	if r.ending == nil && separated { // the report never says who asked
		r.rule("5", "The seasons are separated. Moves already sent stay on file, and count next time unless they are replaced")
	}
	if r.ending != nil || separated || pending && calendar != American {
		return
	}
	r.playPhase()
	for calendar == British && r.pending() {
		r.playPhase()
	}
}

// pending reports whether retreats or adjustments come before the next moves.
func (r *round) pending() bool { return r.ending == nil && r.position.Phase.Kind() != board.Movement }

// separated reports whether the seasons are separated (houserule 5).
func (r *round) separated() bool {
	for _, t := range r.trays {
		if r.alive(t.seat.power) && answer(t.letters, separates) == Yes {
			r.requests = append(r.requests, t.seat.power)
		}
	}
	possible := r.pending() && r.Rules.Calendar == American
	if !possible && r.turn.Separate {
		r.log.Warnf(r.turn.SeparateAt, "there are no seasons to separate: this deadline is for %s alone (houserule 5)", r.position.Phase.Name())
	}
	return possible && (r.turn.Separate || len(r.requests) >= r.Rules.SeparationRequests)
}

func (r *round) firstMove() bool {
	v := r.setup.Variant
	return r.position.Phase == board.Phase{Year: v.FirstYear} && r.position.Equal(v.Start())
}

// delayed reports whether a miss holds up the first move of a variant (houserule 3). A power in civil
// disorder holds up nothing, or the game might never start.
func (r *round) delayed() bool {
	if r.setup.Regular || !r.firstMove() || !slices.ContainsFunc(r.trays, func(t *tray) bool {
		_, neutral := r.setup.Neutral[t.seat.power]
		return !t.wrote && !t.seat.disorder && !neutral && r.alive(t.seat.power)
	}) {
		return false
	}
	for _, t := range r.trays {
		t.due = true
	}
	r.rule("3", "A variant does not start without every power's orders, so %s is held over. Orders already sent stay on file", r.position.Phase.Name())
	return true
}

func (r *round) playPhase() {
	before := r.position
	r.season = before.Phase.Season()
	after := r.adjudicate()
	if stage := before.Phase.Stage; stage == board.FallMoves || stage == board.FallRetreats {
		r.fall, r.counted = before, after
	}
	r.arrive(after)
}

// arrive takes the game to the position that a phase left, and ends it if it is won (houserule 17).
func (r *round) arrive(after *board.Position) {
	r.latest = after
	if after.Counted() {
		r.history = withTally(r.history, lastCount(after))
	}
	r.reach(after, r.rules)
	win, won := judge.Victory(r.position, r.rules)
	if !won && awaitsFallRetreats(after) {
		f := forecastOf(after)
		if win, won = f.victory(r.rules); won {
			r.history = withTally(r.history, lastCount(f.provisional))
		}
	}
	if !won {
		return
	}
	var winners []string
	for _, power := range win.Powers {
		winners = append(winners, after.Variant.Nation(power).Name)
	}
	if r.end(Victory, winners); win.Partial {
		r.ending.Kind = PartialVictory
	}
}

func (r *round) drawChart() {
	if r.fall != nil {
		r.report.Count = count(r.fall, r.counted)
	}
}

func (r *round) announceEliminations(survivors []string) {
	for _, power := range slices.DeleteFunc(survivors, r.alive) {
		if awaitsFallRetreats(r.position) {
			r.rule("", "%s is eliminated: no retreat can leave it a centre", power)
		} else {
			r.rule("", "%s is eliminated", power)
		}
	}
}

// checkSeason holds the turn to its `season`, which catches a file that is out of step with the game.
func (r *round) checkSeason() {
	steps := r.report.Steps
	stated, err := board.ParsePhase(r.turn.Season.Value)
	if err != nil || len(steps) == 0 || r.ending != nil && r.report.moves() == "" {
		return
	}
	last := steps[len(steps)-1].Phase
	skipped := stated.Compare(last) > 0 && stated.Compare(r.position.Phase) < 0 // a Winter with nothing to order
	if skipped || stated.Season() == last.Season() || stated.Season() == r.report.moves() {
		return
	}
	r.log.Add(diag.Message{At: r.turn.Season.At, Mark: r.turn.Season.Value,
		Text: "this turn ends with " + last.Name() + ", not " + stated.Name(),
		Hint: "a turn file may be missing or the seasons separated; if all is well, mend the season"})
}
