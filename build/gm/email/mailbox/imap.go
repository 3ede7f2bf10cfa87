package mailbox

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"jikai/build/gm/email/account"
	"jikai/build/gm/email/message"
	"jikai/build/source"
)

// longestSession bounds a whole visit, for a server that never quite falls silent.
const longestSession = 15 * time.Minute

// batch is how many messages one command asks for. Servers limit the length of a command.
const batch = 500

// A Folder is a folder of mail on a server.
type Folder struct {
	Server *source.Server
	Name   string
	Since  time.Time // older mail is not looked at; zero for all of it
}

// Read signs in and offers each message. The folder is opened read-only, and every request is a peek.
func (f Folder) Read(ctx context.Context, password string, r Reader) error {
	ctx, cancel := context.WithTimeout(ctx, longestSession)
	defer cancel()
	client, err := f.connect(ctx)
	if err != nil {
		return err
	}
	defer client.Close()
	defer context.AfterFunc(ctx, func() { client.Close() })()

	err = f.visit(client, password, r)
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("it had not finished after %v, so jikai gave up", longestSession)
	}
	return err
}

// connect dials the server, and secures the connection.
func (f Folder) connect(ctx context.Context) (*imapclient.Client, error) {
	conn, encrypted, err := account.Dial(ctx, f.Server)
	if err != nil {
		return nil, err
	}
	return f.secure(ctx, conn, encrypted)
}

// secure gives a client that is encrypted, unless the server is this computer and offers no TLS.
func (f Folder) secure(ctx context.Context, conn net.Conn, encrypted bool) (*imapclient.Client, error) {
	if !encrypted && !f.Server.Loopback() {
		return f.startTLS(conn)
	}
	client := imapclient.New(conn, nil)
	if err := client.WaitGreeting(); err != nil {
		client.Close()
		return nil, err
	}
	if encrypted || !client.Caps().Has(imap.CapStartTLS) {
		return client, nil
	}
	client.Close() // the library can start TLS only on a new connection
	conn, _, err := account.Dial(ctx, f.Server)
	if err != nil {
		return nil, err
	}
	return f.startTLS(conn)
}

func (f Folder) startTLS(conn net.Conn) (*imapclient.Client, error) {
	client, err := imapclient.NewStartTLS(conn, &imapclient.Options{TLSConfig: account.TLS(f.Server)})
	if _, refused := errors.AsType[*imap.Error](err); refused {
		return nil, account.ErrNoTLS
	}
	return client, err
}

func (f Folder) visit(client *imapclient.Client, password string, r Reader) error {
	if err := client.Login(f.Server.User, password).Wait(); err != nil {
		return signInError(err)
	}
	_, err := client.Select(f.Name, &imap.SelectOptions{ReadOnly: true}).Wait()
	if refusal, ok := errors.AsType[*imap.Error](err); ok {
		return fmt.Errorf("cannot open the folder %q (%s); check folder in %s", f.Name, refusal.Text, source.EmailFile)
	}
	if err != nil {
		return err
	}
	found, err := client.UIDSearch(&imap.SearchCriteria{Since: f.Since}, nil).Wait()
	if err != nil {
		return err
	}
	for uids := range slices.Chunk(found.AllUIDs(), batch) {
		if err := readBatch(client, imap.UIDSetNum(uids...), r); err != nil {
			return err
		}
	}
	_ = client.Logout().Wait() // everything has been read, so a failure here loses nothing
	return nil
}

// signInError never passes on the server's words, which might repeat the password.
func signInError(err error) error {
	refusal, ok := errors.AsType[*imap.Error](err)
	switch {
	case !ok:
		return err
	case refusal.Code == imap.ResponseCodeUnavailable || refusal.Code == imap.ResponseCodeLimit:
		return errors.New("it is too busy to sign you in; try again later")
	}
	return account.ErrRefused
}

// readBatch gets the headers first, and then only those bodies that are wanted.
func readBatch(client *imapclient.Client, uids imap.UIDSet, r Reader) error {
	var wanted imap.UIDSet
	envelopes := map[imap.UID]Envelope{}
	err := fetch(client, uids, imap.PartSpecifierHeader, func(d download) {
		e := Envelope{Header: message.ReadHeader(d.data), Arrived: d.arrived, Key: d.key()}
		switch {
		case !r.Wants(e):
		case d.size > message.MaxSize:
			r.Take(e, message.Read(d.data, d.size))
		default:
			wanted.AddNum(d.uid)
			envelopes[d.uid] = e
		}
	})
	if err != nil || len(wanted) == 0 {
		return err
	}
	return fetch(client, wanted, imap.PartSpecifierNone, func(d download) {
		if e, ok := envelopes[d.uid]; ok {
			r.Take(e, message.Read(d.data, int64(len(d.data))))
		}
	})
}

// A download is a message's header, or the whole of it, with what the server knows of it.
type download struct {
	uid     imap.UID
	arrived time.Time
	size    int64
	data    []byte
}

// key does not rest on the UID alone, which means nothing once a folder has been made again.
func (d download) key() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %d %d %s", d.uid, d.arrived.Unix(), d.size, d.data))
	return fmt.Sprintf("%.8x", sum)
}

func fetch(client *imapclient.Client, uids imap.UIDSet, part imap.PartSpecifier, visit func(download)) error {
	command := client.Fetch(uids, &imap.FetchOptions{
		UID:          true,
		InternalDate: true,
		RFC822Size:   true,
		BodySection:  []*imap.FetchItemBodySection{{Specifier: part, Peek: true}},
	})
	for next := command.Next(); next != nil; next = command.Next() {
		d, err := readDownload(next)
		if err != nil {
			return errors.Join(err, client.Close())
		}
		if d.data != nil { // else it is only news of a flag that another program has set
			visit(d)
		}
	}
	return command.Close()
}

func readDownload(next *imapclient.FetchMessageData) (d download, err error) {
	for item := next.Next(); item != nil; item = next.Next() {
		switch item := item.(type) {
		case imapclient.FetchItemDataUID:
			d.uid = item.UID
		case imapclient.FetchItemDataInternalDate:
			d.arrived = item.Time
		case imapclient.FetchItemDataRFC822Size:
			d.size = item.Size
		case imapclient.FetchItemDataBodySection:
			if item.Literal == nil {
				continue
			}
			d.data = make([]byte, min(item.Literal.Size(), message.MaxSize+1))
			if _, err := io.ReadFull(item.Literal, d.data); err != nil {
				return d, err
			}
		}
	}
	return d, nil
}
