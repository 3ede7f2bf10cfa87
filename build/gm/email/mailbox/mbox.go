package mailbox

import (
	"bufio"
	"bytes"
	"io"
	"time"

	"jikai/build/gm/email/message"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
)

// An mbox is messages end to end, each under a line such as "From ann@example.org Fri Feb 13 19:04:05 2026".
// A line of a letter that starts with "From " has a ">" put before it.
const mboxMark = "From "

var (
	// separator asks for the date as well, because some programs forget the ">" before "From Paris with love".
	separator   = lazy.Compile(`^From \S* +([A-Z][a-z]{2} [A-Z][a-z]{2} +\d{1,2} \d\d:\d\d.* \d{4}.*?)\s*$|^From(?: -)? \s*$`)
	escapedFrom = lazy.Compile(`^>+From `)
	// inHeader matches the start of a field, or of a line that continues one.
	inHeader = lazy.Compile(`^(?:[\w.-]+:|[ \t]+\S)`)
)

// readMbox holds one message in memory at a time, and no more of that than the limit.
func readMbox(in *bufio.Reader, r Reader) error {
	var (
		e    Envelope
		raw  []byte
		size int64
	)
	finish := func() {
		if len(bytes.TrimSpace(raw)) > 0 {
			offer(e, raw, size, r)
		}
		raw, size = raw[:0], 0
	}
	atFileStart, atLineStart := true, true
	for {
		line, err := in.ReadSlice('\n') // a very long line comes in pieces
		mayMark := atLineStart && bytes.HasPrefix(line, []byte(mboxMark))
		switch {
		case mayMark && (atFileStart || separator.Match(line)):
			finish()
			e = Envelope{Arrived: separatorTime(line)}
			line = nil
		case mayMark && err == nil: // with no date, it starts a message only if a message's header follows
			line = bytes.Clone(line) // the next read overwrites it
			var header []byte
			header, err = readFields(in)
			if len(message.ReadHeader(header).From) > 0 {
				finish()
				e, line = Envelope{}, nil
			}
			line = append(line, header...)
		case atLineStart && escapedFrom.Match(line):
			line = line[1:]
		}
		size += int64(len(line))
		if size <= message.MaxSize {
			raw = append(raw, line...)
		}
		atFileStart, atLineStart = false, err == nil
		switch err {
		case nil, bufio.ErrBufferFull:
		case io.EOF:
			finish()
			return nil
		default:
			return err
		}
	}
}

// readFields takes lines for as long as they could be a header's.
func readFields(in *bufio.Reader) (fields []byte, err error) {
	const longestName = 64
	for len(fields) < message.MaxSize {
		if err == nil { // we are at the start of a line
			if start, _ := in.Peek(longestName); !inHeader.Match(start) {
				break
			}
		}
		var line []byte
		line, err = in.ReadSlice('\n')
		fields = append(fields, line...)
		if err != nil && err != bufio.ErrBufferFull {
			break
		}
	}
	return fields, err
}

// separatorTime reads the time on the line above a message. With no offset it is in UTC (RFC 4155).
func separatorTime(line []byte) time.Time {
	m := separator.FindSubmatch(line)
	if m == nil {
		return time.Time{}
	}
	text := whitespace.Collapse(string(m[1]))
	for _, layout := range []string{"Mon Jan 2 15:04:05 2006", "Mon Jan 2 15:04:05 -0700 2006", "Mon Jan 2 15:04:05 2006 -0700"} {
		if t, err := time.Parse(layout, text); err == nil && t.Year() > 1970 && t.Year() < 9000 {
			return t
		}
	}
	return time.Time{}
}
