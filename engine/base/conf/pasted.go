package conf

import (
	"strings"

	"jikai/engine/base/lazy"
)

// A GM pastes letters between triple quotes without reading them first. A letter may hold those very
// quotes, or a control character, and then the file is not TOML. But where the text was meant to end
// is plain: at the quotes after which the file's own keys and headings go on.

var (
	// tomlLine matches the start of a heading, or of a key and its value.
	tomlLine = lazy.Compile(`^(?:\[\[?[^\[\]]+\]\]?\s*(?:#|$)|(?:[\pL\d_.-]+|["'“‘].*["'”’])\s*=\s*(?:["'“‘\[{$.\d+-]|true|false|yes|no))`)
	// nextEntry matches a line that no search for the end of a text may pass.
	nextEntry = lazy.Compile(`^\[\[[\w.]+\]\]|^[\w.-]+\s*=[\s\[]*(?:"""|''')`)
)

// pasted scans a text of several lines that TOML would refuse or cut short, if one starts here, and
// returns it mended. It leaves alone any text that is right as it stands.
func (s *scanner) pasted() (string, bool) {
	rest := s.rest()
	if !strings.HasPrefix(rest, "'''\n") && !strings.HasPrefix(rest, "\"\"\"\n") {
		return "", false
	}
	delimiter := rest[:3]
	straight := straightLength(rest, delimiter)
	if straight == 0 {
		return "", false
	}
	length := intendedLength(rest, straight)
	inside := rest[len(delimiter) : length-len(delimiter)]
	var quoted string
	switch {
	case delimiter == "'''" && (length > straight || strings.ContainsFunc(inside, needsEscape)):
		quoted = `"""` + escapeLines(inside) + `"""`
	case length > straight:
		quoted = straighten(inside, delimiter)
	default:
		return "", false
	}
	s.pos += length
	s.mend(s.pos-length, quoted)
	s.line += strings.Count(quoted, "\n")
	return quoted, true
}

// intendedLength measures the string at the start of text, which TOML would end after straight bytes.
func intendedLength(text string, straight int) int {
	if tomlResumes(text[straight:]) {
		return straight
	}
	end := strings.LastIndexByte(text[:straight], '\n') + 1
	for line := range strings.Lines(text[end:]) {
		start := end
		end += len(line)
		if nextEntry.MatchString(strings.TrimSpace(line)) {
			break
		}
		line = strings.TrimRight(line, " \t\n")
		if strings.HasSuffix(line, text[:3]) && tomlResumes(text[end:]) {
			return start + len(line)
		}
	}
	return straight
}

// tomlResumes reports whether the first thing in text, other than comments, is a key, a heading or the end.
func tomlResumes(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			return tomlLine.MatchString(line)
		}
	}
	return true
}
