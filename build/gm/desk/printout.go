package desk

import (
	"fmt"
	"strings"
)

// A printout is lines for the GM to read: on the terminal, or in a new turn file.
type printout struct{ strings.Builder }

func (s *printout) line(indent int, format string, args ...any) {
	fmt.Fprintf(s, "%*s%s\n", 2*indent, "", fmt.Sprintf(format, args...))
}

// remark writes a comment. It is one line whatever it holds, so that no name can become a key.
func (s *printout) remark(format string, args ...any) {
	s.line(0, "# %s", oneLine(fmt.Sprintf(format, args...)))
}

func (s *printout) example(lines ...string) {
	for _, line := range lines {
		s.remark("%s", line)
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
