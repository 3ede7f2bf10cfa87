package game

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/record"
)

// A Report is what an issue prints of a Diplomacy game's board. It is public, and holds all of the
// board that the next issue needs, so that a game can go on from what was published.
type Report struct {
	Variant     string     `json:"variant"`
	VariantName string     `json:"variant_name"`
	Houserules  Houserules `json:"houserules"`

	Erratum *Erratum `json:"erratum,omitempty"`
	Resumed bool     `json:"resumed,omitempty"` // from a position that the GM gave
	Play
	// Departures lists where the original GM's ruling, which the game follows, differs from the rules.
	Departures []string  `json:"departures,omitempty"`
	Verdicts   []Verdict `json:"votes,omitempty"`

	Position   *board.Snapshot `json:"position,omitempty"` // after this issue; nil while forming
	Next       string          `json:"next"`               // a phase's code; empty once the game is over
	Coming     []board.Phase   `json:"coming,omitempty"`   // what the next deadline is for
	Proposals  []Proposal      `json:"proposals,omitempty"`
	Eliminated []string        `json:"eliminated,omitempty"` // in this issue or before
	History    []Tally         `json:"history,omitempty"`
}

// Play is the phases of one turn.
type Play struct {
	Steps   []record.Step `json:"steps"`
	Neutral []string      `json:"neutral_orders,omitempty"` // the powers that played them
	Count   *Count        `json:"count,omitempty"`
}

// An Erratum is an earlier turn adjudicated again (houserule 13).
type Erratum struct {
	Issue   int      `json:"issue"`
	Reason  string   `json:"reason"`
	Changes []string `json:"changes"`
	Play
}

// Season names the turn for a banner: its moves, or else its last phase. It is empty if nothing was played.
func (p Play) Season() string {
	if moves := p.moves(); moves != "" || len(p.Steps) == 0 {
		return moves
	}
	return p.Steps[len(p.Steps)-1].Phase.Name()
}

// Seasons names the phases of one deadline, as in "Winter 1901 and Spring 1902".
func Seasons(phases []board.Phase) string {
	names := make([]string, len(phases))
	for i, phase := range phases {
		names[i] = phase.Name()
	}
	return diag.Series(names, "and")
}

func (p Play) moves() string {
	for _, step := range p.Steps {
		if step.Phase.Kind() == board.Movement {
			return step.Phase.Name()
		}
	}
	return ""
}

// An Account is all that an issue prints of a Diplomacy game but the GM's words and the press.
type Account struct {
	Seating Seating
	Report  Report
}

func (r *round) account() Account {
	report := r.report
	report.Variant, report.VariantName, report.Houserules = r.setup.Variant.ID, r.setup.Variant.Name, r.Rules
	report.Steps = append([]record.Step{}, report.Steps...)
	report.Verdicts = r.verdicts
	if r.ending == nil {
		report.Next, report.Coming, report.Proposals = r.position.Phase.String(), r.Rules.Calendar.covers(r.position), r.proposals
	}
	if r.started {
		snapshot := r.position.Snapshot()
		report.Position, report.Eliminated, report.History = &snapshot, r.out, r.history
	}
	return Account{r.seating(), report}
}

// covers lists the phases that a deadline is for. Under the British calendar, what follows from the moves goes without saying.
func (c Calendar) covers(p *board.Position) []board.Phase {
	phases := []board.Phase{p.Phase}
	for phase := p.Phase; c != Separate && phase.Kind() != board.Movement; {
		phase = phase.Next()
		pastTheEnd := p.Variant.Victory.Year != 0 && phase.Year > p.Variant.Victory.Year
		if c == American && !pastTheEnd || phase.Kind() != board.Movement {
			phases = append(phases, phase)
		}
	}
	return phases
}
