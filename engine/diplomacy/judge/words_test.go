package judge

import (
	"testing"

	"jikai/engine/base/words"
)

func TestEachCauseHasAPhrase(t *testing.T) {
	for cause := None + 1; cause < causeCount; cause++ {
		if _, known := words.Placeholders(cause.Code().Phrase()); !known {
			t.Errorf("the catalogue has no %s", cause.Code().Phrase())
		}
	}
}
