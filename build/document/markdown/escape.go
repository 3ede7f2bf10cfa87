package markdown

import (
	"html"
	"iter"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/util"

	"jikai/engine/base/lazy"
)

// escapePattern matches a backslash and the mark after it, or an entity such as "&amp;" or "&#65;".
var escapePattern = lazy.Compile(`\\[[:punct:]]|&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});`)

// unescape yields typed in pieces, with each escape resolved. It says of each piece whether it
// came from an escape, since the writer wants such a character exactly as it is.
func unescape(typed string) iter.Seq2[string, bool] {
	return func(yield func(words string, escaped bool) bool) {
		var escapes [][]int
		if strings.ContainsAny(typed, `\&`) { // far quicker than the pattern, and most text has neither
			escapes = escapePattern.FindAllStringIndex(typed, -1)
		}
		done := 0
		for _, match := range escapes {
			start, end := match[0], match[1]
			if !yield(typed[done:start], false) {
				return
			}
			if !yield(resolveEscape(typed[start:end]), true) {
				return
			}
			done = end
		}
		yield(typed[done:], false)
	}
}

// resolveEscape returns what a match of escapePattern stands for. An unknown entity stays as typed.
func resolveEscape(escape string) string {
	switch {
	case escape[0] == '\\':
		return escape[1:]
	case escape[1] == '#':
		return html.UnescapeString(escape)
	}
	if entity, ok := util.LookUpHTML5EntityByName(escape[1 : len(escape)-1]); ok {
		return string(entity.Characters)
	}
	return escape
}

// unescaped returns typed with all its escapes resolved.
func unescaped(typed []byte) string {
	var b strings.Builder
	for words := range unescape(string(typed)) {
		b.WriteString(words)
	}
	return b.String()
}

// printable turns tabs and line ends into spaces, and other control characters into a visible stand-in.
func printable(words string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case !unicode.IsControl(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return unicode.ReplacementChar
	}, words)
}
