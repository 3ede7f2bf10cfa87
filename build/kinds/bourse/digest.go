package bourse

import (
	"jikai/build/compose"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
)

func (f *Facts) Digest(c *compose.Composer, _ func(string) *board.Variant) compose.Digest {
	if f.Status != progress.Over {
		return compose.Digest{}
	}
	result := f.result(c)
	if len(f.Traders) > 0 {
		result = append(result, f.whoWasWho(c))
	}
	return compose.Digest{Result: result}
}
