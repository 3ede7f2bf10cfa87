package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"time"

	"jikai/build"
	"jikai/build/disk"
	"jikai/build/gm/email/outgoing"
	"jikai/build/gm/email/send"
	"jikai/build/gm/subscribers"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A sending is one run of "jikai send".
type sending struct {
	*terminal
	sendFlags
	zine     *source.Zine
	from     outgoing.Sender
	messages []*outgoing.Message
	again    []person.ID
}

// send has some messages written, and then sends those that have not gone.
func (t *terminal) send(flags sendFlags, backIssue *int, write func(*send.Author) []*outgoing.Message) error {
	s := &sending{terminal: t, sendFlags: flags}
	// The GM sees any warnings before being asked, so the sending comes after the folder's report.
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) error {
		if author := send.NewAuthor(folder, backIssue, log); author != nil {
			s.zine, s.from = author.Zine(), author.From
			s.messages = write(author)
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, name := range flags.Again {
		p, err := subscribers.FindPerson(s.zine.People, name)
		if err != nil {
			return err
		}
		s.again = append(s.again, p.ID)
	}
	if len(s.messages) == 0 {
		t.printf("There is nothing to send\n")
		return nil
	}
	if s.zine.Email.SMTP == nil {
		return s.toOutbox()
	}
	return s.toServer()
}

func (s *sending) toOutbox() error {
	dir, err := build.PrivatePath(s.zine.Folder, "outbox")
	if err != nil {
		return err
	}
	outbox := outgoing.Outbox{Store: s.attend(disk.NewStore(dir)), From: s.from, Today: s.zine.People.Today}
	var batch send.Batch
	due := func(journal *outgoing.Journal) []*outgoing.Message {
		batch = send.Sort(s.messages, journal, s.again)
		return batch.Due
	}
	if err := outbox.Put(due, time.Now()); err != nil {
		return err
	}
	s.printf("Wrote %s to %s, for your own mail program to send%s\n",
		diag.Count(len(batch.Due), "message"), dir, earlier(batch, "written"))
	return nil
}

// earlier mentions the messages that an earlier run dealt with.
func earlier(batch send.Batch, how string) string {
	if len(batch.Gone) == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d had been %s before)", len(batch.Gone), how)
}

func (s *sending) toServer() error {
	journal, err := outgoing.OpenJournal(s.zine.Folder.Path(source.SentFile), s.zine.People.Today)
	if err != nil {
		return err
	}
	defer journal.Close()
	batch := send.Sort(s.messages, journal, s.again)
	for _, m := range batch.Unknown {
		s.tellOfUnknown(m)
	}
	room, _ := journal.Room(s.zine.Email.DailyLimit, time.Now())
	today := batch.Due[:min(len(batch.Due), room)]
	sent := 0
	if len(today) > 0 {
		if err := s.ask(today); err != nil {
			return err
		}
		sent, err = s.deliver(today, journal)
	}
	s.printf("Sent %s%s\n", diag.Count(sent, "message"), earlier(batch, "sent"))

	left := diag.Count(len(batch.Due)-sent, "message")
	switch {
	case err != nil:
		return fmt.Errorf("%w\nRun this again to go on; nobody will get a second copy", err)
	case len(today) < len(batch.Due):
		_, again := journal.Room(s.zine.Email.DailyLimit, time.Now())
		return fmt.Errorf("%s did not go, to stay within the daily_limit of %d; run this again after %s",
			left, s.zine.Email.DailyLimit, again.Local().Format("15:04 on Monday"))
	case sent < len(batch.Due):
		return fmt.Errorf("%s did not go; mend what was refused, and run this again", left)
	}
	return nil
}

// ask shows what would go, and returns nil if the GM says that it may.
func (s *sending) ask(messages []*outgoing.Message) error {
	if s.Yes {
		return nil
	}
	first := messages[0]
	s.printf("To: %s\nSubject: %s\n", first.Recipient(), first.Subject)
	if file := first.Attachment; file != nil {
		s.printf("Attached: %s, %d KB\n", file.Name, len(file.Data)/1000)
	}
	for line := range strings.Lines("\n" + first.Body.Text() + "\n") {
		s.printf("  %s", line)
	}
	s.printf("That is the first of %s, from %s to:\n", diag.Count(len(messages), "message"), s.from.Address)
	for _, m := range messages {
		s.printf("  %s\n", m.Recipient())
	}
	gm := s.prompter()
	if gm == nil {
		return errors.New("nothing was sent, since there is no terminal at which to ask; to send these, add --yes")
	}
	if !gm.Confirm("Send them? This cannot be undone.") {
		return errors.New("nothing was sent")
	}
	return nil
}

// deliver sends messages, with a line for each, and returns how many surely went.
func (s *sending) deliver(messages []*outgoing.Message, journal *outgoing.Journal) (sent int, err error) {
	tried := 0
	courier := outgoing.Courier{Server: s.zine.Email.SMTP, From: s.from, Journal: journal, Person: s.prompter(), Now: time.Now}
	courier.Report = func(m *outgoing.Message, fate outgoing.Fate, why string) {
		tried++
		switch fate {
		case outgoing.Sent:
			sent++
			s.printf("%d of %d: sent to %s\n", tried, len(messages), m.Recipient())
		case outgoing.Refused:
			s.warn("%d of %d: the message to %s was refused: %s", tried, len(messages), m.Recipient(), why)
		default:
			s.tellOfUnknown(m)
		}
	}
	if err := courier.Connect(context.Background()); err != nil {
		return 0, err
	}
	defer courier.Close()
	// From here, Ctrl-C lets the message in hand finish, so that its fate is known. A second stops at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop)
	err = courier.Deliver(ctx, messages)
	return sent, err
}

func (s *sending) tellOfUnknown(m *outgoing.Message) {
	s.warn("The message to %s may or may not have gone: the server's answer was lost. It is not sent again\n"+
		"   unless you add --again %q. Look in your Sent folder, or ask them.", m.Recipient(), m.To.ID)
}

func (s *sending) warn(format string, args ...any) {
	fmt.Fprintln(s.stderr, s.paint(yellow, printable(fmt.Sprintf(format, args...))))
}
