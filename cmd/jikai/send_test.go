package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"mime"
	"mime/multipart"
	"net/mail"
	"slices"
	"strings"
	"testing"

	"jikai/build/gm/email/outgoing/smtptest"
)

// emailZine has a Diplomacy game in which Sam stands by for Germany, its Bourse, a manual game and a poll.
// Issue 2 is published, and issue 3 is open.
func emailZine(t *testing.T) trial {
	var people strings.Builder
	for _, name := range strings.Fields("Gale Ed Flo Gus Tam Una") {
		fmt.Fprintf(&people, "%s = { name = %q, free = true, email = \"%[1]s@example.org\", code = \"CODE%[1]s\" }\n", strings.ToLower(name), name)
	}
	people.WriteString(`sam = { name = "Sam", free = true, email = "sam@example.org", standby = "regular" }
pat = { name = "Pat", free = true, email = "pat@example.org", address = "1 Road" }
`)
	z := newTrial(t, tree{
		"content/zine.toml":   []byte("title = \"Kite\"\npublisher = \"gale\"\nurl = \"https://example.org/kite\""),
		"content/people.toml": []byte(people.String()),
		"games/owl/game.toml": []byte(`start = 1
players = { England = "ed", France = "flo", Germany = "gus" }
[position]
season = "Spring 1905"
centers = { England = "Lon Edi", France = "Par Bre", Germany = "Mun" }
units = { England = "F Lon, F Edi", France = "A Par, F Bre", Germany = "A Mun" }`),
		"games/owl/2.toml": []byte(orders("power", "England", "F Lon-Eng, F Edi H") + orders("power", "France", "A Par-Bur, F Bre H") +
			"[[proposal]]\nid = \"ef\"\ndraw = [\"England\", \"France\"]"),
		"games/x/game.toml":    []byte("kind = \"bourse\"\ngame = \"owl\"\nstart = 1\ntrader = [{ person = \"tam\", company = \"Acme\" }, { person = \"una\" }]"),
		"games/x/2.toml":       nil,
		"games/bio/game.toml":  []byte("kind = \"manual\"\nstart = 1\nplayers = { Plague = \"ed\", Famine = \"pat\" }"),
		"games/best/game.toml": []byte("kind = \"poll\"\nstart = 2\nplaces = 2"),
	})
	z.write(issueFile(1))
	z.write(issueFile(2))
	z.do("publish 1", "publish 2")
	z.write(issueFile(3))
	z.write(tree{"games/owl/3.toml": nil, "games/x/3.toml": nil, "games/bio/3.toml": nil, "games/best/3.toml": nil})
	return z
}

// An email is a message as its reader sees it: its header, and its parts by type.
type email struct {
	mail.Header
	parts map[string]string
}

func (e email) text() string { return e.parts["text/plain"] }

func readEmail(t testing.TB, data []byte) email {
	message, err := mail.ReadMessage(bytes.NewReader(data))
	must(t, err)
	e := email{Header: message.Header, parts: map[string]string{}}
	var read func(contentType string, body io.Reader)
	read = func(contentType string, body io.Reader) {
		kind, parameters, err := mime.ParseMediaType(contentType)
		must(t, err)
		if !strings.HasPrefix(kind, "multipart/") {
			content, err := io.ReadAll(body)
			must(t, err)
			e.parts[kind] = strings.ReplaceAll(string(content), "\r\n", "\n")
			return
		}
		parts := multipart.NewReader(body, parameters["boundary"])
		for part, err := parts.NextPart(); err != io.EOF; part, err = parts.NextPart() {
			must(t, err)
			read(part.Header.Get("Content-Type"), part)
		}
	}
	read(e.Get("Content-Type"), message.Body)
	return e
}

// outbox runs "jikai send" with an empty outbox, and returns the messages by the first part of their address.
func (z trial) outbox(job string) map[string]email {
	z.Helper()
	z.remove("out/private/outbox")
	z.write(oneFile("out/private/outbox/.keep", ""))
	z.do("send " + job)
	messages := map[string]email{}
	for name, data := range z.read("out/private/outbox") {
		if strings.HasSuffix(name, ".eml") {
			e := readEmail(z, data)
			to, err := e.AddressList("To")
			must(z, err)
			messages[strings.TrimSuffix(to[0].Address, "@example.org")] = e
		}
	}
	return messages
}

