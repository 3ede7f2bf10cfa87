// Package send writes the zine's e-mail: receipts and reminders before a deadline, and the issue after it.
// It decides who gets what. Package outgoing sees that each message goes once.
package send

import (
	"cmp"
	"fmt"

	"jikai/build"
	"jikai/build/gm/email/outgoing"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
	"jikai/engine/postal/person"
)

// An Author writes messages in the zine's name. Its methods log why, if there can be none.
type Author struct {
	zine  *build.Zine
	words *words.Book
	log   *diag.Log
	From  outgoing.Sender
}

// NewAuthor reads a zine, and returns nil after a fault. It must be told of an issue that is to be sent by its number.
func NewAuthor(folder *source.Folder, backIssue *int, log *diag.Log) *Author {
	zine := build.LoadForMail(folder, source.Scope{Issue: backIssue}, log)
	if zine == nil {
		return nil
	}
	src := zine.Source
	address := cmp.Or(src.Email.Address, src.People.Get(src.Publisher).Email())
	if address == "" {
		log.Add(diag.Message{
			At:   diag.Place{File: source.EmailFile},
			Text: "there is no address to send from",
			Hint: fmt.Sprintf(`write your own in this file, as in address = "gm@example.org", or give the publisher an email in %s`, source.PeopleFile),
		})
		return nil
	}
	return &Author{zine: zine, words: src.Words, log: log, From: outgoing.Sender{Name: src.Title.Value, Address: address}}
}

// Zine is the zine that was read.
func (a *Author) Zine() *source.Zine { return a.zine.Source }

// start begins a message with its greeting.
func (a *Author) start(key string, to *person.Person, subject string) *outgoing.Message {
	m := &outgoing.Message{Key: key, To: to, Subject: subject}
	m.Body.Say(a.words.Say("email.greeting", "name", to.Name))
	return m
}

// sign ends a message in the publisher's name, or else the zine's.
func (a *Author) sign(m *outgoing.Message) {
	src := a.zine.Source
	m.Body.Say(a.words.Say("email.signature", "publisher", cmp.Or(src.People.Get(src.Publisher).Name, src.Title.Value)))
}
