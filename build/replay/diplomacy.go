package replay

import (
	"jikai/build/facts"
	"jikai/build/source"
)

// A DiplomacyReview is the GM's private view of a turn.
type DiplomacyReview struct{}

type diplomacyRunner struct{}

func (r *replay) newDiplomacy(g *source.Game) *diplomacyRunner { return &diplomacyRunner{} }

func (g *diplomacyRunner) play(s *sitting) *facts.Game { return nil }
