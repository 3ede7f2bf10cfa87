package diplomacy

import (
	"slices"

	"jikai/build/compose"
	"jikai/engine/diplomacy/board"
)

func (f *Facts) Digest(c *compose.Composer, variant func(id string) *board.Variant) compose.Digest {
	digest := compose.Digest{Result: f.ComposeResult(c)}
	v := variant(f.Variant)
	if v == nil {
		return digest
	}
	r, err := newGameReport(c, v, f)
	if err != nil { // the variant has changed since
		return digest
	}
	if len(r.replayed) > 0 {
		digest.Turn = r.correctedTurn().phases()
	}
	digest.Turn = slices.Concat(digest.Turn, r.phases(), r.news(), r.standing())
	digest.Caveat = r.pendingCount()
	return digest
}

// pendingCount explains why centres that were taken in the Fall have not yet changed hands.
func (r *gameReport) pendingCount() string {
	if r.position == nil || r.Ending != nil || r.position.Phase.Stage != board.FallRetreats {
		return ""
	}
	phase := r.position.Phase
	return r.c.Say("site.retreats_pending", "season", phase.In(r.c.Words), "year", phase.Year)
}
