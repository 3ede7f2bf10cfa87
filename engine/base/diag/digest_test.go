package diag

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func TestWarningsDoNotCrowdOutAFault(t *testing.T) {
	var log Log
	for line := range MaxShown + 7 {
		log.Warnf(Place{"a.toml", line}, "odd")
	}
	log.Errorf(Place{"z.toml", 1}, "wrong")
	shown := Digest(log.Messages())
	if len(shown) != MaxShown+2 || shown[MaxShown].Text != "wrong" || shown[MaxShown+1].Text != "and 7 more warnings, not shown" {
		t.Errorf("%d messages, ending in %v", len(shown), shown[len(shown)-2:])
	}
}

func TestAHugeValueMakesAShortMessage(t *testing.T) {
	var log Log
	word := strings.Repeat("é", 1<<20)
	log.Unknown(Place{"a.toml", 1}, "key", word, []string{"title"})
	m := log.Messages()[0]
	if len(m.Text) > maxText || !utf8.ValidString(m.Text) || !strings.HasSuffix(m.Text, `use "title"`) {
		t.Errorf("got %.3000s", m.Text)
	}
	if excerpt := m.Excerpt("€" + word[2:] + "x" + word); len(excerpt) > 4*excerptWidth || !utf8.ValidString(excerpt) {
		t.Errorf("got %.3000s", excerpt)
	}
}
