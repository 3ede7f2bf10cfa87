package conf

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"jikai/engine/base/date"
	"jikai/engine/base/money"
)

const (
	doubleQuotes = `"“”„`
	singleQuotes = `'‘’‚`
)

// quoted scans a string, if one starts here, and returns it with its quotes, straightened.
// A curly closing quote counts only before one of followers or the line's end, since the text may hold others.
func (s *scanner) quoted(followers string) (string, bool) {
	first, _ := utf8.DecodeRuneInString(s.rest())
	quotes := doubleQuotes
	if strings.ContainsRune(singleQuotes, first) {
		quotes = singleQuotes
	} else if !strings.ContainsRune(doubleQuotes, first) {
		return "", false
	}
	mark := quotes[:1]
	if runOf(s.rest(), quotes, 3) > 0 {
		mark = strings.Repeat(mark, 3)
	}
	start, rest := s.pos, s.rest()
	quoted := rest[:straightLength(rest, mark)]
	if s.pos += len(quoted); quoted == "" {
		inside, length := curly(rest, quotes, len(mark), followers)
		if length == 0 {
			s.unclosed(mark)
			return mark + mark, true
		}
		s.pos += length
		quoted = straighten(inside, mark)
		s.mend(start, quoted)
	}
	s.line += strings.Count(quoted, "\n")
	return quoted, true
}

func (s *scanner) unclosed(mark string) {
	if len(mark) == 1 {
		s.fault(s.place(), "the quotation mark on this line is not closed", `text of several lines goes between """ and """`)
	} else {
		s.fault(s.place(), "the text that starts here has no closing "+mark, "")
	}
	s.halted = true
}

// straightLength measures a string that is closed as TOML wants, or gives 0.
func straightLength(text, mark string) int {
	if !strings.HasPrefix(text, mark) {
		return 0
	}
	for i := len(mark); i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' && len(mark) == 1:
			return 0
		case c == '\\' && mark[0] == '"' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		case c == mark[0] && len(mark) == 1:
			return i + 1
		case c == mark[0] && strings.HasPrefix(text[i:], mark):
			return len(text) - len(strings.TrimLeft(text[i:], mark)) // the text may end in a quote of its own
		}
	}
	return 0
}

// curly finds the inside and the whole length of a string between any kind of quotes, count at each end.
func curly(text, quotes string, count int, followers string) (inside string, length int) {
	opener := runOf(text, quotes, count)
	for i, r := range text[opener:] {
		if r == '\n' && count == 1 {
			break
		}
		if closer := runOf(text[opener+i:], quotes, count); closer > 0 {
			length = opener + i + closer
			if after := strings.TrimLeft(text[length:], " \t"); after == "" || strings.Contains(followers+"\n", after[:1]) {
				return text[opener : opener+i], length
			}
		}
	}
	return "", 0
}

// runOf measures count quotes at the start of text, or gives 0.
func runOf(text, quotes string, count int) (length int) {
	for range count {
		r, size := utf8.DecodeRuneInString(text[length:])
		if !strings.ContainsRune(quotes, r) {
			return 0
		}
		length += size
	}
	return length
}

func straighten(inside, mark string) string {
	if mark[0] == '\'' {
		inside = strings.ReplaceAll(inside, `\`, `\\`)
	}
	inside = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `"`, `\"`).Replace(inside)
	mark = strings.Repeat(`"`, len(mark))
	return mark + inside + mark
}

var (
	tomlScalar = regexp.MustCompile(`^(?:true|false|[+-]?(?:0|[1-9][\d_]{0,17})(?:\.[\d_]+)?(?:[eE][+-]?\d{1,2})?|0x[\da-fA-F]{1,15})$`)
	dateLike   = regexp.MustCompile(`^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b`)
)

// bare scans a value with no quotes. A date, an amount or a yes may go without them in any spelling.
func (s *scanner) bare(n *node, followers string) bool {
	start, length := s.pos, strings.IndexAny(s.rest(), followers+"\n")
	if length < 0 {
		length = len(s.rest())
	}
	word := strings.TrimRight(s.rest()[:length], " \t")
	s.pos += len(word)
	n.text.Value = word
	switch {
	case tomlScalar.MatchString(word):
	case word == "":
		s.fault(s.place(), fmt.Sprintf("%s has no value", n.key), "give it one, or take the line out")
	case needsNoQuotes(word):
		s.mend(start, strconv.Quote(word))
	default:
		s.fault(s.place(), fmt.Sprintf("the value of %s needs quotation marks", n.key), fmt.Sprintf("write %.60q", word))
	}
	return word != ""
}

// longestBare is more than any date or amount needs.
const longestBare = 100

func needsNoQuotes(word string) bool {
	if len(word) > longestBare {
		return false
	}
	if _, ok := truthOf(word); ok || dateLike.MatchString(word) {
		return true
	}
	if _, err := money.Parse(word); err == nil {
		return true
	}
	_, err := date.Parse(word)
	return err == nil
}

func truthOf(word string) (truth, ok bool) {
	switch fold(strings.TrimSpace(word)) {
	case "true", "yes":
		return true, true
	case "false", "no":
		return false, true
	}
	return false, false
}
