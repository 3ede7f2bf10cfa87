package replay

import (
	"jikai/build/facts"
	"jikai/build/source"
)

// A BourseReview is the GM's private view of a turn.
type BourseReview struct{}

type bourseRunner struct{}

func (r *replay) newBourse(g *source.Game) *bourseRunner { return &bourseRunner{} }

func (g *bourseRunner) play(s *sitting) *facts.Game { return nil }
