package lazy

import (
	"strings"
	"testing"
)

func TestABadPatternIsFoundByCheckAndNotBefore(t *testing.T) {
	t.Cleanup(declared.Clear)
	if got := Compile(`\d+`).FindString("issue 20"); got != "20" || Check() != nil {
		t.Errorf("found %q; Check says %v", got, Check())
	}
	Compile(`(open`)
	if err := Check(); err == nil || !strings.Contains(err.Error(), "(open") {
		t.Errorf("Check says %v", err)
	}
}
