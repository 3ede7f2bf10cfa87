// Package mailbox reads messages from where they are kept: an IMAP folder, or files on the disk.
// It changes nothing there. No message is deleted, moved or marked as read.
package mailbox

import (
	"time"

	"jikai/build/gm/email/message"
)

// An Envelope is what is known of a message before its body is read.
type Envelope struct {
	message.Header
	// Arrived is the server's time of arrival, or zero if nothing records one. The sender cannot choose it.
	Arrived time.Time
	// Key names a message on a server from one run to the next, so that it is downloaded only once. A file has none.
	Key string
	// Picked says that the GM named this very message, and not a mailbox that holds it.
	Picked bool
}

// A Reader is offered every message of a mailbox.
type Reader interface {
	// Wants says whether to read the rest of a message. If not, a server is never asked for it.
	Wants(Envelope) bool
	Take(Envelope, *message.Message)
}
