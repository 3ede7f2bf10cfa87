// Package whitespace tidies the spacing of text that people typed.
package whitespace

import "strings"

// Collapse puts text on one line: each run of spaces, tabs and line breaks becomes one space, and
// none is left at either end.
func Collapse(text string) string { return strings.Join(strings.Fields(text), " ") }
