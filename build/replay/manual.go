package replay

import (
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

type manualRunner struct {
	host
	engine *seats.Manual
}

func (r *replay) newManual(g *source.Game) *manualRunner {
	return &manualRunner{host{replay: r, game: g}, seats.NewManual(&g.Manual.Charter)}
}

func (g *manualRunner) play(s *sitting) *facts.Game {
	published := s.published(g.game.ID)
	if g.dormant(s) || s.sealed != nil && (published == nil || published.Seating == nil) {
		return nil
	}
	manual := &facts.Manual{Rules: facts.Text(g.game.Manual.Variant)}
	var file *source.Commentary
	var turn *seats.ManualTurn
	if t := g.game.Manual.Turns[s.Source.Number]; t != nil {
		file, turn, manual.Text = &t.Commentary, &t.ManualTurn, facts.Text(t.Report)
		manual.Correction = facts.Text(t.Correction)
	}
	log := s.log
	if published != nil { // what was printed stands, whatever has changed since
		log = new(diag.Log)
	}
	seating := g.engine.Play(g.issue(s), turn, log)
	if published != nil {
		if differences := g.engine.Adopt(g.published(s, published)); g.checkable(s, published, g.engine.Review()) {
			g.drift(s, differences)
		}
	}
	part := g.close(s, g.engine.Standing(), g.engine.Cast(), seating, file)
	part.Manual, part.Press = manual, facts.PressOf(g.engine.Press(log))
	if turn != nil {
		part.Season = progress.Season(turn.Season.Value)
	}
	s.Games[g.game.ID] = &game.Review{Review: g.engine.Review()}
	return part
}
