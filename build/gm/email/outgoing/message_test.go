package outgoing

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/emersion/go-message/mail"

	"jikai/engine/postal/person"
)

var (
	noon = time.Date(2026, 2, 14, 12, 0, 0, 0, time.UTC)
	gm   = Sender{Name: "Kite", Address: "gm@example.org"}
)

func messageTo(key string) *Message {
	to := &person.Person{ID: person.ID(key), Name: strings.ToUpper(key), Emails: []string{key + "@example.org"}}
	return &Message{Key: "issue-8", To: to, Subject: "No. 8", Body: Body{{Words: "Hello"}}}
}

// opened encodes a message and reads it back, as its header and its parts by type.
func opened(t testing.TB, m *Message, from Sender) (mail.Header, map[string]string) {
	t.Helper()
	data, err := m.Encode(from, noon)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		if len(line) > 1000 {
			t.Errorf("a line has %d bytes", len(line))
		}
	}
	reader, err := mail.CreateReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for {
		part, err := reader.NextPart()
		if err == io.EOF {
			return reader.Header, parts
		}
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(part.Body)
		if err != nil {
			t.Fatal(err)
		}
		kind, _, _ := strings.Cut(part.Header.Get("Content-Type"), ";")
		parts[kind] = strings.ReplaceAll(string(content), "\r\n", "\n")
	}
}

func TestAMessageSaysTheSameInTextAndHTML(t *testing.T) {
	m := messageTo("ann")
	m.Body = Body{{Words: "Dear <b>Zoë</b>,"}, {Words: "Read it:", Link: "https://example.org/?a&b"}}
	m.Body.List("Owl", []string{"A Par-Bur & more"})
	m.Attachment = &Attachment{Name: "kite-8.pdf", Data: []byte("%PDF\x00\xff")}
	_, parts := opened(t, m, gm)
	if want := "Dear <b>Zoë</b>,\n\nRead it:\nhttps://example.org/?a&b\n\nOwl\n  A Par-Bur & more\n"; parts["text/plain"] != want {
		t.Errorf("the text is %q", parts["text/plain"])
	}
	for _, want := range []string{"Dear &lt;b&gt;Zoë&lt;/b&gt;,", `href="https://example.org/?a&amp;b"`, "<li>A Par-Bur &amp; more</li>"} {
		if !strings.Contains(parts["text/html"], want) {
			t.Errorf("%s is not in %s", want, parts["text/html"])
		}
	}
	if parts["application/pdf"] != "%PDF\x00\xff" {
		t.Errorf("the PDF is %q", parts["application/pdf"])
	}
}

func TestAReplyNamesTheLetterThatItAnswers(t *testing.T) {
	m := messageTo("ann")
	m.InReplyTo = "1@example.org"
	header, _ := opened(t, m, gm)
	if header.Get("In-Reply-To") != "<1@example.org>" || header.Get("Auto-Submitted") != "auto-replied" {
		t.Errorf("got %v", header.Map())
	}
}

func FuzzNoWordsAddAHeader(f *testing.F) {
	for _, seed := range []string{"a\r\nBcc: eve@example.org", "a\n\nbody", `"x" <eve@example.org>, `, "Zoë\x00\u0085", "a@b>\r\nX: y", strings.Repeat("long ", 400)} {
		f.Add(seed)
	}
	allowed := []string{"Date", "From", "To", "Subject", "Message-Id", "Auto-Submitted", "X-Auto-Response-Suppress",
		"In-Reply-To", "References", "Mime-Version", "Content-Type"}
	f.Fuzz(func(t *testing.T, words string) {
		m := messageTo("ann")
		m.To.Name, m.Subject, m.InReplyTo = words, words, words
		m.Attachment = &Attachment{Name: words}
		header, parts := opened(t, m, Sender{Name: words, Address: gm.Address})
		for name := range header.Map() {
			if !slices.Contains(allowed, name) {
				t.Errorf("there is a header %s", name)
			}
		}
		to, err := header.AddressList("To")
		if err != nil || len(to) != 1 || to[0].Address != "ann@example.org" {
			t.Errorf("it is to %v: %v", to, err)
		}
		if parts["text/plain"] != "Hello\n" {
			t.Errorf("the text is %q", parts["text/plain"])
		}
	})
}
