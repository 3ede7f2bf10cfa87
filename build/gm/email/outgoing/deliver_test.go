package outgoing

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"jikai/build/gm/email/outgoing/smtptest"
	"jikai/build/source"
	"jikai/engine/postal/person"
)

func sameID(id person.ID) person.ID { return id }

// A mailing is five messages, and the journal that is kept of them.
type mailing struct {
	*testing.T
	journal string
	server  source.Server
}

func newMailing(t *testing.T, port int) *mailing {
	return &mailing{T: t, journal: filepath.Join(t.TempDir(), "sent.log"), server: source.Server{Host: "127.0.0.1", Port: port, Timeout: 5 * time.Second}}
}

// run sends what has not gone, as the command does. It returns the reports, and any error after them.
func (m *mailing) run() string {
	journal, err := OpenJournal(m.journal, sameID)
	if err != nil {
		m.Fatal(err)
	}
	defer journal.Close()
	var due []*Message
	for _, key := range strings.Fields("a b c d e") {
		if message := messageTo(key); journal.FateOf(message) == Unsent || journal.FateOf(message) == Refused {
			due = append(due, message)
		}
	}
	var reports []string
	courier := Courier{Server: &m.server, From: gm, Journal: journal, Now: func() time.Time { return noon }}
	courier.Report = func(message *Message, fate Fate, why string) {
		reports = append(reports, strings.TrimSpace(fmt.Sprint(message.To.ID, " ", fate, " ", why)))
	}
	err = courier.Connect(m.Context())
	if err == nil {
		defer courier.Close()
		err = courier.Deliver(m.Context(), due)
	}
	if err != nil {
		reports = append(reports, strings.Replace(err.Error(), m.server.String(), "SERVER", 1))
	}
	return strings.Join(reports, ", ")
}

func (m *mailing) expect(want string) {
	m.Helper()
	if got := m.run(); got != want {
		m.Errorf("got  %s\nwant %s", got, want)
	}
}

const allSent = "a sent, b sent, c sent, d sent, e sent"

// once gives an answer to the first message for one person, and takes all the others.
func once(key string, answer error) func(string) error {
	var given atomic.Bool
	return func(to string) error {
		if to == key+"@example.org" && !given.Swap(true) {
			return answer
		}
		return nil
	}
}

func TestNobodyGetsASecondCopy(t *testing.T) {
	for name, c := range map[string]struct {
		options       smtptest.Options
		first, second string
	}{
		"all is well": {first: allSent},
		"a bad address fails alone": {
			options: smtptest.Options{Before: once("b", smtptest.Refuse(550, "no such user"))},
			first:   "a sent, b refused 550 no such user, c sent, d sent, e sent",
			second:  "b sent",
		},
		"a refused message fails alone": {
			options: smtptest.Options{After: once("b", smtptest.Refuse(452, "try later"))},
			first:   "a sent, b refused 452 try later, c sent, d sent, e sent",
			second:  "b sent",
		},
		"a connection that drops between messages is made again": {
			options: smtptest.Options{Before: once("c", smtptest.ErrHangUp)},
			first:   allSent,
		},
		"a server that is closing down is called again": {
			options: smtptest.Options{Before: once("c", smtptest.Refuse(421, "too many messages"))},
			first:   allSent,
		},
		"a message with no answer is not sent again": {
			options: smtptest.Options{After: once("c", smtptest.ErrHangUp)},
			first:   "a sent, b sent, c sending, SERVER: the connection was dropped",
			second:  "d sent, e sent",
		},
	} {
		t.Run(name, func(t *testing.T) {
			server := smtptest.Start(t, c.options)
			m := newMailing(t, server.Port)
			m.expect(c.first)
			m.expect(c.second)
			m.expect("")
			copies := map[string]int{}
			for _, mail := range server.Taken() {
				copies[mail.To[:1]]++
			}
			if got := fmt.Sprint(copies); got != "map[a:1 b:1 c:1 d:1 e:1]" {
				t.Errorf("the server took %s", got)
			}
		})
	}
}

