package interpret

import (
	"os"
	"strings"
	"testing"
)

func TestEachCauseHasADocumentedCode(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/judge.md")
	if err != nil {
		t.Fatal(err)
	}
	for cause := Illegal + 1; cause < causeCount; cause++ {
		code := (&Reason{Cause: cause}).Code()
		if code == "" || !strings.Contains(string(manual), "`"+string(code)+"`") {
			t.Errorf("the code %q of cause %d is missing, or not in docs/judge.md", code, cause)
		}
	}
}
