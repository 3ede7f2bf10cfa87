package game

import (
	"fmt"
	"slices"

	"jikai/engine/base/diag"
)

// ruled is the last turn that decided anything, kept so that it can be adjudicated again.
type ruled struct {
	before  state
	issue   Issue // with the houserules then in force
	turn    *Turn // nil if only its seal is left
	seats   seats // after it
	account Account
	sealed  bool
}

// A correction is what came of adjudicating a turn again.
type correction struct {
	erratum *Erratum
	ends    bool
	rewards []Place
}

// correct plays the last turn again from its file as that now stands (houserule 13).
func (g *Game) correct(issue Issue, turn *Turn, log *diag.Log) *correction {
	old := g.ruled
	switch {
	case old == nil:
		log.Errorf(turn.Correction.At, "there is no earlier turn to correct (houserule 13)")
		return nil
	case old.turn == nil:
		log.Errorf(turn.Correction.At, "the turn of issue %d cannot be adjudicated again: its file is missing (houserule 13)", old.issue.Number)
		return nil
	}
	again := old.before
	r := again.newRound(old.issue, old.turn, log)
	r.play()
	account := r.account()
	c := &correction{erratum: &Erratum{Issue: old.issue.Number, Reason: turn.Correction.Value,
		Changes: append([]string{}, g.changes(old.account, account)...)}}
	for _, seat := range again.seats {
		if was := old.seats.copyOf(seat.power).holder; was != seat.holder {
			change := fmt.Sprintf("%s is played by %s, not %s", seat.power, orNobody(r.name(seat.holder)), orNobody(r.name(was)))
			c.erratum.Changes = append(c.erratum.Changes, change)
		}
	}
	if len(c.erratum.Changes) > 0 {
		c.erratum.Play = account.Report.Play
	} else if old.sealed {
		log.Add(diag.Message{Severity: diag.Warning, At: turn.Correction.At,
			Text: fmt.Sprintf("the correction changes no result: it applies to the last turn, in issue %d (houserule 13)", old.issue.Number),
			Hint: "make the change in " + old.turn.At.File})
	}
	if again.ending == nil && turn.Play && (g.ending != nil || !again.position.Equal(g.position)) {
		log.Add(diag.Message{Severity: diag.Warning, At: turn.Correction.At,
			Text: "the correction changes the position, so the players may need a new deadline (houserule 13)",
			Hint: "to hold the game over, add: play = false"})
	}
	c.ends = again.ending != nil && (g.ending == nil || len(c.erratum.Changes) > 0)
	c.rewards = slices.DeleteFunc(r.rewards, func(p Place) bool { return slices.Contains(old.account.Seating.Earned, p.Power) })
	g.takeUp(again, old)
	g.ruled = &ruled{before: old.before, issue: old.issue, turn: old.turn, seats: g.seats, account: account, sealed: old.sealed}
	return c
}

// takeUp goes on from a corrected turn. What has been printed since stands: the standby calls, the
// deadline and the proposals. So do letters that have come since.
func (g *Game) takeUp(again state, old *ruled) {
	again.seats = slices.Clone(again.seats)
	for i := range again.seats {
		seat := &again.seats[i]
		was, now := old.seats.copyOf(seat.power), g.seats.copyOf(seat.power)
		if seat.holder == was.holder && seat.resigned == was.resigned {
			now.disorder = now.disorder && seat.disorder
			*seat = now
			continue
		}
		seat.standby, seat.rewarded = "", false
		if now.standby != seat.holder {
			seat.standby = now.standby
		}
	}
	for _, f := range g.onFile {
		if f.Issue > old.issue.Number {
			again.onFile = append(slices.Clip(again.onFile), f)
		}
	}
	again.deadline, again.proposals = g.deadline, g.proposals
	g.state = again
}

func (c *correction) announce(r *round) {
	r.report.Erratum, r.ends = c.erratum, c.ends
	for _, p := range c.rewards {
		r.credit(p)
	}
}
