package ical

import (
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func TestEachFormOfStart(t *testing.T) {
	start := time.Date(1983, time.December, 31, 21, 30, 0, 0, time.FixedZone("", -5*60*60))
	for form, want := range map[Form]string{
		AllDay:   "DTSTART;VALUE=DATE:19831231\nDTEND;VALUE=DATE:19840101\n",
		Floating: "DTSTART:19831231T213000\n",
		Instant:  "DTSTART:19840101T023000Z\n",
	} {
		event := Event{UID: "u", Stamp: start, Start: start, Form: form, Summary: "S", Description: "D", URL: "https://example.org/a,b"}
		want = "BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//jikai//deadlines//EN\nNAME:Z\nX-WR-CALNAME:Z\n" +
			"BEGIN:VEVENT\nUID:u\nDTSTAMP:19840101T023000Z\n" + want +
			"SUMMARY:S\nDESCRIPTION:D\nURL:https://example.org/a,b\nTRANSP:TRANSPARENT\nEND:VEVENT\nEND:VCALENDAR\n"
		if got := string(Calendar{"Z", []Event{event}}.Encode()); got != strings.ReplaceAll(want, "\n", "\r\n") {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestTextStaysOnItsLine(t *testing.T) {
	var w writer
	w.text("SUMMARY", "a\\b; c, d\r\nEND:VEVENT\ne\rf\x00g")
	if got, want := w.out.String(), `SUMMARY:a\\b\; c\, d\nEND:VEVENT\ne f g`+"\r\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongLinesAreFoldedBetweenCharacters(t *testing.T) {
	for padding := range 80 {
		content := strings.Repeat("x", padding) + strings.Repeat("é語𝄞 ", 30)
		var w writer
		w.line(content)
		for line := range strings.SplitSeq(w.out.String(), "\r\n") {
			if len(line) > 75 || !utf8.ValidString(line) {
				t.Errorf("a line of %d bytes: %q", len(line), line)
			}
		}
		if got := strings.ReplaceAll(w.out.String(), "\r\n ", ""); got != content+"\r\n" {
			t.Errorf("unfolded, it is %q", got)
		}
	}
}
