// Package message decodes an e-mail into plain text, and says what its headers tell of its sender and arrival.
//
// Anyone can send anything, so nothing here fails. Whatever cannot be read is named in Message.Doubt,
// and the text is then as much as could be had.
package message

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/textproto"
	"time"

	"jikai/engine/base/conf"
	"jikai/engine/base/whitespace"
)

// Limits on one message. docs/limits.md states them.
const (
	MaxSize    = 40 << 20  // as it is stored, with its attachments
	MaxText    = 200 << 10 // of all its text, once that is decoded
	MaxDepth   = 10        // parts inside parts
	MaxParts   = 100
	maxHeader  = 256 << 10
	maxHTML    = 2 << 20
	maxSubject = 300 // characters that are kept of a subject, a name or an id
)

// A Message is one e-mail. All of its strings are valid UTF-8, with no control character but tab and newline.
type Message struct {
	Header
	Text        string
	Attachments []Attachment // those that are text
	Unread      []string     // the names of those that are not
	Doubt       string       // why the text may not be all that the writer meant; empty if it is
}

// An Attachment is a text file that came with a message.
type Attachment struct{ Name, Text string }

// A Header is what a message says of itself. Each string is one line.
type Header struct {
	ID       string   // the Message-ID, without its angle brackets
	From     []string // addresses; honest mail has one
	FromName string
	To       []string
	Subject  string
	Reply    bool // it answers or forwards another, so its subject may be the other's

	Claimed time.Time // the date that the sender gave; zero if none
	Stamped time.Time // the date that the last server stamped on it; zero if none

	Automatic bool   // a bounce, an out-of-office reply or the like
	Failed    string // the test of its sender that the provider says it failed, such as "dmarc=fail"

	fields textproto.MIMEHeader
}

// Read decodes a message. Size is its whole length, which is more than len(raw) if only its start was read.
func Read(raw []byte, size int64) *Message {
	header, body := split(raw)
	m := &Message{Header: ReadHeader(header)}
	if size > MaxSize {
		m.doubt("it is larger than the limit of %d MB, so it was not read", MaxSize>>20)
		return m
	}
	if len(header) > maxHeader {
		m.doubt("its header is larger than the limit of %d KB", maxHeader>>10)
	}
	r := partReader{Message: m}
	r.read(m.fields, bytes.NewReader(body), 0)
	return m
}

// split parts a message at its first blank line.
func split(raw []byte) (header, body []byte) {
	raw = bytes.TrimLeft(raw, "\ufeff\r\n")
	length := 0
	for line := range bytes.Lines(raw) {
		if len(bytes.TrimRight(line, "\r\n")) == 0 {
			return raw[:length], raw[length+len(line):]
		}
		length += len(line)
	}
	return raw, nil
}

// readFields reads a header. The standard library gives up at the first bad line, which would hide
// the sender, so such lines are left out first.
func readFields(header []byte) textproto.MIMEHeader {
	var sound bytes.Buffer
	inField := false
	for line := range bytes.Lines(header[:min(len(header), maxHeader)]) {
		line = bytes.TrimRight(line, "\r\n")
		continues := len(line) > 0 && (line[0] == ' ' || line[0] == '\t')
		if !continues {
			inField = fieldStart.Match(line)
		}
		if inField {
			sound.WriteString(clean(conf.GuessCharset(line)))
			sound.WriteByte('\n')
		}
	}
	fields, _ := textproto.NewReader(bufio.NewReader(&sound)).ReadMIMEHeader() // it ends in io.EOF, having no blank line
	return fields
}

// AllText gives the letter, and then each of its text attachments.
func (m *Message) AllText() string {
	text := m.Text
	for _, a := range m.Attachments {
		text += "\n" + a.Text
	}
	return text
}

// doubt keeps the first reason that it is given.
func (m *Message) doubt(format string, args ...any) {
	if m.Doubt == "" {
		m.Doubt = oneLine(fmt.Sprintf(format, args...))
	}
}

// Fingerprint tells one letter from another, whether it is read from a server or a file.
// The Message-ID will not do alone: some programs give none, and some give the same one twice.
func (m *Message) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %q %d %q", m.From, m.ID, m.Subject, m.Failed, m.Claimed.Unix(), m.Unread)
	_, _ = io.WriteString(hash, whitespace.Collapse(m.Text))
	for _, a := range m.Attachments {
		fmt.Fprintf(hash, "%q", whitespace.Collapse(a.Text))
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