func (z trial) wentTo(messages map[string]email, want string) {
	z.Helper()
	if got := strings.Join(slices.Sorted(maps.Keys(messages)), " "); got != want {
		z.Errorf("messages went to %q, and not to %q", got, want)
	}
}

func (z trial) holds(text string, parts ...string) {
	z.Helper()
	for _, part := range parts {
		unwanted, negated := strings.CutPrefix(part, "!")
		if strings.Contains(text, unwanted) == negated {
			z.Errorf("expected %q of:\n%s", part, text)
		}
	}
}

func TestAReceiptSaysHowEverythingWasRead(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	z.write(tree{
		"games/owl/3.toml": []byte(
			orders("from", "ed", "F Eng-Bel\nI vote no to ef.") + "received = 1983-02-10\n" +
				orders("from", "ed", "Hi Gale! F Eng-Pic\nI vote yes to ef.") + "received = 1983-02-11T09:30:00\nmessage_id = \"2@example.org\"\n" +
				orders("from", "flo", "A Bur-Mos\nIf the moon is full, F Bre-Mid") +
				orders("from", "gus", "A Mun-Ruh") + "received = 1983-02-21\n" +
				orders("from", "sam", "A Mun-Tyr") +
				orders("from", "una", "I am away until May.") + "automatic = true\n"),
		"games/x/3.toml":    []byte(orders("from", "Acme", "Sell 300 Pounds, buy Francs. Lovely weather.")),
		"games/bio/3.toml":  []byte(orders("from", "ed", "Release the rats")),
		"games/best/3.toml": []byte(ballot("tam") + "[[ballot]]\nfrom = \"pat\"\nranking = [\"Al Reed\"]"),
	})
	got := z.outbox("receipts")
	z.wentTo(got, "ed flo gus pat sam tam")
	z.holds(got["ed"].text(), "Dear Ed,", "owl, due Sunday, February 20, 1983", "February 10, 1983 is replaced", "F Eng-Pic", "F Edi", "vote no", "vote yes", "!F Eng-Bel", "Hi Gale", "bio", "by hand")
	z.holds(got["ed"].Get("In-Reply-To"), "<2@example.org>")
	z.holds(got["flo"].text(), "A Bur-Mos", "not understood", "If the moon is full")
	z.holds(got["gus"].text(), "came after the deadline")
	z.holds(got["sam"].text(), "stands", "A Mun-Tyr", "standby")
	z.holds(got["tam"].text(), "sell 300 Pounds", "Lovely weather", "1. Al Reed", "2. Bo Birch")
	z.holds(got["pat"].text(), "does not count", "incomplete")

	// Only a new or changed letter brings another.
	z.do("send receipts")
	before := z.read("out/private/outbox")
	z.write(oneFile("games/bio/3.toml", orders("from", "ed", "Release the rats")+orders("from", "pat", "Blight")))
	z.do("send receipts")
	added := slices.DeleteFunc(z.read("out/private/outbox").differences(before), func(name string) bool { return name == ".written" })
	if len(added) != 1 || !strings.HasSuffix(added[0], "-pat.eml") {
		t.Errorf("the outbox gained %v", added)
	}
}