func TestAServerThatRefusesEverythingIsNotPestered(t *testing.T) {
	server := smtptest.Start(t, smtptest.Options{After: func(string) error { return smtptest.Refuse(550, "quota") }})
	newMailing(t, server.Port).expect("a refused 550 quota, b refused 550 quota, c refused 550 quota, " +
		"SERVER: it refused 3 messages in a row, so the rest were not tried")
}

// certificate returns one for the loopback address, and the pool that trusts it.
func certificate(t *testing.T) (*tls.Config, *x509.CertPool) {
	web := httptest.NewTLSServer(nil)
	t.Cleanup(web.Close)
	pool := x509.NewCertPool()
	pool.AddCert(web.Certificate())
	return &tls.Config{Certificates: web.TLS.Certificates}, pool
}

func TestCertificatesAndPasswordsAreChecked(t *testing.T) {
	config, trusted := certificate(t)
	for _, implicit := range []bool{false, true} {
		server := smtptest.Start(t, smtptest.Options{TLS: config, Implicit: implicit, Password: "sesame"})
		m := newMailing(t, server.Port)
		m.server.User = "gm"
		t.Setenv(source.PasswordVariable, "sesame")
		if got := m.run(); !strings.HasPrefix(got, "SERVER: its certificate cannot be trusted") {
			t.Errorf("with a strange certificate: %s", got)
		}
		m.server.Trusted = trusted
		t.Setenv(source.PasswordVariable, "barley")
		if got := m.run(); !strings.HasPrefix(got, "SERVER: the password was refused") || strings.Contains(got, "barley") {
			t.Errorf("with the wrong password: %s", got)
		}
		t.Setenv(source.PasswordVariable, "sesame")
		m.expect(allSent)
	}
}

func TestADeadOrSilentServerIsGivenUp(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	m := newMailing(t, listener.Addr().(*net.TCPAddr).Port)
	m.server.Timeout = 50 * time.Millisecond
	m.expect("SERVER: no answer for 50ms, so jikai gave up")
	listener.Close()
	m.expect("SERVER: nothing answers there; check host and port in content/email.toml")
}

func TestTheJournal(t *testing.T) {
	name := filepath.Join(t.TempDir(), "sent.log")
	lines := `2026-02-13T11:00:00Z sending "issue-7" "a" "a@example.org"
2026-02-13T13:00:00Z sending "issue-8" "old key" "a@example.org"` + "\r" + `
2026-02-13T13:00:00Z sent "issue-8" "old key" "a@example.org"

2026-02-13T14:00:00Z sending "issue-8" "b" "b@exam`
	if err := os.WriteFile(name, []byte(lines), 0o600); err != nil {
		t.Fatal(err)
	}
	journal, err := OpenJournal(name, func(id person.ID) person.ID { return person.ID(strings.Replace(string(id), "old key", "a", 1)) })
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%q", []Fate{journal.FateOf(messageTo("a")), journal.FateOf(messageTo("b")), journal.FateOf(messageTo("c"))}); got != `["sent" "sending" ""]` {
		t.Errorf("the fates are %s", got)
	}
	if room, _ := journal.Room(5, noon); room != 3 {
		t.Errorf("there is room for %d", room)
	}
	if room, again := journal.Room(2, noon); room != 0 || !again.Equal(noon.Add(time.Hour)) {
		t.Errorf("there is room for %d, and then at %v", room, again)
	}
	if _, err := OpenJournal(name, sameID); err == nil || !strings.Contains(err.Error(), "another jikai") {
		t.Errorf("opening it twice: %v", err)
	}
	if err := journal.file.Append("rubbish"); err != nil {
		t.Fatal(err)
	}
	journal.Close()
	if _, err := OpenJournal(name, sameID); err == nil || !strings.Contains(err.Error(), "sent.log:6: this line is damaged") {
		t.Errorf("with a damaged line: %v", err)
	}
}
