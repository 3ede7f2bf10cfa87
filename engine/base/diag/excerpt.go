package diag

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// excerptWidth is the most of a source line that is shown.
const excerptWidth = 100

// Excerpt shows the message's line of source, with its Mark underlined. A blank line gives nothing.
func (m Message) Excerpt(line string) string {
	line = strings.TrimSpace(strings.ReplaceAll(line, "\t", " "))
	if line == "" {
		return ""
	}
	start := strings.Index(line, m.Mark)
	marked := start >= 0 && m.Mark != ""
	start = max(start, 0)
	before, after := fitToWidth(line[:start], line[start:])

	number := strconv.Itoa(m.At.Line)
	excerpt := fmt.Sprintf("   %s | %s%s", number, before, after)
	if marked {
		indent := utf8.RuneCountInString(before)
		carets := min(utf8.RuneCountInString(m.Mark), utf8.RuneCountInString(after))
		excerpt += fmt.Sprintf("\n   %*s | %*s%s", len(number), "", indent, "", strings.Repeat("^", carets))
	}
	return excerpt
}

// fitToWidth shortens the two parts of a line, the one before a mark and the one that starts with
// it, so that together they fit in excerptWidth and the mark still shows.
func fitToWidth(before, after string) (string, string) {
	// A line may be megabytes long, so cut it roughly before counting its characters.
	const mostBytes = utf8.UTFMax * (excerptWidth + 2)
	before = before[max(0, len(before)-mostBytes):]
	after = after[:min(len(after), mostBytes)]

	left, right := []rune(before), []rune(after)
	if len(left) > excerptWidth/2 && len(left)+len(right) > excerptWidth {
		before = "…" + string(left[len(left)-excerptWidth/2:])
	}
	if room := excerptWidth - utf8.RuneCountInString(before); len(right) > room {
		after = string(right[:room]) + "…"
	}
	return before, after
}
