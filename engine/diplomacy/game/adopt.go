package game

import (
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// Adopt sets the game to what the issue just played had published, and lists what differed.
//
// A published issue stands, whatever the files now say; package seats tells why, and adopts the
// players. Here the same is done for the board. A Report holds the position, the eliminations, the
// history and the proposals, so those are simply copied. Two things are never printed, and are kept
// from the replay where that is safe: the letters on file, and what a conditional order may ask about.
func (g *Game) Adopt(p seats.Published, report Report) (differences []string) {
	r := g.last
	published := Account{p.Seating, report}
	if hadStarted := p.Status != progress.Forming; hadStarted != g.seats.Started() {
		differences = append(differences, r.seats.StatusChange(p))
	}
	differences = append(differences, changes(g.setup.Variant, published, r.account())...)
	differences = append(differences, r.seats.Adopt(p)...)
	if report.Position != nil {
		if misfit := g.adoptBoard(report, len(differences) == 0); misfit != "" {
			return append(differences, misfit)
		}
	}
	if len(report.History) > 0 {
		g.history = report.History
	}
	if report.Position != nil && !p.Seating.Anonymous {
		g.earlierPlayers = report.EarlierPlayers
	}
	g.proposals = report.Proposals
	r.report.Play = report.Play

	saved := g.lastSaved
	saved.seatsAfter = g.seats
	saved.account = published
	saved.sealed = true
	if len(report.Steps) > 0 || r.seats.JustEnded() { // it can be corrected, even if its file now decides nothing
		g.correctable = saved
	}
	return differences
}

// adoptBoard takes the published position. If the variant has changed too much for that, it says how.
func (g *Game) adoptBoard(report Report, replayAgrees bool) (misfit string) {
	position, err := g.setup.Variant.Restore(*report.Position)
	if err != nil {
		return "its position does not fit the game's variant: " + err.Error()
	}
	if !replayAgrees { // the next turn's conditions must ask about what was printed
		phases, err := record.Decode(g.setup.Variant, report.Steps)
		if err != nil {
			return "its orders do not fit the game's variant: " + err.Error()
		}
		g.recent = g.lastSaved.before.recent
		for i := range phases {
			g.recent = remember(g.recent, phases[i].Past())
		}
	}
	if report.moves() != "" {
		g.onFile = nil
	}
	g.position = position
	g.eliminated = report.Eliminated
	g.last.noteEliminated()
	return ""
}
