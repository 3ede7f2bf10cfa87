package diag

import (
	"fmt"
	"strings"
	"testing"
)

func TestMessagesComeOnceEachInReadingOrder(t *testing.T) {
	var log Log
	log.Warnf(Place{"g/10.toml", 1}, "c")
	log.Errorf(Place{"g/9.toml", 12}, "b")
	log.Errorf(Place{"g/9.toml", 3}, "a")
	log.Errorf(Place{"g/9.toml", 3}, "a")
	want := "[g/9.toml:3: a g/9.toml:12: b g/10.toml:1: warning: c]"
	if got := fmt.Sprint(log.Messages()); got != want {
		t.Errorf("got %s", got)
	}
}

func TestDidYouMean(t *testing.T) {
	powers := []string{"France", "Germany"}
	for word, want := range map[string]string{
		"Frnace": `; did you mean "France"?`,
		"GERM":   `; did you mean "Germany"?`,
		"Spain":  `; use "France" or "Germany"`,
	} {
		if got := DidYouMean(word, powers); got != want {
			t.Errorf("%s: got %s", word, got)
		}
	}
}

func TestExcerptUnderlinesTheMark(t *testing.T) {
	m := Message{At: Place{"8.toml", 14}, Mark: "Nor"}
	want := "   14 | F Édi-Nor, A Lvp-Yor\n      |       ^^^"
	if got := m.Excerpt("\tF Édi-Nor, A Lvp-Yor"); got != want {
		t.Errorf("got\n%s", got)
	}
	padding := strings.Repeat("x", 1000)
	text, carets, _ := strings.Cut(m.Excerpt(padding+"Nor"+padding), "\n")
	if at := strings.Index(carets, "^"); len(text) > 2*excerptWidth || string([]rune(text)[at:at+3]) != "Nor" {
		t.Errorf("got\n%s\n%s", text, carets)
	}
}
