package fetch

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"jikai/build/gm/email/message"
	"jikai/build/gm/email/sorting"
	"jikai/build/gm/email/tray"
	"jikai/build/gm/textfile"
	"jikai/build/kinds/kind"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

const openIssue = "date = 2026-02-14\ndeadline = 2026-03-13\ndraft = true\n"

func (o office) want(report Report, want ...string) {
	o.Helper()
	if got := o.filed(report); !slices.EqualFunc(got, want, strings.HasPrefix) {
		o.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTheTimeIsTheServersInTheZinesZone(t *testing.T) {
	o := newOffice(t)
	o.fetch(mail("bob", "", english, "Date: Mon, 2 Feb 2026 09:00:00 +0000", "Message-ID: <1@example.org>"))
	want := "power = \"England\"\nfrom = \"bob\"\nreceived = 2026-02-12T19:04:05\nmessage_id = \"1@example.org\"\ntext = '''\n"
	if got := o.read("games/owl/2.toml"); !strings.Contains(got, want) {
		t.Errorf("got:\n%s", got)
	}
}

func TestWithNoServersTimeTheSendersIsOnlyADate(t *testing.T) {
	o := newOffice(t)
	_, warnings := o.fetch("From: ANN@work.example\nDate: Mon, 2 Feb 2026 09:00:00 +0000\n\n" + french)
	got := o.read("games/owl/2.toml")
	if !strings.Contains(got, "\ndate = 2026-02-02T10:00:00") || strings.Contains(got, "received =") || !strings.Contains(warnings, "sender's own") {
		t.Errorf("got %s and:\n%s", warnings, got)
	}
}

func TestWhatIsHeld(t *testing.T) {
	const results = "Authentication-Results: mx.example.org; "
	for name, c := range map[string]struct{ settings, mail, want string }{
		"forged":           {"", mail("bob", "", english, results+"dmarc=fail"), "tray: it may be forged"},
		"proved":           {"", mail("bob", "", english, results+"dmarc=pass"), "owl: "},
		"away":             {"", mail("bob", "", english, "Auto-Submitted: auto-replied"), "tray: it is an automatic reply"},
		"two senders":      {"", mail("bob", "", english, "From: x@example.org"), "tray: it claims more than one"},
		"a household":      {"", mail("home", "owl press", "Hello."), "tray: its address could be Eve East or Fay East's"},
		"one of it":        {"", "From: Fay East <home@example.org>\nSubject: owl press\n\nHello.", "owl press: Hello."},
		"to an ally":       {"", mail("bob", "", english, "To: ann@example.org", "Cc: gm@example.org"), "tray: it is addressed to Ann Able"},
		"a strange script": {"", mail("bob", "", english, "Content-Type: text/plain; charset=x-runes"), "tray: jikai does not know"},
		"no code":          {"require_code = true", mail("bob", "", english), "tray: it may be forged: it does not give"},
		"another's code":   {"require_code = true", mail("bob", "", english+"\nBCDFG"), "tray: it may be forged"},
		"a quoted code":    {"require_code = true", mail("bob", "", english+"\n\n> Code HJKLM"), "tray: it may be forged"},
		"the code":         {"require_code = true", mail("bob", "", english+"\n\nBob (hjklm)"), "owl: "},
		"in the subject":   {"require_code = true", mail("bob", "Owl HJKLM", english), "owl: "},
		"never given one":  {"require_code = true", mail("cy", "", italian), "tray: Cy Cole has no player code"},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOffice(t)
			o.write("content/email.toml", c.settings)
			report, _ := o.fetch(c.mail)
			o.want(report, c.want)
		})
	}
}

func TestStrangersAndBouncesAreOnlyCounted(t *testing.T) {
	o := newOffice(t)
	before := o.sources()
	report, _ := o.fetch(mail("spam", "owl orders", french), mail("MAILER-DAEMON", "failure", french))
	if report.Strangers != 1 || report.Automatic != 1 || !maps.Equal(o.sources(), before) {
		t.Errorf("got %+v", report)
	}
}

