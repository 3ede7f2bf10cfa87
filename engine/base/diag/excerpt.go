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
	before, after := line[:max(start, 0)], line[max(start, 0):]
	const reach = utf8.UTFMax * (excerptWidth + 2) // a line may be megabytes long
	before, after = before[max(0, len(before)-reach):], after[:min(len(after), reach)]
	if r := []rune(before); len(r) > excerptWidth/2 && len(r)+utf8.RuneCountInString(after) > excerptWidth {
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
