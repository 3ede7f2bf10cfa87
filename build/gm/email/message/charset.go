package message

import (
	"io"
	"mime"
	"strings"
	"unicode"

	"jikai/engine/base/conf"
	"jikai/engine/base/whitespace"
)

// wordDecoder reads the "=?charset?Q?...?=" of a header.
var wordDecoder = &mime.WordDecoder{
	CharsetReader: func(charset string, input io.Reader) (io.Reader, error) {
		data, err := io.ReadAll(input)
		text, _ := conf.DecodeCharset(data, charset)
		return strings.NewReader(text), err
	},
}

func decodeWords(field string) string {
	if text, err := wordDecoder.DecodeHeader(field); err == nil {
		return text
	}
	return field
}

// clean gives every line the same end, and takes out what the GM could not see or edit.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case '\n', '\t':
			return r
		case '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
			return '\n'
		case '\ufeff', '\u200b':
			return -1
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// plainSpaces replaces the no-break spaces with which mail programs keep an indent.
func plainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

// oneLine makes a header's words fit for a remark or a message.
func oneLine(text string) string {
	text = whitespace.Collapse(clean(text))
	if runes := []rune(text); len(runes) > maxSubject {
		return string(runes[:maxSubject]) + "…"
	}
	return text
}
