package desk

import (
	"slices"
	"strings"
	"testing"

	"jikai/build/gm/check"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

func TestAHintGivesItsLinesToCopy(t *testing.T) {
	for hint, want := range map[string][]string{
		`to rule on it, add: read_as = { "a \"}\": b = true" = "A Par H" }`: {`read_as = { "a \"}\": b = true" = "A Par H" }`},
		`if it was miswritten on purpose, add: as_written = ["A [Bud]"]`:    {`as_written = ["A [Bud]"]`},
		"if it does, add to the set: resign = true; if not, resign = false": {"resign = true", "resign = false"},
		"if the issue has not gone out, run: jikai publish 5 --force":       {"jikai publish 5 --force"},
		"add a [[trader]], with joined = this issue's number":               nil,
		"jikai check lists them; each file says how to file it":             nil,
	} {
		if got := linesToCopy(hint); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", hint, got, want)
		}
	}
}

func TestEveryOrderOfTheSampleIsInALetter(t *testing.T) {
	folder, err := source.Open("../../..")
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	checked := check.Inspect(folder, new(diag.Log))
	orders := 0
	for _, game := range checked.Games {
		for _, sender := range checked.Senders(game) {
			if notes := strings.Join(sender.Notes, "; "); strings.Contains(notes, "in no letter") {
				t.Errorf("%s, %s: %s", game.Title(), sender.Role, notes)
			}
			for _, l := range sender.Letters {
				orders += len(slices.DeleteFunc(l.Lines, func(line kind.MarkedLine) bool { return line.Mark == kind.Chat }))
			}
		}
	}
	if orders < 100 {
		t.Errorf("only %d orders were marked", orders)
	}
}
