package desk

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// A messageList is the faults, or the warnings. If there are very many, only the first are shown.
type messageList struct {
	Count int
	Shown []message
}

type message struct {
	diag.Message
	Source string   // its line of the GM's file, with the words underlined
	ToCopy []string // the lines of TOML and the commands that its hint offers
}

func listMessages(all []diag.Message, severity diag.Severity, lines func(diag.Place) string) messageList {
	chosen := slices.DeleteFunc(slices.Clone(all), func(m diag.Message) bool { return m.Severity != severity })
	list := messageList{Count: len(chosen)}
	for _, m := range diag.Digest(chosen) {
		shown := message{Message: m, Source: m.Excerpt(lines(m.At)), ToCopy: linesToCopy(m.Hint)}
		if len(shown.ToCopy) == 1 { // it comes straight after the hint, so need not end it too
			shown.Hint = strings.TrimSuffix(m.Hint, shown.ToCopy[0])
		}
		list.Shown = append(list.Shown, shown)
	}
	return list
}

// A hint offers a line after a colon or a comma: "to rule on it, add: read_as = { ... }", or "run: jikai publish 3".
const (
	quoted      = `"(?:[^"\\]|\\.)*"`
	inlineTable = `\{(?:` + quoted + `|[^"}])*\}`
	array       = `\[(?:` + quoted + `|[^"\]])*\]`
	tomlLine    = `[a-z_]+ = (?:true|false|\d[\d:T-]*|` + quoted + `|` + inlineTable + `|` + array + `)`
	command     = `jikai [a-z][\w -]*$`
)

var offered = lazy.Compile(`[:,] (` + tomlLine + `|` + command + `)`)

func linesToCopy(hint string) (lines []string) {
	for _, found := range offered.FindAllStringSubmatch(hint, -1) {
		lines = append(lines, found[1])
	}
	return lines
}
