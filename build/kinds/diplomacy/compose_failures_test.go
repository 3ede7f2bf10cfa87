package diplomacy

import (
	"testing"

	"jikai/engine/base/words"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
)

// The terms' phrases are found by name, so the compiler cannot tell that one is missing.
func TestEveryFailureHasAMarkThatTheKeyCanExplain(t *testing.T) {
	terms := []string{string(failureTerm(record.Ruling{Void: true}))}
	for cause := judge.None + 1; cause < judge.NoRetreat; cause++ { // those from NoRetreat on explain losses
		reason := judge.Reason{Cause: cause}
		terms = append(terms, string(failureTerm(record.Ruling{Cause: cause, Mark: reason.Mark(), Void: reason.Illegal()})))
	}
	for _, term := range verbTerms {
		terms = append(terms, string(term))
	}
	for _, term := range terms {
		for _, phrase := range []string{"key." + term, "key." + term + "_means"} {
			if _, known := words.Placeholders(phrase); !known {
				t.Errorf("there is no phrase %q", phrase)
			}
		}
	}
}