func TestAMessageDependsOnNobodyElsesLetters(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	// The first choice of each is the letter that is kept. The others bounce it, cut it, outbid it or stop the build.
	choices := []struct {
		game, from string
		letters    []string
	}{
		{"owl", "ed", []string{"F Eng-Bre, F Edi-Nth. I vote yes to ef.", "F Eng H", "", "If it rains, F Eng-Bel"}},
		{"owl", "flo", []string{"F Bre-Eng, A Bur-Mun", "F Bre-Mid. I vote yes to ef.", "", "A Bur-Mun, F Bre-Pic"}},
		{"owl", "gus", []string{"A Mun-Bur", "", "A Mun H. I resign."}},
		{"owl", "sam", []string{"A Mun-Ruh", "", "A Mun-Bur"}},
		{"x", "tam", []string{"Sell 500 Marks, buy Pounds", "", "Sell 500 Pounds, buy Marks"}},
		{"x", "una", []string{"Sell 500 Pounds, buy Francs", "", "Sell 500 Marks, buy Pounds"}},
	}
	random := rand.New(rand.NewPCG(1983, 8))
	for kept, own := range choices {
		for _, job := range []string{"receipts", "reminders"} {
			seen := map[string]bool{}
			for range 4 {
				files := tree{"games/owl/3.toml": nil, "games/x/3.toml": nil}
				for i, other := range choices {
					text := pick(random, other.letters)
					if i == kept && job == "receipts" {
						text = other.letters[0]
					} else if i == kept {
						text = ""
					}
					name := "games/" + other.game + "/3.toml"
					files[name] = append(files[name], orders("from", other.from, text)...)
				}
				z.write(files)
				message := z.outbox(job)[own.from]
				seen[message.text()+message.parts["text/html"]] = true
			}
			if len(seen) != 1 || seen[""] {
				t.Errorf("%s has these %s:\n%s", own.from, job, strings.Join(slices.Collect(maps.Keys(seen)), "\n"))
			}
		}
	}
}

func TestRemindersGoToThoseNotHeardFrom(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	z.wentTo(z.outbox("reminders"), "ed flo gus pat sam tam una")
	z.write(tree{
		"games/owl/3.toml": []byte(orders("from", "gus", "A Mun H") + orders("from", "flo", "Orders to follow!") + orders("from", "ed", "F Eng H")),
		"games/x/3.toml":   []byte(orders("from", "una", "Stand pat")),
	})
	got := z.outbox("reminders")
	z.wentTo(got, "ed flo pat sam tam")
	z.holds(got["flo"].text(), "owl, due Sunday, February 20, 1983", "You play France", "Fall 1905", "F Bre and A Bur", "“ef”")
	z.holds(got["sam"].text(), "standby for Germany", "A Mun")
	z.holds(got["tam"].text(), "Acme", "1000 Pounds")
	z.holds(got["ed"].text(), "You play Plague", "!owl")

	z.write(issueFile(4))
	z.says("send reminders", false, "issue 3 is not published")
	z.remove("content/issues/3", "content/issues/4")
	z.wentTo(z.outbox("reminders"), "ed flo gus pat sam tam una")
}

func TestATradersChatIsNotTakenForOrders(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	z.write(oneFile("games/x/3.toml", orders("from", "tam", "Sell 300 Pounds, buy Francs")+"received = 1983-02-10\n"+
		orders("from", "tam", "Lovely weather.")+"received = 1983-02-11\n"+
		orders("from", "una", "Lovely weather.")))
	z.holds(z.outbox("receipts")["tam"].text(), "February 10, 1983 stands", "February 11, 1983 has no orders", "!replaced")
	z.holds(z.outbox("reminders")["una"].text(), "1000 Pounds")
}

func TestTheGMIsWarnedOfWritersInTheTray(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	z.write(oneFile("content/tray/a.toml", "mark = 'a'\nfrom = 'flo'\ntext = 'A Bur H'"))
	z.says("send reminders", true, "mail from Flo waits here")
	z.says("send receipts", true, "mail from Flo waits here")
}

func TestAnUndatedLetterDoesNotLoseToAnEmailInSilence(t *testing.T) {
	t.Parallel()
	const fetched = "received = 1983-02-10T09:00:00\nmessage_id = '1@example.org'\n"
	z := emailZine(t)
	for file, entry := range map[string]string{
		"games/owl/3.toml":  orders("from", "ed", "F Eng H"),
		"games/x/3.toml":    orders("from", "tam", "Sell 300 Pounds, buy Francs"),
		"games/best/3.toml": ballot("tam"),
	} {
		z.write(oneFile(file, entry+entry+fetched))
		z.says("check", true, file+":1: warning: this has no date")
	}
}