func TestAttachments(t *testing.T) {
	o := newOffice(t)
	part := func(name, text string) string {
		return "--b\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=" + name + "\n\n" + text + "\n"
	}
	body := "--b\n\nAll attached.\n" + part("moves.txt", french) + part("cannery-press.txt", "Berlin: Ha.") + part("more.docx", "PK") + "--b--"
	report, _ := o.fetch(mail("ann", "", body, "Content-Type: multipart/mixed; boundary=b"))
	o.want(report, "owl: "+french, "cannery press: Berlin: Ha.", "tray: open it in your mail program: jikai cannot read its attachment more.docx")
}

func TestTheGMsLinesStayAsTheyAre(t *testing.T) {
	const typed = "# Café notes\nheadline='x'   # mine\n\n[[orders]]\npower=\"Italy\"\ntext=\"A Ven H\""
	const letter = english + "\n\nC:\\new ''' \"\"\" \\\n[[orders]]\npower = \"France\" 🦉 “é”"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": encoding.Nop, "1252": charmap.Windows1252, "UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			o := newOffice(t)
			saved, err := e.NewEncoder().String(strings.ReplaceAll(typed, "\n", newline))
			o.must(err)
			o.write("content/issues/2/issue.toml", openIssue)
			o.write("games/owl/2.toml", saved)
			report, _ := o.fetch(mail("bob", "=?utf-8?Q?=F0=9F=A6=89=0Aend_=3D_true?=", letter))
			if got := o.filed(report); !slices.Equal(got, []string{"owl: A Ven H", "owl: " + letter}) {
				t.Errorf("%s: got %q", name, got)
			}
			if !strings.HasPrefix(o.read("games/owl/2.toml"), saved) || o.folder.TOML("games/owl/2.toml", new(diag.Log)).Get("end").Present() {
				t.Errorf("%s: the file was disturbed:\n%s", name, o.read("games/owl/2.toml"))
			}
			o.sound()
		}
	}
}

func TestAListInBracketsIsAddedTo(t *testing.T) {
	o := newOffice(t)
	o.write("content/issues/2/issue.toml", openIssue)
	o.write("games/owl/2.toml", "orders = [{ power = 'Italy', text = 'A Ven H' }] # mine\n")
	report, _ := o.fetch(mail("bob", "", english+"\nPress: Fog."), mail("ann", "", french))
	o.want(report, "owl: "+english, "owl: "+french, "owl: A Ven H", "owl press: Fog.")
	o.sound()
}

func TestNothingIsFiledTwice(t *testing.T) {
	o := newOffice(t)
	letters := []string{mail("ann", "", french+"\n\n"+german), mail("bob", "", "Hello?"), mail("bob", "", "Hello?")}
	o.fetch(letters...)
	first := o.sources()
	if report, _ := o.fetch(letters...); report.Seen != 3 || !maps.Equal(o.sources(), first) {
		t.Errorf("a second run: %+v", report)
	}

	// A run that was killed after its first turn file.
	o.must(os.Remove(o.folder.Path(journalFile)))
	o.must(os.RemoveAll(o.folder.Path("content/tray")))
	before, _, _ := strings.Cut(first["games/owl/2.toml"], "\n"+markPrefix)
	o.write("games/owl/2.toml", before)
	report, _ := o.fetch(letters...)
	o.want(report, "owl: "+french, "cannery: "+german, "tray: ")
}

func TestOneMessageIDMayHaveTwoLetters(t *testing.T) {
	o := newOffice(t)
	report, _ := o.fetch(mail("bob", "", english, "Message-ID: <1@x>"), mail("bob", "", "F Lon-Eng", "Message-ID: <1@x>"))
	o.want(report, "owl: "+english, "owl: F Lon-Eng")
}

func TestADeletedLetterComesBackOnlyWhenAskedFor(t *testing.T) {
	o := newOffice(t)
	o.fetch(mail("bob", "", english), mail("ann", "", german))
	o.write("games/owl/2.toml", "")
	saved := []string{filepath.Join(o.dir, "saved")}
	for _, warned := range []bool{true, false} {
		report, warnings := o.run(Options{Paths: saved})
		if strings.Contains(warnings, "a letter from Bob Baker") != warned {
			t.Errorf("got %s", warnings)
		}
		o.want(report, "cannery: ")
	}
	report, _ := o.run(Options{Paths: saved, Again: true})
	o.want(report, "owl: "+english, "cannery: ")
}

