// Package person holds the people whom a zine knows: subscribers, players and the publisher.
//
// The Roll is people.toml as it is today. People are renamed and leave, while published issues
// still name them as they were, so the Roll also remembers what each publication recorded.
package person

import (
	"slices"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// An ID is a person's key in people.toml, folded. It is private: a key can give away a trader.
type ID string

// Fold gives the form in which keys and names are compared: one case, single spaces.
func Fold(name string) string {
	return strings.ToLower(whitespace.Collapse(strings.ReplaceAll(name, "’", "'")))
}

// A StandbyList is a kind of game for which a person will stand by: that is, send orders when a
// player misses a turn, and take over if they miss another.
type StandbyList string

const (
	Regular StandbyList = "regular"
	Variant StandbyList = "variant"
)

// A Person is one entry of people.toml. Only Name may be published.
type Person struct {
	ID          ID
	Name        string
	Address     []string // lines, without the name
	Emails      []string // bare addresses; mail goes to the first, and may come from any
	Delivery    Delivery // empty if it is not stated
	Phone       string
	Code        string // the player code, which proves who is calling when orders are phoned in
	FormerCodes []FormerCode
	Standby     []StandbyList
	Trade       bool // sends their own zine in exchange
	Free        bool // is mailed every issue at no charge
	Rate        Rate // empty for the cover price
	RateAt      diag.Place
	LabelNotes  LabelNotes
	At          diag.Place
}

// A FormerCode was a person's player code through the day Until.
type FormerCode struct {
	Code  string
	Until date.Day
}

// CodeOn returns the player code that was in force on a day, or the present one for the zero Day.
func (p *Person) CodeOn(day date.Day) string {
	if day == 0 {
		return p.Code
	}
	// Of the codes that had not yet expired on that day, the one in force expired first.
	inForce := FormerCode{Code: p.Code}
	for _, former := range p.FormerCodes {
		expiresSooner := inForce.Until == 0 || former.Until < inForce.Until
		if day <= former.Until && expiresSooner {
			inForce = former
		}
	}
	return inForce.Code
}

// Email returns the address to which mail for p goes, or nothing.
func (p *Person) Email() string {
	if len(p.Emails) == 0 {
		return ""
	}
	return p.Emails[0]
}

// StandsBy reports whether p is on a standby list.
func (p *Person) StandsBy(list StandbyList) bool { return slices.Contains(p.Standby, list) }

// A Rate is the name, folded, of a price that some readers pay in place of the cover price.
type Rate string

// RateNamed returns the rate with a name, however it was typed.
func RateNamed(name string) Rate { return Rate(Fold(name)) }

// LabelNotes are a few words from the GM that go on one reader's label.
type LabelNotes struct {
	Always  string
	ByIssue map[int]string
}

// In returns the note for an issue, which is empty if there is none.
func (n LabelNotes) In(issue int) string {
	if note, ok := n.ByIssue[issue]; ok {
		return note
	}
	return n.Always
}
