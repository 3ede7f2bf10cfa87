// Package ical writes a calendar in the iCalendar format of RFC 5545.
package ical

import (
	"bytes"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// A Calendar needs at least one event.
type Calendar struct {
	Name   string
	Events []Event
}

// An Event takes up no time, so it never shows its reader as busy.
type Event struct {
	UID                  string    // the same whenever the event is written again
	Stamp                time.Time // when it was announced
	Start                time.Time
	Form                 Form
	Summary, Description string
	URL                  string // may be empty
}

// A Form says how much of an event's Start counts.
type Form int

const (
	AllDay   Form = iota // only the day
	Floating             // the day and the time, on the clock of whoever reads it
	Instant              // one instant, all over the world
)

// The format's layouts for days and times.
const (
	dayLayout   = "20060102"
	clockLayout = "20060102T150405"
	utcLayout   = "20060102T150405Z"
)

const productLine = "PRODID:-//jikai//deadlines//EN"

// Wrote reports whether a file came from Encode.
func Wrote(file []byte) bool { return bytes.Contains(file, []byte("\r\n"+productLine+"\r\n")) }

// Encode writes the calendar's file.
func (c Calendar) Encode() []byte {
	var w writer
	w.line("BEGIN:VCALENDAR")
	w.line("VERSION:2.0")
	w.line(productLine)
	w.text("NAME", c.Name)
	w.text("X-WR-CALNAME", c.Name) // for programs that are older than NAME
	for _, event := range c.Events {
		w.event(event)
	}
	w.line("END:VCALENDAR")
	return w.out.Bytes()
}

type writer struct{ out bytes.Buffer }

func (w *writer) event(e Event) {
	w.line("BEGIN:VEVENT")
	w.text("UID", e.UID)
	w.line("DTSTAMP:" + e.Stamp.UTC().Format(utcLayout))
	switch e.Form {
	case AllDay:
		w.line("DTSTART;VALUE=DATE:" + e.Start.Format(dayLayout))
		w.line("DTEND;VALUE=DATE:" + e.Start.AddDate(0, 0, 1).Format(dayLayout))
	case Floating:
		w.line("DTSTART:" + e.Start.Format(clockLayout))
	case Instant:
		w.line("DTSTART:" + e.Start.UTC().Format(utcLayout))
	}
	w.text("SUMMARY", e.Summary)
	w.text("DESCRIPTION", e.Description)
	if e.URL != "" {
		w.line("URL:" + e.URL)
	}
	w.line("TRANSP:TRANSPARENT")
	w.line("END:VEVENT")
}

var escape = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\r\n", `\n`, "\n", `\n`).Replace

func (w *writer) text(name, value string) { w.line(name + ":" + escape(value)) }

// longestLine is in bytes.
const longestLine = 75

// line writes a content line. A long one goes on after a line break and a space, which never split a character.
func (w *writer) line(content string) {
	length := 0
	for _, r := range content {
		if unicode.IsControl(r) { // the format has no way to write one
			r = ' '
		}
		if length+utf8.RuneLen(r) > longestLine {
			w.out.WriteString("\r\n ")
			length = 1
		}
		w.out.WriteRune(r)
		length += utf8.RuneLen(r)
	}
	w.out.WriteString("\r\n")
}
