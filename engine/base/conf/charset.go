package conf

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/unicode/norm"
)

// Tidy does for text that is already in UTF-8, such as a spreadsheet's cell, what Decode does for a file's.
func Tidy(text string) string { return norm.NFC.String(tidy(text)) }

// DecodeCharset turns text that names its charset, as an e-mail or a vCard does, into UTF-8.
// If it does not know the charset, it guesses and says so.
func DecodeCharset(data []byte, charset string) (text string, known bool) {
	charset = strings.ToLower(strings.TrimSpace(charset))
	isUTF16 := bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
	var e encoding.Encoding
	switch {
	case isUTF16: // as Notepad saves an attachment, whatever the mail program then calls it
		e = EncodingOf(data)
	case slices.Contains([]string{"", "utf-8", "us-ascii", "unknown-8bit"}, charset):
		return GuessCharset(data), true // these are the labels that programs give without looking
	default:
		e = encodingNamed(charset)
	}
	if e == charmap.Windows1252 && utf8.Valid(data) {
		return string(data), true // an editor has saved it again, and left the label as it was
	}
	if e == nil {
		return GuessCharset(data), false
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

// GuessCharset reads UTF-8, and takes any byte that is not UTF-8 for Windows-1252.
func GuessCharset(data []byte) string {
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
