package conf

import (
	"fmt"
	"strconv"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/lazy"
	"jikai/engine/base/money"
)

var (
	tomlScalar = lazy.Compile(`^(?:true|false|[+-]?(?:0|[1-9][\d_]{0,17})(?:\.[\d_]+)?(?:[eE][+-]?\d{1,2})?|0x[\da-fA-F]{1,15})$`)
	dateLike   = lazy.Compile(`^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b`)
)

// bare scans a value with no quotes. A date, an amount or a yes may go without them in any spelling.
// It reports whether there was a value at all.
func (s *scanner) bare(n *node, followers string) bool {
	start := s.pos
	length := strings.IndexAny(s.rest(), followers+"\n")
	if length < 0 {
		length = len(s.rest())
	}
	word := strings.TrimRight(s.rest()[:length], " \t")
	s.pos += len(word)
	n.text.Value = word
	switch {
	case tomlScalar.MatchString(word): // the library reads it as it is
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
	if money.IsAmount(word) {
		return true
	}
	_, err := date.Parse(word)
	return err == nil
}

// truthOf reads true, false, yes or no.
func truthOf(word string) (truth, ok bool) {
	switch fold(strings.TrimSpace(word)) {
	case "true", "yes":
		return true, true
	case "false", "no":
		return false, true
	}
	return false, false
}
