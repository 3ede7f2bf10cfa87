// Package printout builds plain text for the GM to read, on the terminal or in a new file.
package printout

import (
	"fmt"
	"strings"
)

// A Text is built up a line at a time. The zero value is empty and ready to use.
type Text struct{ strings.Builder }

// Line adds one line, indented by two spaces for each level.
func (t *Text) Line(level int, format string, args ...any) {
	fmt.Fprintf(t, "%*s%s\n", 2*level, "", fmt.Sprintf(format, args...))
}
