package hyphen

import (
	"strings"
	"testing"
)

func TestFind(t *testing.T) {
	for _, want := range []string{"hy-phen-ation", "Diplo-macy", "sup-port", "ta-ble", "project", "fleet", "naïveté", "x86x86x86", strings.Repeat("ab", 40), ""} {
		word := strings.ReplaceAll(want, "-", "")
		points := Find(word)
		var got []byte
		for i := range len(word) {
			if points.Before(i) {
				got = append(got, '-')
			}
			got = append(got, word[i])
		}
		if string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
