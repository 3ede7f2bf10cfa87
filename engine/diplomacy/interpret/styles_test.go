package interpret_test

import (
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/interpret"
)

// TestStyles reads the model-labelled lines of testdata/styles. After "@ scene", each is
// "as typed ==> as read", with perhaps " ==> what may be printed".
func TestStyles(t *testing.T) {
	var s scene
	eachLine("testdata/styles/*.txt", func(where, line string) {
		if text, ok := strings.CutPrefix(line, "@ "); ok {
			s = sceneOf(t, text)
			return
		}
		parts := strings.Split(line, " ==> ")
		if len(parts) < 2 {
			return
		}
		var log diag.Log
		entries := interpret.Open(s.Variant, s.power, interpret.Letter{Text: diag.Text{Value: parts[0]}}, s.rules, &log).Read(s.Position, nil)
		if got := summary(s.Variant, entries); got != parts[1] || log.Failed() {
			t.Errorf("%s: %s\n got %s\nwant %s\n%v", where, parts[0], got, parts[1], log.Messages())
		}
		var printed []string
		for _, e := range entries {
			printed = append(printed, e.Text)
			if (e.Void != nil || e.Guess != "") && len(log.Messages()) == 0 {
				t.Errorf("%s: %s: the GM is not told", where, parts[0])
			}
		}
		if got := strings.Join(printed, " | "); len(parts) > 2 && got != parts[2] {
			t.Errorf("%s: prints %q, want %q", where, got, parts[2])
		}
	})
}
