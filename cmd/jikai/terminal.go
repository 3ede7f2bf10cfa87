package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/term"

	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A terminal is what a command has of the outside world.
type terminal struct {
	dir            string // the zine folder
	stdin          io.Reader
	stdout, stderr io.Writer
	live           bool // a person is watching stderr
	colour         bool

	told map[diag.Message]bool // if it is not nil, no message is given twice
}

func newTerminal(stdin io.Reader, stdout, stderr io.Writer) *terminal {
	file, ok := stderr.(*os.File)
	live := ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
	return &terminal{
		dir:    ".",
		stdin:  stdin,
		stdout: stdout,
		stderr: stderr,
		live:   live,
		colour: live && os.Getenv("NO_COLOR") == "",
	}
}

// beside reads a path on the command line as starting from the folder that -C names.
func (t *terminal) beside(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(t.dir, name)
}

// printf writes to standard output.
func (t *terminal) printf(format string, args ...any) {
	fmt.Fprint(t.stdout, printable(fmt.Sprintf(format, args...)))
}

// report prints messages, each with its line of source.
func (t *terminal) report(folder *source.Folder, messages []diag.Message) {
	lines := folder.Lines()
	for _, m := range diag.Digest(messages) {
		if t.told[m] {
			continue
		}
		if t.told != nil {
			t.told[m] = true
		}
		colour := red
		if m.Severity == diag.Warning {
			colour = yellow
		}
		fmt.Fprintln(t.stderr, t.paint(colour, printable(m.String())))
		if excerpt := m.Excerpt(lines(m.At)); excerpt != "" {
			fmt.Fprintln(t.stderr, t.paint(faint, printable(excerpt)))
		}
		if m.Hint != "" {
			fmt.Fprintln(t.stderr, "   "+printable(m.Hint))
		}
	}
}

// A colourCode is a terminal's code for a colour.
type colourCode string

const (
	red    colourCode = "\x1b[31m"
	yellow colourCode = "\x1b[33m"
	faint  colourCode = "\x1b[2m"
	plain  colourCode = "\x1b[0m"
)

func (t *terminal) paint(colour colourCode, text string) string {
	if !t.colour {
		return text
	}
	return string(colour) + text + string(plain)
}

// printable replaces control characters, so that text from a letter cannot clear the screen, move the cursor
// or reverse the direction of the words around it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
