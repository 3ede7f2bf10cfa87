package subscribers

import (
	"fmt"
	"regexp"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// A card is one person's part of people.toml: a [table], an inline one, or dotted keys.
type card struct {
	file  *typedFile
	table *conf.Table
}

func lineOf(at diag.Place) int { return max(at.Line-1, 0) }

func (c card) recode(old, code string, until date.Day) {
	present := c.table.Get("code")
	if !present.Present() {
		c.addKey(fmt.Sprintf("code = %q", code))
		return
	}
	literal := regexp.QuoteMeta(old)
	value := regexp.MustCompile(`(?i)(\bcode["']?\s*=\s*)(?:["'“”‘’]+\s*` + literal + `\s*["'“”‘’]+|` + literal + `\b)`)
	line := &c.file.lines[lineOf(present.At())]
	if m := value.FindStringSubmatchIndex(*line); m != nil {
		*line = (*line)[:m[3]] + c.file.quote(code) + (*line)[m[1]:]
	}
	if old != "" {
		c.addFormer(c.file.quote(old), until)
	}
}

// addKey adds a key in the style in which the person's others are typed.
func (c card) addKey(pair string) {
	first := &c.file.lines[lineOf(c.table.At())]
	near := c.table.Get("name")
	if code := c.table.Get("code"); code.Present() {
		near = code
	}
	n := lineOf(near.At())
	key, value, _ := strings.Cut(c.file.lines[n], "=")
	key = strings.TrimPrefix(key, "\ufeff")
	switch brace := inlineOpening.FindStringIndex(*first); {
	case brace != nil:
		*first = (*first)[:brace[1]] + " " + pair + "," + (*first)[brace[1]:]
	case strings.Count(value, `"""`)%2 == 1 || strings.Count(value, "'''")%2 == 1:
		c.file.lines[n] = keyPrefix(key) + pair + c.file.newline + c.file.lines[n] // its value goes on below
	default:
		c.file.addBelow(n, keyPrefix(key)+pair)
	}
}

var (
	inlineOpening = regexp.MustCompile(`^[^\[=#]*=\s*\{`)
	formerOpening = regexp.MustCompile(`(?i)former_codes["']?\s*=\s*\[`)
	// listPart is a string, a comment or any other character of a list.
	listPart = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^']*'|#[^\r\n]*|\S`)
)

// keyPrefix is the indent of a key, and the "p1." of a dotted one.
func keyPrefix(key string) string {
	return key[:max(strings.LastIndex(key, ".")+1, len(key)-len(strings.TrimLeft(key, " \t")))]
}

func (c card) addFormer(quoted string, until date.Day) {
	former, entry := c.table.Get("former_codes"), fmt.Sprintf("{ code = %s, until = %s }", quoted, until)
	if !former.Present() {
		c.addKey("former_codes = [" + entry + "]")
		return
	}
	n := lineOf(former.At())
	if opening := formerOpening.FindStringIndex(c.file.lines[n]); opening != nil {
		c.appendToList(n, opening[1], entry)
		return
	}
	if tables := former.Tables(); len(tables) > 0 { // each is a [[p1.former_codes]]
		last := tables[len(tables)-1]
		header, _, _ := strings.Cut(c.file.lines[lineOf(last.At())], "]]")
		end := max(lineOf(last.Get("code").At()), lineOf(last.Get("until").At()))
		c.file.addBelow(end, strings.Join([]string{header + "]]", "code = " + quoted, "until = " + until.String()}, c.file.newline))
	}
}

// appendToList adds an entry after the last one of the list that opens at a line and column.
func (c card) appendToList(n, column int, entry string) {
	lastLine, lastEnd, joint := n, column, ""
	for ; n < len(c.file.lines); n, column = n+1, 0 {
		rest := c.file.lines[n][column:]
		for _, m := range listPart.FindAllStringIndex(rest, -1) {
			switch rest[m[0]] {
			case ']':
				line := c.file.lines[lastLine]
				c.file.lines[lastLine] = line[:lastEnd] + joint + entry + line[lastEnd:]
				return
			case '}':
				lastLine, lastEnd, joint = n, column+m[1], ", "
			}
		}
	}
}
