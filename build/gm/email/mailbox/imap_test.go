package mailbox

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapserver"
	"github.com/emersion/go-imap/v2/imapserver/imapmemserver"

	"jikai/build/gm/email/account"
	"jikai/build/source"
)

const password = "hunter2"

// A provider is an IMAP server on the loopback address, with a letter from Ann and one from a stranger.
type provider struct {
	protection string        // "tls", "starttls" or nothing
	delay      time.Duration // before it greets
	dropAt     string        // it hangs up as it is about to send these words
	stallAt    string        // or falls silent

	user *imapmemserver.User
	mu   sync.Mutex
	wire bytes.Buffer // all that crossed the network
}

func (p *provider) start(t *testing.T) Folder {
	p.user = imapmemserver.NewUser("gm", password)
	must(t, p.user.Create("INBOX", nil))
	for _, text := range []string{
		"Date: Mon, 2 Feb 2026 09:00:00 +0000\r\nFrom: ann@example.org\r\n\r\nA Par-Bur\r\n",
		"From: stranger@example.org\r\n\r\nPrivate words\r\n",
	} {
		_, err := p.user.Append("INBOX", strings.NewReader(text), &imap.AppendOptions{Time: arrival})
		must(t, err)
	}
	store := imapmemserver.New()
	store.AddUser(p.user)

	web := httptest.NewTLSServer(nil) // for its certificate
	web.Close()
	config := &tls.Config{Certificates: web.TLS.Certificates}
	trusted := x509.NewCertPool()
	trusted.AddCert(web.Certificate())

	options := &imapserver.Options{
		NewSession: func(*imapserver.Conn) (imapserver.Session, *imapserver.GreetingData, error) {
			time.Sleep(p.delay)
			return store.NewSession(), nil, nil
		},
		InsecureAuth: true,
		Logger:       log.New(io.Discard, "", 0),
	}
	plain, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	var listener net.Listener = tappedListener{plain, p}
	switch p.protection {
	case "tls":
		listener = tls.NewListener(listener, config)
	case "starttls":
		options.TLSConfig = config
	}
	server := imapserver.New(options)
	go server.Serve(listener)
	t.Cleanup(func() {
		server.Close()
		plain.Close()
	})
	port := plain.Addr().(*net.TCPAddr).Port
	return Folder{Name: "INBOX", Server: &source.Server{Host: "127.0.0.1", Port: port, User: "gm", Timeout: 10 * time.Second, Trusted: trusted}}
}

func (p *provider) overheard(words string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return strings.Contains(p.wire.String(), words)
}

type tappedListener struct {
	net.Listener
	*provider
}

func (l tappedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return tappedConn{conn, l.provider}, err
}

type tappedConn struct {
	net.Conn
	*provider
}

func (c tappedConn) note(data []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.wire.Write(data)
}

func (c tappedConn) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	c.note(data[:n])
	return n, err
}

func (c tappedConn) Write(data []byte) (int, error) {
	c.note(data)
	if before, _, found := bytes.Cut(data, []byte(c.dropAt+c.stallAt)); found && c.dropAt+c.stallAt != "" {
		_, _ = c.Conn.Write(before)
		if c.stallAt != "" {
			_, _ = io.Copy(io.Discard, c.Conn)
		}
		return 0, errors.Join(io.ErrClosedPipe, c.Close())
	}
	return c.Conn.Write(data)
}

func TestEveryKindOfServerIsReadAndLeftAsItWas(t *testing.T) {
	for name, p := range map[string]*provider{
		"TLS":           {protection: "tls"},
		"STARTTLS":      {protection: "starttls"},
		"plain":         {},
		"slow to greet": {delay: 500 * time.Millisecond},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var got inbox
			must(t, p.start(t).Read(t.Context(), password, &got))
			if !slices.Equal(got.texts, []string{"A Par-Bur\n"}) || !got.times[0].Equal(arrival) {
				t.Errorf("got %+v", got)
			}
			if p.overheard(password) != (p.protection == "") || p.overheard("Private words") {
				t.Error("the password went in clear, or the stranger's letter was read")
			}
			status, err := p.user.Status("INBOX", &imap.StatusOptions{NumUnseen: true})
			if err != nil || *status.NumUnseen != 2 || p.overheard(" SELECT ") {
				t.Errorf("the folder was touched: %v", err)
			}
		})
	}
}

func TestTroubleIsPutPlainly(t *testing.T) {
	untrusted := func(f *Folder) { f.Server.Trusted = x509.NewCertPool() }
	hasty := func(f *Folder) { f.Server.Timeout = 500 * time.Millisecond }
	for name, c := range map[string]struct {
		*provider
		change func(*Folder)
		want   string
	}{
		"a wrong password":       {&provider{}, func(f *Folder) { f.Server.User = "ann" }, "password was refused"},
		"a wrong folder":         {&provider{}, func(f *Folder) { f.Name = "Zine" }, `cannot open the folder "Zine"`},
		"a strange certificate":  {&provider{protection: "tls"}, untrusted, "certificate cannot be trusted"},
		"one after STARTTLS":     {&provider{protection: "starttls"}, untrusted, "certificate cannot be trusted"},
		"no greeting":            {&provider{stallAt: "* OK"}, hasty, "no answer for"},
		"silence in the folder":  {&provider{stallAt: "EXISTS"}, hasty, "no answer for"},
		"silence in a letter":    {&provider{stallAt: "-Bur"}, hasty, "no answer for"},
		"a drop at the greeting": {&provider{dropAt: "* OK"}, func(*Folder) {}, "dropped"},
		"a drop in the folder":   {&provider{dropAt: "EXISTS"}, func(*Folder) {}, "dropped"},
		"a drop in a letter":     {&provider{dropAt: "-Bur"}, func(*Folder) {}, "dropped"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := c.start(t)
			c.change(&folder)
			var got inbox
			err := account.Explain(folder.Server, folder.Read(t.Context(), password, &got))
			if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), password) {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if len(got.texts) > 0 || c.protection != "" && c.overheard(password) {
				t.Errorf("part of a letter was taken, or the password went in clear: %q", got.texts)
			}
		})
	}
}

func TestAServerElsewhereMustOfferTLS(t *testing.T) {
	var p provider
	folder := p.start(t)
	conn, encrypted, err := account.Dial(t.Context(), folder.Server)
	must(t, err)
	folder.Server.Host = "imap.invalid" // the connection is made, so this is only a name
	if _, err := folder.secure(t.Context(), conn, encrypted); !errors.Is(err, account.ErrNoTLS) {
		t.Errorf("got %v", err)
	}
}
