package outgoing

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/emersion/go-smtp"

	"jikai/build/gm/email/account"
	"jikai/build/source"
)

// mostRefusals is how many messages in a row the server may refuse, addresses aside, before we take
// it that it will refuse them all: the day's allowance is spent, or the PDF is too large.
const mostRefusals = 3

// A Courier sends messages through the GM's server.
type Courier struct {
	Server  *source.Server
	From    Sender
	Journal *Journal
	Person  account.Prompter // who can be asked for the password; may be nil
	Now     func() time.Time
	// Report is told what became of each message, and why if it was refused.
	Report func(m *Message, fate Fate, why string)

	conn *connection
}

// Connect reaches the server and signs in. If it succeeds, the caller must Close.
func (c *Courier) Connect(ctx context.Context) (err error) {
	c.conn, err = connect(ctx, c.Server, c.Person)
	return err
}

// Close ends the session.
func (c *Courier) Close() { c.conn.close() }

// Deliver sends messages in order. One that is refused fails alone. If it returns an error it has
// stopped, and those that were not reported have not gone.
func (c *Courier) Deliver(ctx context.Context, messages []*Message) error {
	refusals := 0
	for _, m := range messages {
		if ctx.Err() != nil {
			return errors.New("stopped at your request")
		}
		err := c.deliver(ctx, m)
		refused, wasRefused := errors.AsType[refusal](err)
		switch {
		case err == nil:
			refusals = 0
		case !wasRefused:
			c.conn.drop()
			return err
		case !refused.ofAddress:
			refusals++
		}
		if refusals == mostRefusals {
			return fmt.Errorf("%s: it refused %d messages in a row, so the rest were not tried", c.Server, mostRefusals)
		}
	}
	return nil
}

// deliver sends one message, and records and reports its fate.
func (c *Courier) deliver(ctx context.Context, m *Message) error {
	data, err := m.Encode(c.From, c.Now())
	if err != nil {
		return err
	}
	finish, err := c.offer(ctx, m, data)
	if refused, ok := errors.AsType[refusal](err); ok {
		return c.refused(m, refused)
	}
	if err != nil {
		return account.Explain(c.Server, err)
	}

	if err := c.Journal.record(m, Unknown, c.Now()); err != nil {
		return err
	}
	err = finish()
	if reply, answered := errors.AsType[*smtp.SMTPError](err); answered {
		return c.refused(m, refusal{reason: replyText(reply)})
	}
	if err != nil {
		c.Report(m, Unknown, "")
		return account.Explain(c.Server, err)
	}
	c.Report(m, Sent, "")
	return c.Journal.record(m, Sent, c.Now())
}

// offer tries once more on a new connection, since many servers hang up after so many messages.
func (c *Courier) offer(ctx context.Context, m *Message, data []byte) (finish func() error, err error) {
	finish, err = c.conn.offer(c.From.Address, m.To.Email(), data)
	if _, wasRefused := errors.AsType[refusal](err); err == nil || wasRefused {
		return finish, err
	}
	if err := c.conn.open(ctx); err != nil {
		return nil, err
	}
	return c.conn.offer(c.From.Address, m.To.Email(), data)
}

// refused records a refusal, and returns it unless that fails.
func (c *Courier) refused(m *Message, r refusal) error {
	c.Report(m, Refused, r.reason)
	if err := c.Journal.record(m, Refused, c.Now()); err != nil {
		return err
	}
	return r
}
