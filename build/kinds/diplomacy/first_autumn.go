package diplomacy

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
)

// keepAutumnAsPrinted prepares to replay a sealed issue. The first release read a position's "Autumn 1904"
// as the retreats, and so left out that year's Fall moves. A game that was published so must be replayed so.
func (r *runner) keepAutumnAsPrinted(issue int, published *Facts) {
	if published.Position == nil {
		return
	}
	first := published.Position.Phase
	if len(published.Steps) > 0 {
		first = published.Steps[0].Phase
	}
	variant := r.setup.Variant
	if turn := r.turns[issue]; turn != nil {
		turn.Position = turn.Position.AsPrinted(variant, first)
	}
	startsFromPosition := published.Starts && r.setup.Past == nil
	if start := r.start.AsPrinted(variant, first); startsFromPosition && start != r.start {
		r.setup.Position = start.Position(variant, new(diag.Log)) // its faults were logged when it was read
		r.engine = game.New(r.setup)
	}
}
