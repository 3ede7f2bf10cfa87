// Package diag collects what is wrong with the GM's files, and where.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Place is a line of a file in the zine folder. Line 0 means the whole file.
type Place struct {
	File string // relative to the zine folder, with forward slashes
	Line int
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// Text is something the GM typed, with where it starts.
type Text struct {
	Value string
	At    Place
	// OneLine is set when Value's line breaks were escapes, not the file's own.
	OneLine bool
}

// PlaceOf returns the place of the byte at offset in t.Value.
// It counts from the start, so a loop over a long text should use LineAt.
func (t Text) PlaceOf(offset int) Place {
	offset = min(max(offset, 0), len(t.Value))
	return t.LineAt(strings.Count(t.Value[:offset], "\n"))
}

// LineAt returns the place of line n of t.Value, counted from 0.
func (t Text) LineAt(n int) Place {
	if t.OneLine || t.At.Line == 0 {
		return t.At
	}
	return Place{t.At.File, t.At.Line + n}
}

// Severity says whether a message stops the build.
type Severity int

const (
	Error Severity = iota
	Warning
)

// A Message is one fault or warning.
type Message struct {
	Severity Severity
	At       Place
	Text     string
	Mark     string // the words to underline in the source line, if any
	Hint     string // what to do about it
}

// String gives the message's first line, as in "games/a/8.toml:14: warning: ...".
func (m Message) String() string {
	text := m.Text
	if m.Severity == Warning {
		text = "warning: " + text
	}
	if m.At.File == "" {
		return text
	}
	return m.At.String() + ": " + text
}

// A Log gathers messages, from several goroutines if need be. The zero Log is ready to use.
type Log struct {
	mu       sync.Mutex
	messages []Message
	errors   int
}

// Add records messages.
func (l *Log) Add(messages ...Message) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, m := range messages {
		m.Text = abridged(m.Text)
		m.Hint = abridged(m.Hint)
		l.messages = append(l.messages, m)
		if m.Severity == Error {
			l.errors++
		}
	}
}

// Errorf records a fault, which stops the build.
func (l *Log) Errorf(at Place, format string, args ...any) {
	l.Add(Message{Severity: Error, At: at, Text: fmt.Sprintf(format, args...)})
}

// Warnf records a warning.
func (l *Log) Warnf(at Place, format string, args ...any) {
	l.Add(Message{Severity: Warning, At: at, Text: fmt.Sprintf(format, args...)})
}

// Unknown records that word is not one of the known names for a thing, such as a "power".
func (l *Log) Unknown(at Place, thing, word string, known []string) {
	if l.Errors() >= MaxShown {
		known = nil // the message will not be shown, so spare the search for a suggestion
	}
	l.Add(Message{At: at, Text: fmt.Sprintf("unknown %s %q%s", thing, word, DidYouMean(word, known)), Mark: word})
}

// Errors counts the faults so far.
func (l *Log) Errors() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.errors
}

// Failed reports whether there has been a fault.
func (l *Log) Failed() bool { return l.Errors() > 0 }

// Messages returns each distinct message once, by file and line.
func (l *Log) Messages() []Message {
	l.mu.Lock()
	defer l.mu.Unlock()
	sorted := slices.Clone(l.messages)
	slices.SortFunc(sorted, func(a, b Message) int {
		return cmp.Or(
			compareFiles(a.At.File, b.At.File),
			cmp.Compare(a.At.Line, b.At.Line),
			cmp.Compare(a.Severity, b.Severity),
			cmp.Compare(a.Text, b.Text),
			cmp.Compare(a.Mark, b.Mark),
			cmp.Compare(a.Hint, b.Hint),
		)
	})
	return slices.Compact(sorted)
}

// compareFiles orders names with their numbers by value, so that 9.toml comes before 10.toml.
func compareFiles(a, b string) int {
	if a == b { // as it mostly is, when there are many messages
		return 0
	}
	for a != "" && b != "" {
		// Compare a number with a number, the shorter first; or else one byte with one byte.
		m, n := leadingDigits(a), leadingDigits(b)
		if m == 0 || n == 0 {
			m, n = 1, 1
		}
		if c := cmp.Or(cmp.Compare(m, n), cmp.Compare(a[:m], b[:n])); c != 0 {
			return c
		}
		a, b = a[m:], b[n:]
	}
	return cmp.Compare(len(a), len(b))
}

func leadingDigits(s string) int { return len(s) - len(strings.TrimLeft(s, "0123456789")) }
