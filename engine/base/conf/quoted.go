package conf

import (
	"strings"
	"unicode/utf8"
)

// Each set has the straight quote first, then those that word processors put in its place.
const (
	doubleQuotes = `"“”„`
	singleQuotes = `'‘’‚`
)

// quoted scans a string, if one starts here, and returns it as TOML would have it, quotes and all.
// A curly quote closes the string only if the line's end or one of followers comes next, since the
// text inside may hold curly quotes of its own.
func (s *scanner) quoted(followers string) (string, bool) {
	rest := s.rest()
	quotes, ok := quotesAt(rest)
	if !ok {
		return "", false
	}
	delimiter := quotes[:1]
	if quoteRunLength(rest, quotes, 3) > 0 {
		delimiter = strings.Repeat(delimiter, 3)
	}

	quoted := rest[:straightLength(rest, delimiter)]
	if quoted != "" {
		s.pos += len(quoted)
	} else {
		inside, length := cutCurly(rest, quotes, len(delimiter), followers)
		if length == 0 {
			s.unclosed(delimiter)
			return delimiter + delimiter, true
		}
		quoted = straighten(inside, delimiter)
		s.pos += length
		s.mend(s.pos-length, quoted)
	}
	s.line += strings.Count(quoted, "\n")
	return quoted, true
}

// quotesAt returns the set of quotes that text starts with one of.
func quotesAt(text string) (quotes string, ok bool) {
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune(singleQuotes, first):
		return singleQuotes, true
	case strings.ContainsRune(doubleQuotes, first):
		return doubleQuotes, true
	}
	return "", false
}

func (s *scanner) unclosed(delimiter string) {
	if len(delimiter) == 1 {
		s.fatal(s.place(), "the quotation mark on this line is not closed", `text of several lines goes between """ and """`)
	} else {
		s.fatal(s.place(), "the text that starts here has no closing "+delimiter, "")
	}
}

// straightLength measures a string that is opened and closed as TOML wants, or gives 0.
func straightLength(text, delimiter string) int {
	if !strings.HasPrefix(text, delimiter) {
		return 0
	}
	quote := delimiter[0]
	oneLine := len(delimiter) == 1
	hasEscapes := quote == '"'
	for i := len(delimiter); i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n' && oneLine:
			return 0
		case c == '\\' && hasEscapes && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		case c == quote && oneLine:
			return i + 1
		case c == quote && strings.HasPrefix(text[i:], delimiter):
			// Take the whole run of quotes: the text may end in one of its own.
			return len(text) - len(strings.TrimLeft(text[i:], delimiter))
		}
	}
	return 0
}

// cutCurly finds a string that has count quotes at each end, straight or curly. It returns the
// inside and the length of the whole, which is 0 if the string is not closed.
func cutCurly(text, quotes string, count int, followers string) (inside string, length int) {
	opener := quoteRunLength(text, quotes, count)
	body := text[opener:]
	for i, r := range body {
		if r == '\n' && count == 1 {
			break
		}
		closer := quoteRunLength(body[i:], quotes, count)
		if closer == 0 {
			continue
		}
		after := strings.TrimLeft(body[i+closer:], " \t")
		if after == "" || strings.Contains(followers+"\n", after[:1]) {
			return body[:i], opener + i + closer
		}
	}
	return "", 0
}

// quoteRunLength gives the length in bytes of count quotes at the start of text, or 0 if there are fewer.
func quoteRunLength(text, quotes string, count int) (length int) {
	for range count {
		r, size := utf8.DecodeRuneInString(text[length:])
		if !strings.ContainsRune(quotes, r) {
			return 0
		}
		length += size
	}
	return length
}

// straighten puts the inside of a string between straight double quotes, with the escapes that it then needs.
func straighten(inside, delimiter string) string {
	if delimiter[0] == '\'' { // between single quotes, a backslash stood for itself
		inside = strings.ReplaceAll(inside, `\`, `\\`)
	}
	inside = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `"`, `\"`).Replace(inside)
	delimiter = strings.Repeat(`"`, len(delimiter))
	return delimiter + inside + delimiter
}
