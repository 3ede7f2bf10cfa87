package game

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// An Account is all that an issue prints of a Diplomacy game but the GM's words and the press.
type Account struct {
	Seating seats.Seating
	Report  Report
}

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
	Eliminated []seats.Power   `json:"eliminated,omitempty"` // in this issue or before
	History    []Tally         `json:"history,omitempty"`

	// EarlierSeasons were played before the game's first issue, and only that issue has them.
	EarlierSeasons []EarlierSeason `json:"earlier_seasons,omitempty"`
	// EarlierPlayers held the seats in those days. They are withheld while the game is anonymous.
	EarlierPlayers map[seats.Power][]string `json:"earlier_players,omitempty"`
}

// Adjudicated returns the report itself, for a struct that embeds one.
func (r *Report) Adjudicated() *Report { return r }

// Play is the phases of one turn.
type Play struct {
	Steps   []record.Step `json:"steps"`
	Neutral []seats.Power `json:"neutral_orders,omitempty"` // the powers for which neutral orders were played
	Count   *Count        `json:"count,omitempty"`
}

// An Erratum is an earlier turn adjudicated again.
type Erratum struct {
	Issue   int      `json:"issue"`
	Reason  string   `json:"reason"`
	Changes []string `json:"changes"`
	// Amendments are the Changes as a report prints them. The first release had none.
	Amendments []seats.Amendment `json:"amendments,omitempty"`
	Play
}

// Season names the turn for a banner: its moves, or else its last phase. It is empty if nothing was played.
func (p Play) Season() progress.Season {
	if moves := p.moves(); moves != "" || len(p.Steps) == 0 {
		return moves
	}
	return progress.Season(p.Steps[len(p.Steps)-1].Phase.Name())
}

// moves gives the season whose moves the turn played. It is empty if there were none.
func (p Play) moves() progress.Season {
	for _, step := range p.Steps {
		if step.Phase.Kind() == board.Movement {
			return seasonOf(step.Phase)
		}
	}
	return ""
}

func (p Play) phases() (phases []board.Phase) {
	for _, step := range p.Steps {
		phases = append(phases, step.Phase)
	}
	return phases
}

func (r *round) account() Account {
	report := r.report
	report.Variant = r.setup.Variant.ID
	report.VariantName = r.setup.Variant.Name
	report.Houserules = r.houserules
	report.Steps = append([]record.Step{}, report.Steps...) // never null in JSON
	if !r.seats.Over() {
		report.Next = r.position.Phase.String()
		report.Coming = r.houserules.Calendar.covers(r.position)
		report.Proposals = r.proposals
	}
	seating := r.seats.Seating()
	if r.seats.Started() && !seating.Anonymous {
		report.EarlierPlayers = r.earlierPlayers
	}
	if r.seats.Started() {
		report.Position = new(r.position.Snapshot())
		report.Eliminated = r.eliminated
		report.History = r.history
	}
	return Account{seating, report}
}
