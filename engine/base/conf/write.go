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

// LongText writes text as a TOML string of several lines, which reads back as the text and a closing
// line break. Where it can, it uses the single quotes between which a backslash is only a backslash,
// so that the GM sees the text as it came and may paste more into it.
func LongText(text string) string {
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	if !strings.Contains(text, "'''") && !strings.ContainsFunc(text, needsEscape) {
		return "'''\n" + text + "'''"
	}
	return `"""` + "\n" + escapeLines(text) + `"""`
}

// needsEscape reports whether TOML refuses a character in a string of several lines.
func needsEscape(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

// escapeLines prepares text to go between triple double quotes. Its line breaks stay as they are.
func escapeLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		quoted := Quote(line)
		lines[i] = quoted[1 : len(quoted)-1]
	}
	return strings.Join(lines, "\n")
}
