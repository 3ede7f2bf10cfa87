package game

// A GM who has made a mistake mends the file of that turn, and declares a correction in the next one.
// The published issue is not touched. Instead the game goes back to its state before the faulty turn,
// and plays the mended file. The new issue prints what changed, as an Erratum, and its own turn is
// played from the corrected position. Only the last turn that decided anything can be corrected.

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// A savedTurn is all that is needed to play a turn again, and to see what that changes.
type savedTurn struct {
	inputs
	before     state
	seatsAfter seats.State
	account    Account
	sealed     bool // its issue has been published
}

// A correction is what came of playing a turn again.
type correction struct {
	erratum  *Erratum
	endsGame bool
	rewards  []seats.Player
}

// correct plays the last turn again from its file as that now stands. Declaring is the turn that asks for it.
func (g *Game) correct(declaring *Turn, log *diag.Log) *correction {
	old := g.correctable
	at := declaring.Correction.At
	switch {
	case old == nil:
		houserule.Corrections.Errorf(log, at, "there is no earlier turn to correct")
		return nil
	case old.turn == nil:
		houserule.Corrections.Errorf(log, at, "the turn of issue %d cannot be adjudicated again: its file is missing", old.issue.Number)
		return nil
	}
	corrected := old.before
	r := corrected.newRound(old.inputs, log)
	r.play()
	account := r.account()

	differences := compareAccounts(g.setup.Variant, r.issue.Words, old.account, account)
	erratum := &Erratum{
		Issue:      old.issue.Number,
		Reason:     declaring.Correction.Value,
		Changes:    append([]string{}, slices.Concat(differences.sentences, r.seats.HolderChanges(old.seatsAfter))...), // never null in JSON
		Amendments: slices.Concat(differences.amendments, r.seats.HolderAmendments(r.issue.Words, old.seatsAfter)),
	}
	changed := len(erratum.Changes) > 0
	if changed {
		erratum.Play = account.Report.Play
	} else if old.sealed {
		warnOfNoChange(at, old, log)
	}
	boardDiffers := g.seats.Over() || !corrected.position.Equal(g.position)
	if boardDiffers && declaring.Play && !corrected.seats.Over() {
		warnOfNewPosition(at, log)
	}
	c := &correction{
		erratum:  erratum,
		endsGame: corrected.seats.Over() && (changed || !g.seats.Over()),
		rewards:  r.seats.NewRewards(old.account.Seating),
	}

	corrected.catchUp(g.state, old)
	g.state = corrected
	g.correctable = &savedTurn{inputs: old.inputs, before: old.before, seatsAfter: g.seats, account: account, sealed: old.sealed}
	return c
}

func warnOfNoChange(at diag.Place, old *savedTurn, log *diag.Log) {
	log.Add(diag.Message{
		Severity: diag.Warning,
		At:       at,
		Text:     houserule.Corrections.Citef("the correction changes no result: it applies to the last turn, in issue %d", old.issue.Number),
		Hint:     "make the change in " + old.turn.At.File,
	})
}

func warnOfNewPosition(at diag.Place, log *diag.Log) {
	log.Add(diag.Message{
		Severity: diag.Warning,
		At:       at,
		Text:     houserule.Corrections.Cite("the correction changes the position, so the players may need a new deadline"),
		Hint:     "to hold the game over, add: play = false",
	})
}

// catchUp adds to a corrected state what has happened since the old turn, and still stands: the standby
// calls, deadline and proposals that were printed, and the letters that came.
func (s *state) catchUp(present state, old *savedTurn) {
	s.seats.CatchUp(old.seatsAfter, present.seats)
	s.proposals = present.proposals
	for _, filed := range present.onFile {
		if filed.Issue > old.issue.Number {
			s.onFile = append(slices.Clip(s.onFile), filed)
		}
	}
}

func (c *correction) announce(r *round) {
	r.report.Erratum = c.erratum
	r.seats.AnnounceCorrection(c.endsGame, c.rewards)
}
