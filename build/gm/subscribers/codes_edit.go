package subscribers

import (
	"fmt"
	"regexp"
	"strings"

	"jikai/build/gm/textfile"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// A personEditor changes one person's lines of people.toml. TOML has three ways to write them, and each is kept:
//
//	[p1]                     a table
//	p1 = { name = "Ann" }    an inline table
//	p1.name = "Ann"          dotted keys
//
// It works on the text and may miss an unusual form, so Codes reads the result again before saving it.
type personEditor struct {
	file  *textfile.File
	table *conf.Table
}

// lineOf gives a place's index in File.Lines.
func lineOf(at diag.Place) int { return max(at.Line-1, 0) }

// setCode writes a new code, and moves any old one to former_codes.
func (e personEditor) setCode(old, code string, until date.Day) {
	present := e.table.Get("code")
	if !present.Present() {
		e.addKey(fmt.Sprintf("code = %q", code))
		return
	}
	const (
		key    = `\bcode["']?\s*=\s*`
		quotes = `["'“”‘’]+` // a word processor may have curled them
	)
	bare := regexp.QuoteMeta(old)
	quoted := quotes + `\s*` + bare + `\s*` + quotes
	assignment := regexp.MustCompile(`(?i)(` + key + `)(?:` + quoted + `|` + bare + `\b)`)
	line := &e.file.Lines[lineOf(present.At())]
	if m := assignment.FindStringSubmatchIndex(*line); m != nil {
		valueStart, valueEnd := m[3], m[1]
		*line = (*line)[:valueStart] + e.file.Quote(code) + (*line)[valueEnd:]
	}
	if old != "" {
		e.addFormerCode(e.file.Quote(old), until)
	}
}

// addKey adds a line such as `code = "X"`, in the style in which the person's other keys are typed.
func (e personEditor) addKey(pair string) {
	first := &e.file.Lines[lineOf(e.table.At())]
	if brace := inlineOpening.FindStringIndex(*first); brace != nil {
		*first = (*first)[:brace[1]] + " " + pair + "," + (*first)[brace[1]:]
		return
	}
	neighbour := e.table.Get("name")
	if code := e.table.Get("code"); code.Present() {
		neighbour = code
	}
	n := lineOf(neighbour.At())
	key, value, _ := strings.Cut(e.file.Lines[n], "=")
	added := keyPrefix(strings.TrimPrefix(key, "\ufeff")) + pair
	valueGoesOn := strings.Count(value, `"""`)%2 == 1 || strings.Count(value, "'''")%2 == 1
	if valueGoesOn { // the line below is inside a string, so this goes above
		e.file.Lines[n] = added + e.file.Newline + e.file.Lines[n]
	} else {
		e.file.AddBelow(n, added)
	}
}

var (
	inlineOpening = lazy.Compile(`^[^\[=#]*=\s*\{`)
	formerOpening = lazy.Compile(`(?i)former_codes["']?\s*=\s*\[`)
	// listPart is a string, a comment or any other character of a list.
	listPart = lazy.Compile(`"(?:[^"\\]|\\.)*"|'[^']*'|#[^\r\n]*|\S`)
)

// keyPrefix is the indent of a key, and the "p1." of a dotted one.
func keyPrefix(key string) string {
	indent := len(key) - len(strings.TrimLeft(key, " \t"))
	afterDot := strings.LastIndex(key, ".") + 1
	return key[:max(indent, afterDot)]
}

// addFormerCode adds to former_codes, which may be absent, a list in brackets or a run of [[tables]].
func (e personEditor) addFormerCode(quoted string, until date.Day) {
	entry := fmt.Sprintf("{ code = %s, until = %s }", quoted, until)
	former := e.table.Get("former_codes")
	if !former.Present() {
		e.addKey("former_codes = [" + entry + "]")
		return
	}
	n := lineOf(former.At())
	if opening := formerOpening.FindStringIndex(e.file.Lines[n]); opening != nil {
		e.appendToList(n, opening[1], entry)
		return
	}
	if tables := former.Tables(); len(tables) > 0 {
		last := tables[len(tables)-1]
		header, _, _ := strings.Cut(e.file.Lines[lineOf(last.At())], "]]")
		end := max(lineOf(last.Get("code").At()), lineOf(last.Get("until").At()))
		lines := []string{header + "]]", "code = " + quoted, "until = " + until.String()}
		e.file.AddBelow(end, strings.Join(lines, e.file.Newline))
	}
}

// appendToList adds an entry to the list that opens at line n and a column.
// It goes straight after the last entry, and so before any comma or comment that follows that.
func (e personEditor) appendToList(n, column int, entry string) {
	atLine, atColumn := n, column
	separator := ""
	for ; n < len(e.file.Lines); n++ {
		rest := e.file.Lines[n][column:]
		for _, m := range listPart.FindAllStringIndex(rest, -1) {
			switch rest[m[0]] {
			case '}':
				atLine, atColumn = n, column+m[1]
				separator = ", "
			case ']':
				line := e.file.Lines[atLine]
				e.file.Lines[atLine] = line[:atColumn] + separator + entry + line[atColumn:]
				return
			}
		}
		column = 0
	}
}
