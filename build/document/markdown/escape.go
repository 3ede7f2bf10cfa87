package markdown

import (
	"html"
	"iter"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/util"
)

var escape = regexp.MustCompile(`\\[[:punct:]]|&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});`)

// unescape yields the stretches of typed, and says of each whether it stands for an escape or an entity.
func unescape(typed string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		done := 0
		if strings.ContainsAny(typed, `\&`) {
			for _, at := range escape.FindAllStringIndex(typed, -1) {
				if !yield(typed[done:at[0]], false) || !yield(meaning(typed[at[0]:at[1]]), true) {
					return
				}
				done = at[1]
			}
		}
		yield(typed[done:], false)
	}
}

func meaning(escape string) string {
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

func unescaped(typed []byte) string {
	var b strings.Builder
	for words := range unescape(string(typed)) {
		b.WriteString(words)
	}
	return b.String()
}

// clean turns tabs and line ends into spaces, and other control characters into a visible stand-in.
func clean(words string) string {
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
