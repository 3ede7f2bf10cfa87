package judge

import (
	"os"
	"strings"
	"testing"
)

// The manual lists the codes, so changing one fails here: other programs rely on them.
func TestEachCauseHasItsOwnDocumentedCode(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/judge.md")
	if err != nil {
		t.Fatal(err)
	}
	for cause := None + 1; cause < causeCount; cause++ {
		code := cause.Code()
		if code.Cause() != cause || !strings.Contains(string(manual), "`"+string(code)+"`") {
			t.Errorf("the code %q of cause %d is missing, shared, or not in docs/judge.md", code, cause)
		}
	}
}
