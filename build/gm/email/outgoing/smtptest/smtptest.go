// Package smtptest is a mail server for tests. It listens on the loopback address, and passes nothing on.
package smtptest

import (
	"crypto/tls"
	"errors"
	"io"
	"net"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// Options say how a server behaves.
type Options struct {
	Password string      // that any user must give; empty for a server that asks for none
	TLS      *tls.Config // offered by STARTTLS
	Implicit bool        // TLS from the first byte instead

	// Before may refuse an address, and After a whole message, by returning Refuse or ErrHangUp.
	// A message that After hangs up on is kept, as if only the answer had been lost.
	Before, After func(to string) error
}

// ErrHangUp drops the connection without an answer.
var ErrHangUp = errors.New("hang up")

// Refuse makes a reply with a code.
func Refuse(code int, words string) error { return &smtp.SMTPError{Code: code, Message: words} }

// A Mail is one message that the server took.
type Mail struct {
	From, To string
	Data     []byte
}

// A Server runs until its test ends.
type Server struct {
	Port    int
	options Options

	mu    sync.Mutex
	taken []Mail
}

// Start starts a server on a free port.
func Start(t testing.TB, options Options) *Server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{Port: listener.Addr().(*net.TCPAddr).Port, options: options}
	server := smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) {
		return &session{server: s, conn: conn}, nil
	}))
	server.AllowInsecureAuth = true
	server.ErrorLog = quiet{}
	if options.Implicit {
		listener = tls.NewListener(listener, options.TLS)
	} else {
		server.TLSConfig = options.TLS
	}
	go server.Serve(listener)
	t.Cleanup(func() {
		server.Close()
		listener.Close()
	})
	return s
}

// Taken lists the messages so far.
func (s *Server) Taken() []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.taken)
}

type quiet struct{}

func (quiet) Printf(string, ...any) {}
func (quiet) Println(...any)        {}

type session struct {
	server   *Server
	conn     *smtp.Conn
	signedIn bool
	mail     Mail
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, _, password string) error {
		if password != s.server.options.Password {
			return Refuse(535, "the password "+password+" is wrong")
		}
		s.signedIn = true
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	if s.server.options.Password != "" && !s.signedIn {
		return smtp.ErrAuthRequired
	}
	s.mail.From = from
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.mail.To = to
	return s.ask(s.server.options.Before)
}

func (s *session) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	s.mail.Data = data
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	err = s.ask(s.server.options.After)
	if err == nil || err == ErrHangUp {
		s.server.taken = append(s.server.taken, s.mail)
	}
	return err
}

func (s *session) ask(hook func(string) error) error {
	if hook == nil {
		return nil
	}
	err := hook(s.mail.To)
	if err == ErrHangUp {
		s.conn.Conn().Close()
	}
	return err
}

func (s *session) Reset()        { s.mail = Mail{} }
func (s *session) Logout() error { return nil }
