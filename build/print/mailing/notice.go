package mailing

import (
	"slices"
	"strings"

	"jikai/build/replay"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// A Notice is what one reader alone is told with an issue, on paper or by e-mail.
type Notice struct {
	Note    string // from the GM; empty if there is none
	Account string // their balance, and a warning if this is their last issue
	Code    string // their player code; empty if they have none
	Games   []Contacts
}

// Contacts say how to reach the players of one game.
type Contacts struct {
	Heading string
	Lines   []string
}

// Notice gives a reader's notice.
func (j Job) Notice(r ledger.Reader) Notice {
	notice := Notice{Note: r.LabelNotes.In(j.Issue), Account: j.account(r)}
	if r.Code != "" {
		notice.Code = j.Words.Say("slip.code", "code", r.Code)
	}
	for _, table := range j.Mail.TablesOf(r.ID) {
		if table.Anonymous {
			notice.Games = append(notice.Games, j.ownPart(table))
			continue
		}
		contacts := Contacts{Heading: j.Words.Say("slip.players", "game", table.Game)}
		for _, place := range table.Seats {
			contacts.Lines = append(contacts.Lines, j.contactLine(string(place.Power), place.Person))
		}
		for _, place := range table.Called {
			role := j.Words.Say("slip.standby", "power", place.Power)
			contacts.Lines = append(contacts.Lines, j.contactLine(role, place.Person))
		}
		notice.Games = append(notice.Games, contacts)
	}
	return notice
}

// ownPart tells a reader what they play in an anonymous game, which the issue itself does not.
func (j Job) ownPart(table replay.Table) Contacts {
	part := Contacts{Heading: j.Words.Say("anonymous.your_part", "game", table.Game)}
	for _, place := range table.Seats {
		line := j.Words.Say("anonymous.you_play", "power", place.Power)
		if place.Power == "" {
			line = j.Words.Say("anonymous.you_are_signed_up")
		}
		part.Lines = append(part.Lines, line)
	}
	for _, place := range table.Called {
		part.Lines = append(part.Lines, j.Words.Say("anonymous.you_are_called", "power", place.Power))
	}
	return part
}

func (j Job) account(r ledger.Reader) string {
	balance := j.Words.Say("slip.balance", "balance", j.Mail.Unit.In(j.Words, r.Balance))
	switch {
	case r.Basis == ledger.Trade:
		return j.Words.Say("slip.we_trade")
	case j.readsFree(r):
		return j.Words.Say("slip.copy_is_free")
	case r.Last:
		return balance + " " + j.Words.Say("slip.renew")
	}
	return balance
}

// contactLine gives an e-mail address only for someone who takes the zine by e-mail.
// Anyone else gave it to the GM, and not to their opponents.
func (j Job) contactLine(role string, id person.ID) string {
	p := j.Roll.Get(id)
	parts := slices.Concat([]string{p.Name}, p.Address)
	if p.TakesEmail() && p.Email() != "" {
		parts = append(parts, p.Email())
	}
	line := strings.Join(parts, ", ")
	if role == "" {
		return line
	}
	return role + ": " + line
}
