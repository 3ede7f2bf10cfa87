package interpret

import (
	"testing"

	"jikai/engine/base/words"
)

func TestEachCauseHasAPhrase(t *testing.T) {
	for cause := Illegal + 1; cause < causeCount; cause++ {
		if _, known := words.Placeholders(codes[cause].Phrase()); !known {
			t.Errorf("the catalogue has no %s", codes[cause].Phrase())
		}
	}
}
