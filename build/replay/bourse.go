package replay

import (
	"fmt"
	"slices"

	"jikai/build/facts"
	"jikai/build/maps/draw"
	"jikai/build/source"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

type bourseRunner struct {
	*replay
	game   *source.Game
	market *bourse.Market
	over   bool // the final report has been printed
	ended  bool // by the GM, and not with its game
	// endedBySources is ended as the turn files give it, whatever was published.
	endedBySources bool
	trail          trail
}

func (r *replay) newBourse(g *source.Game) *bourseRunner {
	setup := g.Bourse.Setup
	setup.Currencies = slices.Clone(setup.Currencies)
	variant := g.Bourse.Game.Diplomacy.Variant
	for i, power := range slices.Collect(variant.Powers()) { // each currency is charted in its power's colour on the map
		setup.Currencies[i].Color = fmt.Sprintf("#%06x", draw.Color(variant, power))
	}
	return &bourseRunner{replay: r, game: g, market: bourse.Open(setup)}
}

// traders names those who have joined any of a game's Bourses by an issue. They may not stand by in that game.
func (r *replay) traders(gameID string, issue int) map[person.ID]string {
	people := map[person.ID]string{}
	for _, g := range r.zine.Games {
		if g.Bourse == nil || g.Bourse.Game == nil || g.Bourse.Game.ID != gameID || issue < g.Announced {
			continue
		}
		for _, t := range g.Bourse.Setup.Traders {
			if t.Joined <= issue {
				people[t.Person] = t.Name(r.zine.People)
			}
		}
	}
	return people
}

func (g *bourseRunner) play(s *sitting) *facts.Game {
	turn, arrived := g.game.Bourse.Turns[s.Source.Number]
	if !arrived {
		turn = &source.BourseTurn{Held: true}
	}
	standing := g.standing(s)
	if turn.Correction.Value != "" {
		g.ended = g.endedBySources
	}
	wasEnded := g.ended
	g.ended, g.endedBySources = g.ended || turn.End.Value != "", g.endedBySources || turn.End.Value != ""
	over := g.ended || standing.Status == progress.Over
	if g.over && over && !arrived {
		return nil
	}
	if g.over && over && len(turn.Letters) > 0 {
		s.log.Warnf(turn.Letters[0].At, "the Bourse is over, so these orders are ignored")
	}
	g.check(s, turn, standing)

	next := bourse.Turn{At: turn.At, Issue: s.Source.Number, Correction: turn.Correction.Value, Printed: turn.Printed,
		Played: !turn.Held && !wasEnded && s.Source.Number >= g.game.Bourse.Setup.Start,
		Game: bourse.Game{Season: standing.Season, Due: standing.Due, Centers: standing.Centers,
			Eliminated: standing.Eliminated, Barred: standing.Barred, Over: over}}
	if !g.over || !over {
		next.Letters = turn.Letters
	}
	report, review := g.market.Play(next, s.log)
	report.Ending, g.over = turn.End.Value, over
	s.Bourses[g.game.ID] = &review
	if published := s.published(g.game.ID); published != nil && published.Bourse != nil {
		g.adopt(s, published, standing)
	} else if s.sealed != nil && report.Season != "" {
		s.drift(turn.At, "that issue had no report of this Bourse")
	}
	s.Cast[g.game.ID] = g.market.Cast()
	if s.sealed != nil {
		published := s.published(g.game.ID)
		g.trail.follow(s, g.game, published != nil && published.Season != "")
		return nil
	}
	return g.part(s, turn, report, standing)
}

// standing is the Diplomacy game's, which has been played already. Before it is announced there is none.
func (g *bourseRunner) standing(s *sitting) seats.Standing {
	followed := g.game.Bourse.Game
	if runner, ok := g.runners[followed.ID].(seated); ok && s.Source.Number >= followed.Announced {
		return runner.standing()
	}
	return seats.Standing{Status: progress.Forming}
}

// check holds the turn's season to the game's, and keeps the game's players from joining.
func (g *bourseRunner) check(s *sitting, turn *source.BourseTurn, standing seats.Standing) {
	if stated := turn.Season; stated.Value != "" && !turn.Held && standing.Season != "" && !sameSeason(stated.Value, standing.Season) {
		s.log.Errorf(stated.At, "this turn is marked %q, but its game plays %s in this issue", stated.Value, standing.Season)
	}
	if s.sealed != nil || s.Source.Number < g.game.Bourse.Setup.Start {
		return
	}
	for _, t := range g.game.Bourse.Setup.Traders {
		seated := slices.ContainsFunc(standing.Seats, func(p seats.Player) bool { return p.Person == t.Person })
		joining := t.Joined <= s.Source.Number && (s.Source.Number == g.game.Bourse.Setup.Start || !g.market.Lists(t.Person))
		if seated && joining {
			s.log.Errorf(t.At, "%s holds a seat in %s, and so may not trade in its Bourse (Bourse rule 10)",
				g.zine.People.Get(t.Person).Name, g.game.Bourse.Game.Name.Value)
		}
	}
}

func sameSeason(stated string, played progress.Season) bool {
	a, errA := board.ParsePhase(stated)
	b, errB := board.ParsePhase(string(played))
	return errA == nil && errB == nil && a == b
}

func (g *bourseRunner) adopt(s *sitting, published *facts.Game, standing seats.Standing) {
	differences := g.market.Adopt(&published.Bourse.Report, s.castOf(g.game.ID))
	g.over = published.Status == progress.Over
	g.ended = g.over && standing.Status != progress.Over
	if !g.checkable(s, &published.Bourse.Report) || g.correctedAfter(s.Source.Number) {
		return
	}
	var words []string
	for _, d := range differences {
		words = append(words, d.String())
	}
	s.driftBy(g.game.Turns[s.Source.Number], words)
}

// checkable reports whether a sealed turn can be held to its sources.
func (g *bourseRunner) checkable(s *sitting, published *bourse.Report) bool {
	turn, filed := g.game.Bourse.Turns[s.Source.Number]
	if !filed || !g.trail.whole(turn.Correction.Value != "") ||
		slices.ContainsFunc(turn.Letters, func(l bourse.Letter) bool { return g.codeLost(l.Letter) }) {
		return false
	}
	unknown := slices.ContainsFunc(g.game.Bourse.Setup.Traders, func(t bourse.Trader) bool {
		_, listed := published.Traders[t.Name(g.zine.People)]
		return !listed && t.Joined <= s.Source.Number
	})
	return !g.namesLost(s) || !unknown && len(s.Bourses[g.game.ID].Strangers) == 0
}

// correctedAfter reports whether the next turn to be played, or one held before it, declares a correction.
func (g *bourseRunner) correctedAfter(issue int) bool {
	turns := g.game.Bourse.Turns
	for turn := turnAfter(turns, issue); turn != nil; turn = turnAfter(turns, turn.Issue) {
		if turn.Correction.Value != "" || !turn.Held {
			return turn.Correction.Value != ""
		}
	}
	return false
}

func (g *bourseRunner) part(s *sitting, turn *source.BourseTurn, report *bourse.Report, standing seats.Standing) *facts.Game {
	part := &facts.Game{Status: progress.Playing, Season: report.Season, Headline: facts.Text(turn.Headline), Notes: facts.Text(turn.Notes),
		Deadline: standing.Deadline, Bourse: &facts.Bourse{Report: *report}}
	switch {
	case g.over:
		part.Status, part.Deadline = progress.Over, 0
	case s.Source.Number < g.game.Bourse.Setup.Start:
		part.Status, part.Deadline = progress.Forming, 0
		if standing.Status == progress.Forming {
			part.Deadline = g.game.Bourse.Game.Diplomacy.Setup.Charter.FirstDeadline
		}
	}
	rules := letter.PressRules{Policy: g.game.Bourse.Press, Reserved: g.zine.ReservedDatelines}
	part.Press = facts.PressOf(g.market.Press(rules, turn.Press, s.log))
	return part
}