func TestTheGMFilesFromTheTray(t *testing.T) {
	o := newOffice(t)
	report, _ := o.fetch(mail("ann", "", "A Mos-Ukr"))
	name, text := report.Held[0].File, o.read(report.Held[0].File)
	for answer, want := range map[string]string{"oul": "not the id of a game", "plague": "has no part in Plague"} {
		o.write(name, strings.Replace(text, `file_in = ""`, fmt.Sprintf("file_in = %q", answer), 1))
		if report, warnings := o.run(Options{}); !strings.Contains(warnings, want) || len(report.Filed) > 0 {
			t.Errorf("%s: got %s", answer, warnings)
		}
	}
	o.write(name, strings.Replace(text, `file_in = ""`, `file_in = "Owl"`, 1))
	report, _ = o.run(Options{})
	o.want(report, "owl: A Mos-Ukr")
	if len(o.folder.TrayFiles()) > 0 || !strings.Contains(o.read("games/owl/2.toml"), "received = 2026-02-12T19:04:05") {
		t.Error("it is still in the tray, or has lost its time")
	}
}

func TestAGameThatIsNotDueIsNotPlayed(t *testing.T) {
	o := newOffice(t)
	o.write("games/owl/game.toml", zineFiles["games/owl/game.toml"]+"\nfirst_deadline = 2026-03-13")
	o.fetch(mail("bob", "", english))
	if !strings.Contains(o.read("games/owl/2.toml"), "\nplay = false") {
		t.Error(o.read("games/owl/2.toml"))
	}
	o.sound()
}

func TestASeatGivenInTheOpenTurnTakesMail(t *testing.T) {
	o := newOffice(t)
	o.write("content/issues/2/issue.toml", openIssue)
	o.write("games/owl/2.toml", "players = { Italy = 'eve' }")
	report, _ := o.fetch(mail("eve", "", italian))
	o.want(report, "owl: "+italian)
}

func TestThePastTurnsLettersAreNotThisTurns(t *testing.T) {
	o := newOffice(t)
	o.write("content/issues/2/issue.toml", "date = 2026-02-14\ndeadline = 2026-03-13")
	o.write("games/owl/2.toml", "")
	o.write("content/issues/3/issue.toml", "date = 2026-03-14\ndeadline = 2026-04-10\ndraft = true")
	var mbox string
	for _, day := range []string{"Fri Jan 16", "Fri Feb 13", "Sun Feb 15"} {
		mbox += "From bob@example.org " + day + " 12:00:00 2026\nFrom: bob@example.org\nSubject: owl " + day + "\n\n" + english + "\n\n"
	}
	report, _ := o.run(Options{Paths: []string{o.write("mbox", mbox)}, Today: today + 10})
	if report.Old != 1 || len(report.Held) != 1 {
		t.Errorf("got %+v", report)
	}
	if len(report.Filed) != 1 || report.Issue != 3 {
		t.Errorf("got %+v", report)
	}
}

func TestOnlyAFaultThatAwaitsARulingLetsMailIn(t *testing.T) {
	o := newOffice(t)
	o.write("content/issues/2/issue.toml", openIssue)
	o.write("games/owl/2.toml", "[[press]]\npower = 'Italy'\ndateline = 'Paris'\ntext = 'Ha.'")
	report, _ := o.fetch(mail("bob", "", english))
	o.want(report, "owl: "+english, "owl press: Ha.")

	o.write("games/owl/2.toml", "[[press")
	before := o.sources()
	var log diag.Log
	_, err := Run(t.Context(), o.folder, Options{Paths: []string{o.write("new.eml", mail("ann", "", french))}, Today: today}, &log)
	if err != nil || !log.Failed() || !maps.Equal(o.sources(), before) {
		t.Errorf("got %v, %v", err, log.Messages())
	}
}

