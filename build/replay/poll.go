package replay

import (
	"jikai/build/facts"
	"jikai/build/source"
)

// A PollReview is the GM's private view of a turn.
type PollReview struct{}

type pollRunner struct{}

func (r *replay) newPoll(g *source.Game) *pollRunner { return &pollRunner{} }

func (g *pollRunner) play(s *sitting) *facts.Game { return nil }
