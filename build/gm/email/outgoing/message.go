// Package outgoing gets e-mail to its readers once and only once.
//
// Sending cannot be undone, and the program may be stopped at any moment. So each message is written in
// a Journal just before the server is told to take it, and again with the server's answer. A later run
// reads the journal and sends only what has surely not gone. Messages go one at a time, so at most one
// in a run can be left with no answer. That one is named, and is not sent again unless the GM says so.
package outgoing

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/emersion/go-message/mail"

	"jikai/engine/base/whitespace"
	"jikai/engine/postal/person"
)

// A Message is one e-mail to one person.
type Message struct {
	// Key says what the message is, as in "issue-8". Nobody is sent two with the same key.
	Key     string
	To      *person.Person
	Subject string
	Body    Body

	// InReplyTo is the Message-ID, with no brackets, of the letter that it answers.
	InReplyTo string
	// Unsubscribe is a mailto: address for the mail program's own button.
	Unsubscribe string
	Attachment  *Attachment
}

// An Attachment is a PDF.
type Attachment struct {
	Name string
	Data []byte
}

// A Sender is who messages are from.
type Sender struct{ Name, Address string }

// Recipient gives the name and address, as the GM reads them.
func (m *Message) Recipient() string { return m.To.Name + " <" + m.To.Email() + ">" }

// Encode gives the message as it travels, dated now.
func (m *Message) Encode(from Sender, now time.Time) ([]byte, error) {
	var out bytes.Buffer
	header := m.header(from, now)
	write := m.writeAlone
	if m.Attachment != nil {
		write = m.writeWithAttachment
	}
	if err := write(&out, header); err != nil {
		return nil, fmt.Errorf("writing the message to %s: %w", m.Recipient(), err)
	}
	return out.Bytes(), nil
}

func (m *Message) header(from Sender, now time.Time) mail.Header {
	var h mail.Header
	h.SetDate(now)
	h.SetAddressList("From", []*mail.Address{{Name: headerText(from.Name), Address: from.Address}})
	h.SetAddressList("To", []*mail.Address{{Name: headerText(m.To.Name), Address: m.To.Email()}})
	h.SetSubject(headerText(m.Subject))
	h.SetMessageID(m.id(from, now))

	// These two ask a reader's holiday responder to keep quiet (RFC 3834), and Outlook's too.
	h.Set("Auto-Submitted", "auto-generated")
	h.Set("X-Auto-Response-Suppress", "OOF, AutoReply")
	if isMessageID(m.InReplyTo) {
		h.Set("Auto-Submitted", "auto-replied")
		h.SetMsgIDList("In-Reply-To", []string{m.InReplyTo})
		h.SetMsgIDList("References", []string{m.InReplyTo})
	}
	if m.Unsubscribe != "" {
		h.Set("List-Unsubscribe", "<"+m.Unsubscribe+">")
	}
	return h
}

// id is a hash, since the library's own ids would give away the name of the GM's computer.
func (m *Message) id(from Sender, now time.Time) string {
	hash := sha256.Sum256(fmt.Appendf(nil, "%s\n%s\n%d", m.Key, m.To.ID, now.UnixNano()))
	domain := from.Address[strings.LastIndex(from.Address, "@")+1:]
	return fmt.Sprintf("jikai.%x@%s", hash[:12], domain)
}

// headerText puts words on one line, so that no name or title can start a header of its own.
func headerText(words string) string {
	return whitespace.Collapse(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, words))
}

// longestID leaves room on a header's line, which may have 998 characters.
const longestID = 900

// isMessageID reports whether an id, which came from outside, is safe to repeat in a header.
func isMessageID(id string) bool {
	isUnsafe := func(r rune) bool {
		visible := r > ' ' && r <= '~'
		return !visible || r == '<' || r == '>'
	}
	return strings.Contains(id, "@") && len(id) <= longestID && !strings.ContainsFunc(id, isUnsafe)
}

func (m *Message) writeAlone(out io.Writer, header mail.Header) error {
	body, err := mail.CreateInlineWriter(out, header)
	if err != nil {
		return err
	}
	return m.writeBody(body)
}

func (m *Message) writeWithAttachment(out io.Writer, header mail.Header) error {
	parts, err := mail.CreateWriter(out, header)
	if err != nil {
		return err
	}
	body, err := parts.CreateInline()
	if err != nil {
		return err
	}
	if err := m.writeBody(body); err != nil {
		return err
	}
	var h mail.AttachmentHeader
	h.SetContentType("application/pdf", nil)
	h.SetFilename(headerText(m.Attachment.Name))
	file, err := parts.CreateAttachment(h)
	if err != nil {
		return err
	}
	if err := writeAndClose(file, m.Attachment.Data); err != nil {
		return err
	}
	return parts.Close()
}

// writeBody writes the same words twice. A mail program shows the last form that it understands.
func (m *Message) writeBody(body *mail.InlineWriter) error {
	forms := []struct{ contentType, text string }{
		{"text/plain", m.Body.Text()},
		{"text/html", m.Body.HTML()},
	}
	for _, form := range forms {
		var h mail.InlineHeader
		h.SetContentType(form.contentType, map[string]string{"charset": "utf-8"})
		part, err := body.CreatePart(h)
		if err != nil {
			return err
		}
		if err := writeAndClose(part, []byte(form.text)); err != nil {
			return err
		}
	}
	return body.Close()
}

func writeAndClose(w io.WriteCloser, data []byte) error {
	if _, err := w.Write(data); err != nil {
		return err
	}
	return w.Close()
}