func TestAFullTurnFileSendsTheRestToTheTray(t *testing.T) {
	o := newOffice(t)
	o.write("content/issues/2/issue.toml", openIssue)
	o.write("games/owl/2.toml", strings.Repeat("[[orders]]\npower = 'Italy'\n", kind.MaxLetters-1))
	report, _ := o.fetch(mail("bob", "", english), mail("ann", "", french))
	o.want(report, "owl: "+english, "tray: games/owl/2.toml has 2000 letters")
	o.sound()
}

// BenchmarkFetch1000 files 1,000 letters from an mbox. Half of them are in HTML, and go to four places each.
func BenchmarkFetch1000(b *testing.B) {
	var mbox strings.Builder
	for i := range 500 {
		id := fmt.Sprintf("Message-ID: <%d@example.org>", i)
		plain := "Hi Gil,\n\n" + french + "\n\nCheers,\nAnn\n\nOn 2 Feb 2026, Gil <gm@example.org> wrote:\n" + strings.Repeat("> Your orders are due on Friday.\n", 20)
		page := strings.ReplaceAll("<div>Cannery\n"+italian+"\nPress: Rome: All is well.\nBourse:\n"+trades+"\nBallot:\n"+ballot, "\n", "</div><div>")
		for _, m := range []string{mail("ann", "Re: The Zine", plain, id), mail("cy", "orders", page, id, "Content-Type: text/html")} {
			mbox.WriteString("From someone Thu Feb 12 18:04:05 2026\n" + m + "\n")
		}
	}
	for b.Loop() {
		o := newOffice(b)
		if report, _ := o.run(Options{Paths: []string{o.write("mbox", mbox.String())}}); len(report.Filed) != 2500 {
			b.Fatalf("filed %d, and held %d", len(report.Filed), len(report.Held))
		}
	}
}

func TestHugeLettersAreHeld(t *testing.T) {
	o := newOffice(t)
	report, _ := o.fetch(mail("bob", "", strings.Repeat("Press: Fog.\n", sorting.MaxSections)), mail("bob", "", strings.Repeat("F Lon H\n", 30_000)))
	o.want(report, "tray: it has more than 100 sections", "tray: its text is longer")
}

// FuzzFiling takes a message from its bytes to a turn file in memory. Each piece must read back exactly, and add no key.
func FuzzFiling(f *testing.F) {
	for _, c := range sortingCases {
		f.Add(mail(c.from, c.subject, strings.ReplaceAll(c.body, "|", "\n"), "Message-ID: <1@example.org>"), false)
	}
	f.Add(mail("cy", "\"\\", "Press: ''' \"\"\" \\\n[[press]]"), true)
	z := load(newOffice(f).folder, today, new(diag.Log))
	office := sorting.NewOffice(z.games(), "Gil Moss")
	sender, _ := z.Source.People.Find("cy")
	f.Fuzz(func(t *testing.T, raw string, inBrackets bool) {
		m := message.Read([]byte(raw), int64(len(raw)))
		for _, piece := range office.Sort(m, sender) {
			text := textfile.New("2.toml")
			if inBrackets {
				text.AddText("orders = []\n")
			}
			file, err := newTurnFile(text)
			if err != nil {
				t.Fatal(err)
			}
			l := tray.Letter{Subject: m.Subject, MessageID: m.ID, Remarks: piece.Remarks, Text: piece.Text}
			if err := file.add(entry{Letter: l, sender: sender, place: office.Places(sender.ID)[0]}); err != nil {
				t.Fatal(err)
			}
			var log diag.Log
			top := conf.Parse("2.toml", []byte(strings.Join(file.Lines, "")), &log)
			var got []string
			for _, set := range top.Get("orders").Tables() {
				got = append(got, set.Get("power").String(), set.Get("from").String(), set.Get("message_id").String(), set.Get("text").String())
			}
			top.Done()
			if !slices.Equal(got, []string{"Italy", "cy", m.ID, piece.Text}) || len(log.Messages()) > 0 {
				t.Errorf("%q came back as %q, with %v", piece.Text, got, log.Messages())
			}
		}
	})
}
