package manual

import (
	"jikai/build/compose"
	"jikai/engine/diplomacy/board"
)

func (f *Facts) Digest(c *compose.Composer, _ func(string) *board.Variant) compose.Digest {
	return compose.Digest{Result: f.ComposeResult(c)}
}
