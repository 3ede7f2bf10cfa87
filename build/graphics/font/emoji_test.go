package font

import (
	"slices"
	"testing"

	"jikai/build/graphics/frame"
)

func TestEmoji(t *testing.T) {
	for typed, want := range map[string][]string{
		"a🎲⚓":         {"a", "🎲", "⚓"},
		"👍🏽👍":         {"👍🏽", "👍"},
		"🇬🇧🇫🇷":        {"🇬🇧", "🇫🇷"},
		"1️⃣ 1\u200d": {"1️⃣", " ", "1"},
		"♥♥️":         {"♥", "♥️"},
		"👨‍👩‍👧‍👦!":    {"👨‍👩‍👧‍👦", "!"},
		"🏳️‍🌈🎲‍⚓":     {"🏳️‍🌈", "🎲", "⚓"},
		"\ue123漢\x00": {"□", "□", "□"},
	} {
		var got []string
		for g := range Builtin.Shape(&frame.Text{Text: typed}) {
			if g.Emoji == "" {
				got = append(got, string(g.Rune))
			} else if g.Advance > 0 && g.Font.has(g.Rune) {
				got = append(got, g.Emoji)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is drawn as %q, want %q", typed, got, want)
		}
	}
}

func TestEachBlockOfFacesIsWhole(t *testing.T) {
	for r := '😀'; r <= '🙏'; r++ {
		if missing := Builtin.Missing(roman, string(r)); missing != nil {
			t.Errorf("%U is missing", r)
		}
	}
}
