package conf

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stream gives text that starts with an ASCII character as UTF-8 with "\n" line ends, however it was saved.
// It holds back no finished line, so a program may wait for the answer to one before it sends the next.
func Stream(in io.Reader) io.Reader {
	reader := bufio.NewReader(in)
	in = reader
	start, _ := reader.Peek(2) // an error comes again when it is read
	switch {
	case len(start) < 2:
	case string(start) == "\xff\xfe", start[1] == 0:
		in = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in)
	case string(start) == "\xfe\xff", start[0] == 0:
		in = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in)
	}
	return transform.NewReader(in, new(streamCleaner))
}

// A streamCleaner evens out line ends, and takes any byte that is not UTF-8 for Windows-1252.
type streamCleaner struct{ afterReturn bool }

func (m *streamCleaner) Reset() { m.afterReturn = false }

func (m *streamCleaner) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		if len(dst)-written < utf8.UTFMax {
			return written, read, transform.ErrShortDst
		}
		if plain := plainLength(src[read:]); plain > 0 {
			copied := copy(dst[written:], src[read:read+plain])
			written += copied
			read += copied
			m.afterReturn = false
			continue
		}
		r, size := utf8.DecodeRune(src[read:])
		if r == utf8.RuneError && size == 1 {
			if !atEOF && !utf8.FullRune(src[read:]) {
				return written, read, transform.ErrShortSrc
			}
			r = charmap.Windows1252.DecodeByte(src[read])
		}
		switch {
		case r == '\r':
			written += copy(dst[written:], "\n")
		case r != '\n' || !m.afterReturn:
			written += utf8.EncodeRune(dst[written:], r)
		}
		read += size
		m.afterReturn = r == '\r'
	}
	return written, read, nil
}

// plainLength counts the bytes at the start of text that are ASCII, and surely no line's end.
func plainLength(text []byte) int {
	for i, c := range text {
		if c < ' ' || c >= utf8.RuneSelf {
			return i
		}
	}
	return len(text)
}
