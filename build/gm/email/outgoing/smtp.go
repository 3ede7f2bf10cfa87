package outgoing

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"jikai/build/gm/email/account"
	"jikai/build/source"
)

// The replies of a server that we act on (RFC 5321 and RFC 4954).
const (
	closingDown   = 421
	badPassword   = 535
	needsAppLogin = 534 // Gmail's answer to a password that is not an app password
)

// A connection is a session with the GM's server, signed in.
type connection struct {
	server   *source.Server
	password string
	client   *smtp.Client
}

func connect(ctx context.Context, server *source.Server, person account.Prompter) (*connection, error) {
	c := &connection{server: server}
	err := account.SignIn(server, person, func(password string) error {
		c.password = password
		return c.open(ctx)
	})
	if err != nil {
		return nil, account.Explain(server, err)
	}
	return c, nil
}

// open starts a new session, in the place of any that has been lost.
func (c *connection) open(ctx context.Context) error {
	c.drop()
	client, err := greet(ctx, c.server)
	if err != nil {
		return err
	}
	if err := signIn(client, c.server.User, c.password); err != nil {
		client.Close()
		return err
	}
	c.client = client
	return nil
}

// greet returns a session that is encrypted, unless it is with this computer.
func greet(ctx context.Context, server *source.Server) (*smtp.Client, error) {
	conn, encrypted, err := account.Dial(ctx, server)
	if err != nil {
		return nil, err
	}
	client := smtp.NewClient(conn)
	if err := client.Noop(); err != nil { // the library would hide a failed greeting from the next call
		client.Close()
		return nil, err
	}
	offersTLS, _ := client.Extension("STARTTLS")
	if encrypted || !offersTLS && server.Loopback() {
		return client, nil
	}
	if client.Quit() != nil {
		client.Close()
	}
	if !offersTLS {
		return nil, account.ErrNoTLS
	}
	// The library starts TLS only on a new connection.
	conn, _, err = account.Dial(ctx, server)
	if err != nil {
		return nil, err
	}
	client, err = smtp.NewClientStartTLS(conn, account.TLS(server))
	if err != nil {
		return nil, err
	}
	if err := client.Noop(); err != nil { // this is what checks the certificate
		client.Close()
		return nil, err
	}
	return client, nil
}

func signIn(client *smtp.Client, user, password string) error {
	var method sasl.Client
	switch {
	case user == "":
		return nil
	case client.SupportsAuth(sasl.Plain):
		method = sasl.NewPlainClient("", user, password)
	case client.SupportsAuth(sasl.Login):
		method = sasl.NewLoginClient(user, password)
	default:
		return fmt.Errorf("it takes no password; if it needs none, take user out of [smtp] in %s", source.EmailFile)
	}
	err := client.Auth(method)
	reply, answered := errors.AsType[*smtp.SMTPError](err)
	switch {
	case !answered:
		return err
	case reply.Code == badPassword || reply.Code == needsAppLogin:
		return account.ErrRefused
	}
	// Its words are left out, since they might repeat the password.
	return fmt.Errorf("it would not let %s sign in, and gave the code %d", user, reply.Code)
}

// A refusal is the server's "no" to one message. The session can go on with the next.
type refusal struct {
	reason    string
	ofAddress bool // and not of the message
}

func (r refusal) Error() string { return r.reason }

// asRefusal makes a refusal of the server's reply. Any other error means that the session is lost.
func asRefusal(err error, ofAddress bool) error {
	reply, answered := errors.AsType[*smtp.SMTPError](err)
	if !answered || reply.Code == closingDown {
		return err
	}
	return refusal{reason: replyText(reply), ofAddress: ofAddress}
}

func replyText(reply *smtp.SMTPError) string {
	return fmt.Sprintf("%d %s", reply.Code, headerText(reply.Message))
}

// offer gives the server all of a message but its last line, and returns the function that sends that.
// Until that is called, the message has surely not gone.
func (c *connection) offer(from, to string, data []byte) (finish func() error, err error) {
	beyondASCII := strings.ContainsFunc(from+to, func(r rune) bool { return r > unicode.MaxASCII })
	if takesThem, _ := c.client.Extension("SMTPUTF8"); beyondASCII && !takesThem {
		return nil, refusal{reason: "the server takes no address with accents", ofAddress: true}
	}
	if err := c.client.Reset(); err != nil {
		return nil, err
	}
	if err := c.client.Mail(from, &smtp.MailOptions{Size: int64(len(data)), UTF8: beyondASCII}); err != nil {
		return nil, asRefusal(err, false)
	}
	if err := c.client.Rcpt(to, nil); err != nil {
		return nil, asRefusal(err, true)
	}
	body, err := c.client.Data()
	if err != nil {
		return nil, asRefusal(err, false)
	}
	if _, err := body.Write(data); err != nil {
		return nil, err
	}
	return body.Close, nil
}

// close says goodbye. Every message has had its answer, so a failure here loses nothing.
func (c *connection) close() {
	if c.client != nil && c.client.Quit() != nil {
		c.drop()
	}
}

// drop hangs up, which makes the server forget any message that is not finished.
func (c *connection) drop() {
	if c.client != nil {
		c.client.Close()
		c.client = nil
	}
}
