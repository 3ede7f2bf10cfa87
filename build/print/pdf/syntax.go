package pdf

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"jikai/build/graphics/frame"
)

// appendFixed writes n divided by unit, a power of ten, with no needless digit.
func appendFixed(out []byte, n, unit int64) []byte {
	if n < 0 {
		out = append(out, '-')
		n = -n
	}
	out = strconv.AppendInt(out, n/unit, 10)
	fraction := n % unit
	if fraction != 0 {
		out = append(out, '.')
	}
	for fraction != 0 {
		unit /= 10
		out = append(out, byte('0'+fraction/unit))
		fraction %= unit
	}
	return out
}

// appendLengths writes each length in points, with a space after it.
func appendLengths(out []byte, lengths ...frame.Length) []byte {
	for _, n := range lengths {
		out = append(appendFixed(out, int64(n), int64(frame.Pt)), ' ')
	}
	return out
}

// appendEscaped writes one byte of a string in parentheses.
func appendEscaped(out []byte, b byte) []byte {
	switch b {
	case '(', ')', '\\':
		return append(out, '\\', b)
	case '\r':
		return append(out, '\\', 'r')
	}
	return append(out, b)
}

// literal returns bytes as a string in parentheses.
func literal(data string) string {
	out := append(make([]byte, 0, len(data)+2), '(')
	for i := range len(data) {
		out = appendEscaped(out, data[i])
	}
	return string(append(out, ')'))
}

// utf16Text encodes words as a PDF wants them outside a page's content.
func utf16Text(words string) string {
	out := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(withinLimit(words))) {
		out = append(out, byte(unit>>8), byte(unit))
	}
	return string(out)
}

// textString returns words as a string that any viewer reads rightly.
func textString(words string) string {
	words = withinLimit(words)
	for _, r := range words {
		if r < ' ' || r > '~' {
			return literal(utf16Text(words))
		}
	}
	return literal(words)
}

// rounded divides to the nearest whole number.
func rounded(n, by int64) int64 {
	if n < 0 {
		return -rounded(-n, by)
	}
	return (n + by/2) / by
}

// withinLimit cuts words short if they would pass PDF's limit of 32,767 bytes in a string, as the
// description of a huge map might. Each byte of UTF-8 becomes at most two in a PDF.
func withinLimit(words string) string {
	const longest = 16_000
	if len(words) <= longest {
		return words
	}
	return strings.ToValidUTF8(words[:longest], "") + "…"
}
