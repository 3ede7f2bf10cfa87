package conf

import (
	"fmt"
	"strings"
	"unicode"
)

// Quote writes text as a TOML string on one line.
func Quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}

// Key writes a name as a TOML key, in quotes if it needs them.
func Key(name string) string {
	needsQuotes := func(r rune) bool { return r > unicode.MaxASCII || !inBareKey(r) }
	if name == "" || strings.ContainsFunc(name, needsQuotes) {
		return Quote(name)
	}
	return name
}
