package conf

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"jikai/engine/base/diag"
)

// MaxFileSize is the most bytes that a text file may hold.
const MaxFileSize = 4 << 20

// untidy pairs what word processors and other systems do to plain text with what undoes it.
var untidy = []string{
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", // line ends
	"\u00a0", " ", "\u202f", " ", "\u2007", " ", // spaces that do not break
	"\ufeff", "", "\u200b", "", // characters with no width
}

var tidier = strings.NewReplacer(untidy...)

// tidy looks before it replaces. That is many times quicker, and most files need nothing.
func tidy(text string) string {
	for i := 0; i < len(untidy); i += 2 {
		if strings.Contains(text, untidy[i]) {
			return tidier.Replace(text)
		}
	}
	return text
}

// Decode returns a text file as composed UTF-8 with "\n" line ends, however an editor saved it.
func Decode(file string, data []byte, log *diag.Log) (text string, ok bool) {
	if len(data) > MaxFileSize {
		log.Errorf(diag.Place{File: file, Line: 1}, "the file is larger than the limit of %d MB for text", MaxFileSize>>20)
		return "", false
	}
	return DecodeAnySize(file, data, log)
}

// DecodeAnySize is Decode for a caller that has a limit of its own.
func DecodeAnySize(file string, data []byte, log *diag.Log) (text string, ok bool) {
	if from := EncodingOf(data); from != encoding.Nop {
		data, _ = from.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	}
	text = strings.TrimSuffix(tidy(string(data)), "\x1a") // DOS marked the end of a file
	whole := diag.Text{Value: text, At: diag.Place{File: file, Line: 1}}
	if i := strings.IndexByte(text, 0); i >= 0 {
		log.Errorf(whole.PlaceOf(i), "this is not a plain text file; save it as plain text, in UTF-8")
		return "", false
	}
	if i := firstInvalid(text); i >= 0 {
		log.Errorf(whole.PlaceOf(i), "the file is UTF-8 but this line is in another encoding; retype its accents and quotes")
		return "", false
	}
	return norm.NFC.String(text), true
}

// EncodingOf guesses how data was saved. It gives encoding.Nop for UTF-8. A byte-order mark stays
// part of the text, so that a file which is edited and encoded again keeps it or lacks it as before.
func EncodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }

	// In UTF-16, every second byte of Latin text is zero. Which one tells the byte order.
	even, odd := countZeros(data)
	looksLittleEndian := odd > len(data)/8 && even <= odd/8
	looksBigEndian := even > len(data)/8 && odd <= even/8

	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe"), looksLittleEndian:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), looksBigEndian:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data), mostlyUTF8(data):
		return encoding.Nop
	}
	return charmap.Windows1252
}

// countZeros counts the zero bytes at even and at odd offsets, if data could be UTF-16.
func countZeros(data []byte) (even, odd int) {
	if len(data)%2 != 0 || bytes.IndexByte(data, 0) < 0 {
		return 0, 0
	}
	for i := 0; i < len(data); i += 2 {
		if data[i] == 0 {
			even++
		}
		if data[i+1] == 0 {
			odd++
		}
	}
	return even, odd
}

// mostlyUTF8 spots a UTF-8 file with a little of something else pasted in, which Windows-1252 would garble.
func mostlyUTF8(data []byte) bool {
	balance := 0 // good characters of several bytes, less bad bytes
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance >= 0
}

// firstInvalid returns the offset of the first byte that is not UTF-8, or -1.
func firstInvalid(text string) int {
	if utf8.ValidString(text) {
		return -1
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			return i
		}
	}
	return -1
}