func TestACorrectionIsNotGivenAwayByAReceipt(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	z.write(oneFile("games/owl/3.toml", "correction = \"A slip.\"\n"+orders("from", "ed", "F Eng H")))
	z.says("send receipts", true, "owl gets no receipts")
	z.wentTo(z.outbox("receipts"), "")
}

func TestTheIssueGoesToItsEmailReaders(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	z.says("send issue", false, "issue 3 is not published", "jikai publish 3")
	got := z.outbox("issue 2")
	z.wentTo(got, "ed flo gale gus sam tam una")
	ed := got["ed"]
	for _, form := range []string{"text/plain", "text/html"} {
		z.holds(ed.parts[form], "is attached", "https://example.org/kite/issues/2/", "Your copy is free", "CODEed", "!CODEflo",
			"France: Flo, flo@example.org", "Germany (standby): Sam", "Famine: Pat, 1 Road", "!pat@", "!Tam", "unsubscribe")
	}
	z.holds(ed.Get("Subject")+ed.Get("From")+ed.Get("List-Unsubscribe"), "Kite, No. 2", "<gale@example.org>", "<mailto:gale@example.org?subject=unsubscribe>")
	z.holds(ed.parts["application/pdf"], "JVBERi") // "%PDF" in base 64
	z.holds(got["tam"].text(), "!Ed", "!Una")

	z.write(tree{
		"content/email.toml": []byte("address = \"zine@example.org\"\nmax_size_mb = 0"),
		"layouts/words.toml": []byte("[email]\ngreeting = \"Ahoy, {name}!\""),
	})
	ed = z.outbox("issue 2")["ed"]
	z.holds(ed.text(), "Ahoy, Ed!", "https://example.org/kite/issues/2/kite-2.pdf", "!is attached")
	z.holds(fmt.Sprint(slices.Collect(maps.Keys(ed.parts))), "!pdf")
	z.write(oneFile("content/zine.toml", `title = "Kite"`))
	z.says("send issue 2", false, "too large to attach")
}

func TestSendingAsksAndResumes(t *testing.T) {
	t.Parallel()
	z := emailZine(t)
	server := smtptest.Start(t, smtptest.Options{
		Before: func(to string) error {
			if to == "flo@example.org" {
				return smtptest.Refuse(550, "no such user")
			}
			return nil
		},
		After: func(to string) error {
			if to == "tam@example.org" {
				return smtptest.ErrHangUp
			}
			return nil
		},
	})
	configure := func(limit int) {
		z.write(oneFile("content/email.toml", fmt.Sprintf("address = \"gm@example.org\"\n[smtp]\nhost = \"127.0.0.1\"\nport = %d\ndaily_limit = %d", server.Port, limit)))
	}
	taken := func(want string) {
		t.Helper()
		var got []string
		for _, m := range server.Taken() {
			got = append(got, strings.TrimSuffix(m.To, "@example.org"))
		}
		if strings.Join(got, " ") != want {
			t.Fatalf("the server has taken %v, and not %s", got, want)
		}
	}
	configure(2)
	z.says("send issue 2", false, "nothing was sent", "--yes")
	taken("")
	z.says("send issue 2 --yes", false, "5 messages did not go", "daily_limit of 2")
	z.says("send issue 2 --yes", false, "daily_limit of 2")
	taken("gale ed")

	configure(100)
	z.says("send issue 2 --yes", false, "Flo <flo@example.org> was refused: 550", "Tam <tam@example.org> may or may not have gone", "connection was dropped")
	taken("gale ed gus tam")
	z.says("send issue 2 --yes", false, "Tam <tam@example.org> may or may not have gone", "1 message did not go")
	taken("gale ed gus tam una sam")

	z.write(oneFile("content/people.toml", strings.ReplaceAll(string(z.read("content")["people.toml"]), "flo@", "florence@")))
	z.do("send issue 2 --yes", "send issue 2 --yes", "send issue 2 --yes --again Ed")
	taken("gale ed gus tam una sam florence ed")

	// The record has addresses in it, and an older zine's .gitignore knows of no other private folder.
	z.holds(string(z.read("content/mailed")["sent.log"]), "florence@example.org")
}
