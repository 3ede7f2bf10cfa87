package doc

import (
	"strings"
	"testing"
)

func TestSlug(t *testing.T) {
	for words, want := range map[string]string{
		"House Rules":                  "house-rules",
		" The GM’s Café, No. 8! ":      "the-gms-cafe-no-8",
		"日本語":                          "fallback",
		strings.Repeat("a", maxSlug+9): strings.Repeat("a", maxSlug),
	} {
		if got := Slug(words, "fallback"); got != want {
			t.Errorf("Slug(%q) = %q, want %q", words, got, want)
		}
	}
}
