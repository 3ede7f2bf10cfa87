package replay

import (
	"cmp"
	"slices"

	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/poll"
	"jikai/engine/postal/progress"
)

// A PollReview is the GM's private view of the ballots so far.
type PollReview struct {
	Counted  bool // in this issue; else the ballots are on file
	Verdicts []poll.Verdict
}

type pollRunner struct {
	game     *source.Game
	deadline date.Day // the last one printed
	ballots  []poll.Ballot
	closed   bool
}

func (g *pollRunner) play(s *sitting) *facts.Game {
	src, turn := g.game.Poll, g.game.Poll.Turns[s.Source.Number]
	if g.closed && turn == nil {
		return nil
	}
	part := &facts.Game{Status: progress.Playing, Poll: &facts.Poll{Polling: facts.Polling{
		Question: facts.Text(src.Question), Points: src.Rules.Points, Candidates: src.Rules.Candidates}}}
	if s.Source.Number < g.game.Start {
		part.Status = progress.Forming
	}
	if turn != nil {
		g.count(s, turn, part)
	} else if g.deadline == 0 || s.Source.Number <= g.game.Start {
		g.deadline = cmp.Or(src.FirstDeadline, s.Facts.Deadline)
	}
	if g.closed {
		part.Status = progress.Over
	} else {
		part.Deadline = g.deadline
	}
	if published := s.published(g.game.ID); published != nil && published.Poll != nil {
		g.adopt(s, published, part)
	}
	return part
}

// count takes in a turn's ballots and, unless they are held, closes the poll. A correction counts it again.
func (g *pollRunner) count(s *sitting, turn *source.PollTurn, part *facts.Game) {
	part.Headline, part.Notes = facts.Text(turn.Headline), facts.Text(turn.Notes)
	if g.closed && turn.Correction.Value == "" {
		if len(turn.Ballots) > 0 {
			s.log.Warnf(turn.Ballots[0].At, "the poll was counted in an earlier issue, so these ballots are ignored")
		}
		return
	}
	for _, b := range turn.Ballots {
		b.Due = g.deadline
		g.ballots = append(g.ballots, b)
	}
	result, verdicts := g.game.Poll.Rules.Tally(g.ballots, s.log)
	counted := !turn.Held && len(g.ballots) > 0
	s.Polls[g.game.ID] = &PollReview{Counted: counted, Verdicts: verdicts}
	if g.closed = counted; counted {
		part.Polling.Result, part.Polling.Correction = &result, facts.Text(turn.Correction)
	} else {
		g.deadline = cmp.Or(turn.Deadline, s.Facts.Deadline, g.deadline)
	}
}

func (g *pollRunner) adopt(s *sitting, published, played *facts.Game) {
	g.closed, g.deadline = published.Status == progress.Over, cmp.Or(published.Deadline, g.deadline)
	was, now := published.Polling.Result, played.Polling.Result
	at, present := g.game.Turns[s.Source.Number]
	if next := turnAfter(g.game.Poll.Turns, s.Source.Number); !present || was == nil || next != nil && next.Correction.Value != "" {
		return
	}
	if now == nil || !slices.Equal(scores(was), scores(now)) {
		s.drift(at, "the poll's table is different")
	}
}

// scores leaves out the names, which may change in people.toml.
func scores(result *poll.Result) (rows [][2]int) {
	for _, row := range result.Table {
		rows = append(rows, [2]int{row.Points, row.Firsts})
	}
	return rows
}
