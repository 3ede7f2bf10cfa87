package replay

import (
	"jikai/build/facts"
	"jikai/build/source"
)

// A ManualReview is the GM's private view of a turn.
type ManualReview struct{}

type manualRunner struct{}

func (r *replay) newManual(g *source.Game) *manualRunner { return &manualRunner{} }

func (g *manualRunner) play(s *sitting) *facts.Game { return nil }
