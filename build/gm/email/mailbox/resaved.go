package mailbox

import (
	"bufio"
	"bytes"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"jikai/engine/base/conf"
)

// asMail undoes what an editor may have done to a file of mail. Any other file's bytes are left
// as they are, since each part of a message names its own charset.
func asMail(file io.Reader) *bufio.Reader {
	in := bufio.NewReader(file)
	start, _ := in.Peek(in.Size()) // an error comes again when it is read
	switch from := conf.EncodingOf(start); {
	case from != encoding.Nop && from != charmap.Windows1252:
		in = bufio.NewReader(conf.Stream(in))
	case bytes.Count(start, []byte("\r")) > 1 && !bytes.Contains(start, []byte("\n")):
		in = bufio.NewReader(returnsAsLineEnds{in})
	}
	start, _ = in.Peek(in.Size())
	_, _ = in.Discard(len(start) - len(bytes.TrimLeft(start, "\ufeff\r\n"))) // they are in the buffer
	return in
}

// returnsAsLineEnds reads a file from an old Mac.
type returnsAsLineEnds struct{ io.Reader }

func (r returnsAsLineEnds) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, c := range p[:n] {
		if c == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}
