package outgoing

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"time"

	"jikai/build/disk"
	"jikai/build/document/doc"
)

// An Outbox is a folder of messages for the GM's own mail program to send.
type Outbox string

// Journal names the record of what has been put in the outbox. With that, a message that the GM has
// sent and deleted is not written again. It lies in the folder, so that deleting the folder starts afresh.
func (o Outbox) Journal() string { return filepath.Join(string(o), ".written") }

// unsentHeader makes Outlook and Thunderbird open a file as a message to send, and not one that has come.
const unsentHeader = "X-Unsent: 1\r\n"

// Put writes one message, and records it in the outbox's journal.
func (o Outbox) Put(m *Message, from Sender, journal *Journal, now time.Time) error {
	data, err := m.Encode(from, now)
	if err != nil {
		return err
	}
	name := filepath.Join(string(o), m.fileName())
	if err := disk.Overwrite(name, append([]byte(unsentHeader), data...), disk.Private); err != nil {
		return err
	}
	return journal.record(m, Sent, now)
}

// fileName is the same for the same message, and different for any other.
func (m *Message) fileName() string {
	const longest = 40
	key := string(m.To.ID)
	name := doc.Slug(key, "reader")
	if name != key || len(name) > longest { // another key could have the same slug
		hash := sha256.Sum256([]byte(key))
		name = fmt.Sprintf("%.*s-%x", longest, name, hash[:4])
	}
	return m.Key + "-" + name + ".eml"
}
