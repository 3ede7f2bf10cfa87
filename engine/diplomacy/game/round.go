package game

import (
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// inputs is all that one issue brings to a game.
type inputs struct {
	issue      seats.Issue
	houserules Houserules
	turn       *Turn // nil if the issue has no file for the game
}

// A round is the work on a game for one issue. It changes the state that it was opened on.
type round struct {
	inputs
	*boardState
	seats *seats.Round
	rules judge.Rules
	log   *diag.Log

	published publishedState
	inboxes   []*inbox
	report    Report
	latest    *board.Position // as the last phase played left it; nil if none was played
	// These are set if the turn played the Fall moves or retreats: the board before the later of them, and after.
	beforeCount, afterCount *board.Position

	// These are for the GM's review.
	readings []Reading
	ballots  []Ballot
	requests []seats.Power // that asked for separate seasons
}

func (s *state) newRound(in inputs, log *diag.Log) *round {
	var common *seats.Turn
	if in.turn != nil {
		common = &in.turn.Turn
	}
	return &round{
		inputs:     in,
		boardState: &s.boardState,
		seats:      s.seats.NewRound(in.issue, common, seasonOf(s.position.Phase), log),
		rules:      in.houserules.judge(),
		log:        log,
	}
}

func (r *round) play() {
	var letters []diag.Place
	if r.turn != nil {
		letters = r.turn.letterPlaces()
	}
	hasTurn := r.seats.Begin(letters)
	if r.seats.Starts() {
		r.publishPast()
	}
	switch {
	case hasTurn && r.seats.Over():
		for _, at := range letters {
			houserule.Ending.Warnf(r.log, at, "these orders are ignored: the game ended in issue %d", r.seats.Ending().Issue)
		}
	case hasTurn:
		r.playTurn()
	}
	if r.turn != nil {
		r.propose()
	}
	if r.seats.Starts() && !r.seats.Over() {
		r.warnOfEmptySeats()
	}
	r.noteEliminated()
	r.seats.Close()
}

// noteEliminated ends the tenures of the powers that are out. A power goes out with a Fall, and a turn
// has at most one, so that of the newly eliminated is the last that was played.
func (r *round) noteEliminated() {
	year := r.position.Phase.Year
	if r.position.Phase.Stage < board.FallRetreats {
		year--
	}
	r.seats.NoteEliminated(r.eliminated, progress.Fall.Of(year))
}

func (r *round) playTurn() {
	r.setBoard()
	r.published = publishedState{situation{r.position, r.recent}, r.votable()}
	r.seats.Reseat()
	r.sortMail()
	survivors := r.survivors()
	if r.turn.Play {
		r.playPhases()
	}
	r.followPrinted()
	if r.beforeCount != nil {
		r.report.Count = count(r.beforeCount, r.afterCount)
	}
	r.checkSeason()
	r.announceEliminations(survivors)
	recommended := r.settleSeats()
	r.fileLetters()
	r.seats.EndByGM()
	if !r.seats.Over() {
		r.seats.CallStandbys(r.alive, recommended)
	}
}

func (r *round) warnOfEmptySeats() {
	charter := &r.setup.Charter
	if len(charter.Signups) > 0 { // too few of those is a fault already
		return
	}
	var empty []seats.Power
	for _, seat := range r.seats.Seats() {
		if seat.Holder == "" && r.alive(seat.Power) {
			empty = append(empty, seat.Power)
		}
	}
	if empty != nil {
		r.log.Warnf(charter.At, "the game starts in issue %d, and [players] names nobody for %s", r.issue.Number, seats.Series(empty, "or"))
	}
}

// setBoard makes the GM's changes to the board that come before any orders.
func (r *round) setBoard() {
	if r.turn.Position != nil {
		r.resume(r.turn.Position.Position(r.setup.Variant, r.log), r.rules)
		r.report.Resumed = true
		r.seats.Season = seasonOf(r.position.Phase)
		// The deadline and proposals that the lost issues printed are unknown.
		r.seats.Due = date.Deadline{}
		r.proposals = nil
	}
	if r.turn.Railways != nil {
		r.position = r.turn.Railways.Amend(r.position, r.log)
		r.seats.Announce(houserule.None, r.issue.Words.Say("rulings.railways"))
	}
}

// announceEliminations reports those who survived until this turn, and no longer do.
func (r *round) announceEliminations(survived []seats.Power) {
	for _, power := range slices.DeleteFunc(survived, r.alive) {
		if awaitsFallRetreats(r.position) {
			r.seats.Announce(houserule.None, r.issue.Words.Say("rulings.eliminated_before_retreats", "power", power))
		} else {
			r.seats.Announce(houserule.None, r.issue.Words.Say("rulings.eliminated", "power", power))
		}
	}
}

// checkSeason holds the turn to its `season`, which catches a file that is out of step with the game.
func (r *round) checkSeason() {
	stated, err := r.setup.Variant.ParsePhase(r.turn.Season.Value)
	if err != nil || len(r.report.Steps) == 0 {
		return
	}
	moves := r.report.moves()
	if r.seats.Over() && moves == "" { // it ended before the stated moves could be played
		return
	}
	last := r.report.Steps[len(r.report.Steps)-1].Phase
	skipped := stated.Compare(last) > 0 && stated.Compare(r.position.Phase) < 0 // a Winter with nothing to order
	if skipped || seasonOf(stated) == seasonOf(last) || seasonOf(stated) == moves {
		return
	}
	r.log.Add(diag.Message{
		At:   r.turn.Season.At,
		Mark: r.turn.Season.Value,
		Text: "this turn ends with " + last.Name() + ", not " + stated.Name(),
		Hint: "a turn file may be missing or the seasons separated; if all is well, mend the season",
	})
}
