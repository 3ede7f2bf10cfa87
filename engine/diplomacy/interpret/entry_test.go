package interpret_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/interpret"
)

func (s scene) open(text string, log *diag.Log) *interpret.Set {
	return interpret.Open(s.Variant, s.power, interpret.Letter{Text: diag.Text{Value: text, At: diag.Place{File: "8.toml", Line: 13}}}, s.rules, log)
}

func TestMessages(t *testing.T) {
	s := sceneOf(t, "standard 1976 S1901M | England: F edi, A lvp, F lon")
	var log diag.Log
	s.open("F Lon-Chanel\nF Edi-Nor, Lvp-Yor", &log).Read(s.Position, nil)
	warning := func(line int, text, mark, hint string) diag.Message {
		return diag.Message{Severity: diag.Warning, At: diag.Place{File: "8.toml", Line: line}, Text: text, Mark: mark, Hint: hint}
	}
	want := []diag.Message{
		warning(13, `"F Lon-Chanel" is read as F London - English Channel: "Chanel" is taken for the English Channel (houserule 9)`,
			"Chanel", `if it was miswritten on purpose, add: as_written = ["F Lon-Chanel"]`),
		warning(14, `"F Edi-Nor" is void: "Nor" could mean the North Sea or the Norwegian Sea (houserule 10); with no other order the fleet holds`,
			"Nor", `to rule on it, add: read_as = { "F Edi-Nor" = "F Edi-Nth" }`),
		warning(14, `"Lvp-Yor" is void: the order does not say A or F (houserule 8); with no other order the army holds`,
			"Lvp-Yor", `to rule on it, add: read_as = { "Lvp-Yor" = "A Lvp-Yor" }`),
	}
	if diff := cmp.Diff(want, log.Messages()); diff != "" {
		t.Error(diff)
	}
}

func TestMerge(t *testing.T) {
	s := sceneOf(t, "standard 1976 S1901M | England: F edi, A lvp, F lon")
	read := func(text string) []interpret.Entry { return s.open(text, new(diag.Log)).Read(s.Position, nil) }
	merged := interpret.Merge(read("F Edi-Nth, A Lvp-Yor, F Lon-Bel"), read("F Edi-North Sea, A Lvp-Wal, F Lon-Bel, F Lon H"))
	if got, want := summary(s.Variant, merged), "F edi - nth; void; void; void; F lon H"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatALetterHolds(t *testing.T) {
	s := sceneOf(t, "standard 1976 S1901M | England: F edi")
	for text, want := range map[string][2]bool{
		"Sorry, no time this month.": {true, false},
		"Germany: A Mun-Bur":         {true, false},
		"Build F Lon":                {false, false},
		"Retreats:\nF Nth-Edi":       {false, false},
		"F Edi-Moon":                 {false, true},
	} {
		if set := s.open(text, new(diag.Log)); (set.Weigh(s.Position) == interpret.OnlyChat) != want[0] || set.HasMoves() != want[1] {
			t.Errorf("%q: empty %t, moves %t", text, (set.Weigh(s.Position) == interpret.OnlyChat), set.HasMoves())
		}
	}
}
