package message

import (
	"bytes"
	"io"
	"mime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"

	"jikai/engine/base/conf"
	"jikai/engine/base/whitespace"
)

// decodeCharset turns text into UTF-8. If it does not know the charset, it guesses and says so.
func decodeCharset(data []byte, charset string) (text string, known bool) {
	charset = strings.ToLower(strings.TrimSpace(charset))
	isUTF16 := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	var e encoding.Encoding
	switch {
	case isUTF16: // as Notepad saves an attachment, whatever the mail program then calls it
		e = conf.EncodingOf(data)
	case slices.Contains([]string{"", "utf-8", "us-ascii", "unknown-8bit"}, charset):
		return guessCharset(data), true // these are the labels that programs give without looking
	default:
		e = encodingNamed(charset)
	}
	if e == nil {
		return guessCharset(data), false
	}
	decoded, err := e.NewDecoder().Bytes(data)
	return string(decoded), err == nil
}

// encodingNamed tries a browser's names first, since those allow for "iso-8859-1" that is really Windows-1252.
func encodingNamed(charset string) encoding.Encoding {
	if e, err := htmlindex.Get(charset); err == nil && e != encoding.Replacement {
		return e
	}
	e, _ := ianaindex.MIME.Encoding(charset)
	return e
}

// guessCharset reads UTF-8, and takes any byte that is not UTF-8 for Windows-1252.
func guessCharset(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

// wordDecoder reads the "=?charset?Q?...?=" of a header.
var wordDecoder = &mime.WordDecoder{
	CharsetReader: func(charset string, input io.Reader) (io.Reader, error) {
		data, err := io.ReadAll(input)
		text, _ := decodeCharset(data, charset)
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
