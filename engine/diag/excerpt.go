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
	before, after, marked := strings.Cut(line, m.Mark)
	if marked = marked && m.Mark != ""; !marked {
		before, after = "", line
	} else {
		after = m.Mark + after
	}
	if r := []rune(before); len(r) > excerptWidth/2 && utf8.RuneCountInString(line) > excerptWidth {
		before = "…" + string(r[len(r)-excerptWidth/2:])
	}
	indent := utf8.RuneCountInString(before)
	if r := []rune(after); indent+len(r) > excerptWidth {
		after = string(r[:excerptWidth-indent]) + "…"
	}
	number := strconv.Itoa(m.At.Line)
	excerpt := fmt.Sprintf("   %s | %s%s", number, before, after)
	if marked {
		carets := min(utf8.RuneCountInString(m.Mark), utf8.RuneCountInString(after))
		excerpt += fmt.Sprintf("\n   %*s | %*s%s", len(number), "", indent, "", strings.Repeat("^", carets))
	}
	return excerpt
}
