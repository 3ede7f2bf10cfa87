package mailbox

import (
	"bufio"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"jikai/build/gm/email/message"
)

var arrival = time.Date(2026, time.February, 13, 19, 4, 5, 0, time.UTC)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// An inbox takes the letters from Ann.
type inbox struct {
	texts []string
	times []time.Time
}

func (*inbox) Wants(e Envelope) bool { return slices.Contains(e.From, "ann@example.org") }

func (in *inbox) Take(e Envelope, m *message.Message) {
	in.texts = append(in.texts, m.Text)
	in.times = append(in.times, e.Arrived)
}

const (
	fromAnn = "From: ann@example.org\nDate: Mon, 2 Feb 2026 09:00:00 +0000\n\n"
	stamped = "Received: by mx.example.org (Postfix; 1);\n Fri, 13 Feb 2026 11:04:05 -0800 (PST)\nReceived: by forger; Mon, 2 Feb 2026 09:00:00 +0000\n"
)

func TestSavedMail(t *testing.T) {
	long := strings.Repeat("x", 4096) + "From ann Fri Feb 13 19:04:05 2026\n"
	for name, c := range map[string]struct {
		path  string
		files map[string]string
		want  []string
	}{
		"a message": {"a.txt", map[string]string{"a.txt": stamped + fromAnn + "One"}, []string{"One\n"}},
		"a folder": {".", map[string]string{
			"a.EML": stamped + fromAnn + "One", "b.eml": "From - Mon Mar  2 10:00:00 2026\n" + stamped + fromAnn + "Two", "notes.txt": fromAnn + "No",
		}, []string{"One\n", "Two\n"}},
		"a Maildir": {".", map[string]string{
			"new/1771009445.M1.host": fromAnn + "One", "cur/1.M2.host": stamped + fromAnn + "Two", "tmp/1771009445.M3.host": fromAnn + "No",
		}, []string{"One\n", "Two\n"}},
		"an mbox": {"mbox", map[string]string{"mbox": "From ann Fri Feb 13 19:04:05 2026\n" + fromAnn + ">From Paris\n\nFrom Rome\n>>From Kiel\n\n" +
			"From 17@xxx Fri Feb 13 20:04:05 +0100 2026\r\n" + fromAnn + long,
		}, []string{"From Paris\n\nFrom Rome\n>From Kiel\n", long}},
		"an mbox with no dates, or odd ones": {"mbox", map[string]string{"mbox": "From ann\n" + stamped + fromAnn + "From Paris\nFrom: Rome\nTo: Kiel\n\n" +
			"From bob\nFrom: bob@example.org\n\nNo\n\n" +
			"From ann 2026-02-13\r\n" + stamped + "X-Long: " + long + fromAnn + "Two\n" +
			"From MAILER-DAEMON\n" + stamped + fromAnn + "From Brest",
		}, []string{"From Paris\nFrom: Rome\nTo: Kiel\n", "Two\n", "From Brest\n"}},
	} {
		dir := t.TempDir()
		for file, text := range c.files {
			must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, file)), 0o755))
			must(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))
		}
		var got inbox
		must(t, ReadPath(filepath.Join(dir, c.path), &got))
		if !slices.Equal(got.texts, c.want) || slices.ContainsFunc(got.times, func(at time.Time) bool { return !at.Equal(arrival) }) {
			t.Errorf("%s: got %.80q at %v", name, got.texts, got.times)
		}
	}
}

func FuzzMbox(f *testing.F) {
	f.Add("From ann Fri Feb 13 19:04:05 2026\n" + fromAnn + ">From Paris\n\nFrom - \n" + stamped + fromAnn)
	f.Fuzz(func(t *testing.T, mbox string) {
		var got inbox
		must(t, readMbox(bufio.NewReaderSize(strings.NewReader(mbox), 64), &got))
		if len(got.texts) > strings.Count(mbox, mboxMark)+1 {
			t.Errorf("%d messages", len(got.texts))
		}
	})
}
