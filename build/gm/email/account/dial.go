// Package account reaches the GM's mail provider, for fetching and sending alike.
// It decides how a connection is protected, how long a server may be silent, and where the password comes from.
package account

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"syscall"
	"time"

	"jikai/build/source"
)

// The ports on which servers greet in plain text, and start TLS when they are asked to.
var plainPorts = map[int]bool{25: true, 143: true, 587: true}

// greetingWait is how long a server on some other port is given to speak first.
const greetingWait = 300 * time.Millisecond

// ErrNoTLS is for a server that offers no STARTTLS, and is not this computer.
var ErrNoTLS = errors.New("it offers no TLS, and jikai sends no password or letter without it")

// TLS returns the settings that check a server's certificate.
func TLS(server *source.Server) *tls.Config {
	return &tls.Config{ServerName: server.Host, RootCAs: server.Trusted, MinVersion: tls.VersionTLS12}
}

// Dial connects to a server. Each read or write then fails if the server is silent for its Timeout.
//
// If the connection is not yet encrypted, the caller must use STARTTLS before it sends anything else.
// It may go on without only if the server offers none and is Loopback.
//
// The usual ports say which kind of server to expect. On any other, a server that greets us is a plain one,
// and one that waits wants TLS. Guessing cannot weaken the connection, since both ways end in TLS.
func Dial(ctx context.Context, server *source.Server) (conn net.Conn, encrypted bool, err error) {
	plain, err := dial(ctx, server)
	if err != nil {
		return nil, false, err
	}
	surelyTLS := server.Port == source.IMAPPort || server.Port == source.SMTPPort
	if plainPorts[server.Port] || !surelyTLS && plain.speaksFirst() {
		return plain, false, nil
	}
	secure := tls.Client(plain, TLS(server))
	err = secure.HandshakeContext(ctx)
	if err == nil {
		return secure, true, nil
	}
	plain.Close()
	if _, spokePlainly := errors.AsType[tls.RecordHeaderError](err); !spokePlainly || surelyTLS {
		return nil, false, err
	}
	plain, err = dial(ctx, server) // it was only slow to greet
	if err != nil {
		return nil, false, err
	}
	return plain, false, nil
}

func dial(ctx context.Context, server *source.Server) (*timedConn, error) {
	dialer := net.Dialer{Timeout: server.Timeout}
	conn, err := dialer.DialContext(ctx, "tcp", server.String())
	if err != nil {
		return nil, err
	}
	return &timedConn{Conn: conn, in: bufio.NewReader(conn), timeout: server.Timeout}, nil
}

// A timedConn gives up on a silent server. Its limit is on silence and not on the whole exchange,
// so that a large message on a slow line still gets through.
type timedConn struct {
	net.Conn
	in      *bufio.Reader
	timeout time.Duration
}

func (c *timedConn) speaksFirst() bool {
	_ = c.Conn.SetReadDeadline(time.Now().Add(greetingWait)) // if this fails, so does the read
	_, err := c.in.Peek(1)
	return err == nil
}

func (c *timedConn) Read(p []byte) (int, error) {
	c.extend()
	return c.in.Read(p)
}

func (c *timedConn) Write(p []byte) (int, error) {
	c.extend()
	return c.Conn.Write(p)
}

func (c *timedConn) extend() { _ = c.Conn.SetDeadline(time.Now().Add(c.timeout)) }

// The mail libraries set deadlines of their own, and clear them between commands. Ours stand instead.

func (c *timedConn) SetDeadline(time.Time) error      { return nil }
func (c *timedConn) SetReadDeadline(time.Time) error  { return nil }
func (c *timedConn) SetWriteDeadline(time.Time) error { return nil }

// Explain names the server in an error, and puts the usual troubles of a network in plain words.
func Explain(server *source.Server, err error) error {
	if err == nil {
		return nil
	}
	if trouble := troubleOf(server, err); trouble != "" {
		return fmt.Errorf("%s: %s", server, trouble)
	}
	return fmt.Errorf("%s: %w", server, err)
}

func troubleOf(server *source.Server, err error) string {
	if bad, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return fmt.Sprintf("its certificate cannot be trusted, so no password was sent (%v)", bad.Err)
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Sprintf("cannot find this server (%s); check your connection, and host in %s", lookup.Err, source.EmailFile)
	}
	netErr, isNetErr := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded), isNetErr && netErr.Timeout():
		return fmt.Sprintf("no answer for %v, so jikai gave up", server.Timeout)
	case errors.Is(err, syscall.ECONNREFUSED):
		return "nothing answers there; check host and port in " + source.EmailFile
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, net.ErrClosed):
		return "the connection was dropped"
	case errors.Is(err, syscall.ECONNRESET), errors.Is(err, syscall.EPIPE):
		return "the connection was dropped"
	}
	return ""
}
