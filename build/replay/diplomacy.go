package replay

import (
	"sync"

	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

type diplomacyRunner struct {
	host
	engine *game.Game
}

func (r *replay) newDiplomacy(g *source.Game) *diplomacyRunner {
	return &diplomacyRunner{host{replay: r, game: g}, game.New(&g.Diplomacy.Setup)}
}

func (g *diplomacyRunner) play(s *sitting) *facts.Game {
	if g.dormant(s) {
		return nil
	}
	issue, file := g.issue(s), g.game.Diplomacy.Turns[s.Source.Number]
	var commentary *source.Commentary
	var turn *game.Turn
	if file != nil {
		turn, commentary = &file.Turn, &file.Commentary
	}
	if s.sealed != nil {
		g.replaySealed(s, issue, turn)
		return nil
	}
	account := g.engine.Play(issue, g.game.Diplomacy.Houserules, turn, s.log)
	part := g.close(s, g.engine.Standing(), g.engine.Cast(), account.Seating, commentary)
	part.Diplomacy, part.Season = &facts.Diplomacy{Report: account.Report}, account.Report.Season()
	part.Press = facts.PressOf(g.engine.Press(s.log))
	s.Games[g.game.ID] = g.engine.Review()
	return part
}

// replaySealed plays a published turn under the houserules of its day, and then goes on from what was published.
func (g *diplomacyRunner) replaySealed(s *sitting, issue seats.Issue, turn *game.Turn) {
	part := s.published(g.game.ID)
	if part == nil || part.Diplomacy == nil || part.Seating == nil {
		if turn != nil {
			g.drift(s, []string{"that issue did not report this game"})
		}
		return
	}
	var log diag.Log
	g.engine.Play(issue, part.Houserules, turn, &log)
	differences := g.engine.Adopt(g.published(s, part), part.Diplomacy.Report)
	if s.Games[g.game.ID] = g.engine.Review(); g.checkable(s, part, s.Games[g.game.ID].Review) {
		s.log.Add(log.Messages()...)
		g.drift(s, differences)
	}
	g.close(s, g.engine.Standing(), g.engine.Cast(), part.Seating.Seating, nil)
}

// readAhead sets a spare core to take the letters apart, which is a quarter of the work of playing them.
func (r *replay) readAhead() *sync.WaitGroup {
	var works []func()
	for _, issue := range r.zine.Issues {
		for _, g := range r.zine.Games {
			if !g.Faulty && g.Diplomacy != nil && g.Diplomacy.Turns[issue.Number] != nil {
				works = append(works, g.Diplomacy.Turns[issue.Number].ReadAhead(g.Diplomacy.Variant))
			}
		}
	}
	var done sync.WaitGroup
	done.Go(func() {
		for _, work := range works {
			work()
		}
	})
	return &done
}
