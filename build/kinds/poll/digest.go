package poll

import (
	"jikai/build/compose"
	"jikai/engine/diplomacy/board"
)

func (f *Facts) Digest(c *compose.Composer, _ func(string) *board.Variant) compose.Digest {
	if f.Poll.Result == nil {
		return compose.Digest{}
	}
	return compose.Digest{Result: f.Poll.table(c)}
}
