package outgoing

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/engine/postal/person"
)

// An Outbox is a folder of messages for the GM's own mail program to send.
type Outbox struct {
	Store *disk.Store
	From  Sender
	Today func(person.ID) person.ID // as for OpenJournal
}

// outboxJournal records what has been put in the outbox. With that, a message that the GM has
// sent and deleted is not written again. It lies in the folder, so that deleting the folder starts afresh.
const outboxJournal = ".written"

// unsentHeader makes Outlook and Thunderbird open a file as a message to send, and not one that has come.
const unsentHeader = "X-Unsent: 1\r\n"

// Put writes the messages that due picks by the outbox's journal, and records them there, as one change.
func (o Outbox) Put(due func(*Journal) []*Message, now time.Time) error {
	return o.Store.Starting(func() error {
		name := filepath.Join(o.Store.Dir(), outboxJournal)
		before, err := os.ReadFile(name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		lines := strings.Split(strings.TrimPrefix(string(before), "\ufeff"), "\n")
		journal, err := parseJournal(name, lines, o.Today)
		if err != nil {
			return err
		}
		var edits []disk.Edit
		for _, m := range due(journal) {
			edits = append(edits, o.file(m, now))
			lines = append(lines, journalLine(m, Sent, now))
		}
		if len(edits) == 0 {
			return nil
		}
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
		after := disk.File{Path: outboxJournal, Data: []byte(strings.Join(lines, "\n") + "\n")}
		return o.Store.Write(append(edits, disk.Update(after, before, disk.Private))...)
	})
}

// file gives the edit that writes a message. Each may have a copy of the PDF, so they are not all encoded at once.
func (o Outbox) file(m *Message, now time.Time) disk.Edit {
	encode := func() ([]byte, error) {
		data, err := m.Encode(o.From, now)
		return append([]byte(unsentHeader), data...), err
	}
	return disk.Generate(m.fileName(), encode, disk.Private)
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
