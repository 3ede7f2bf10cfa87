package main

import (
	"jikai/build/gm/email/outgoing"
	"jikai/build/gm/email/send"
)

type sendCmd struct {
	Receipts  sendReceiptsCmd  `cmd:"" help:"Tell each writer how their letters were read."`
	Reminders sendRemindersCmd `cmd:"" help:"Write to those who have not been heard from."`
	Issue     sendIssueCmd     `cmd:"" help:"Send a published issue to its e-mail readers."`
}

func (sendCmd) Help() string {
	return `Shows what would go, and asks. Nobody is sent the same message twice, so after a failure run it again.
With no [smtp] in content/email.toml, the messages are written to out/private/outbox for your own mail program.

Examples:
  jikai send receipts
  jikai send reminders --yes
  jikai send issue 8 --again ann`
}

// sendFlags are the same for each kind of message.
type sendFlags struct {
	Yes   bool     `help:"Send without asking."`
	Again []string `placeholder:"PERSON" sep:"none" help:"Send this person's message although it has gone, or may have. Can be given more than once."`
}

type sendReceiptsCmd struct{ sendFlags }

func (c sendReceiptsCmd) Run(t *terminal) error {
	return t.send(c.sendFlags, nil, (*send.Author).Receipts)
}

type sendRemindersCmd struct{ sendFlags }

func (c sendRemindersCmd) Run(t *terminal) error {
	return t.send(c.sendFlags, nil, (*send.Author).Reminders)
}

type sendIssueCmd struct {
	Issue *issueNumber `arg:"" optional:"" help:"The issue, if it is not the newest."`
	sendFlags
}

func (c sendIssueCmd) Run(t *terminal) error {
	number := (*int)(c.Issue)
	return t.send(c.sendFlags, number, func(author *send.Author) []*outgoing.Message { return author.Issue(number) })
}
