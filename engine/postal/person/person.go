// Package person is the zine's card file: subscribers, players and the publisher.
package person

import (
	"slices"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// An ID is a person's key in people.toml, folded. It is private: a key can give away a trader.
type ID string

// Fold gives the form in which keys and names are compared: one case, single spaces.
func Fold(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(name, "’", "'")), " "))
}

// A StandbyList is a kind of game for which a person will stand by.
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
	Email       string
	Phone       string
	Code        string
	FormerCodes []FormerCode
	Standby     []StandbyList
	Trade       bool // sends their own zine in exchange
	Free        bool
	At          diag.Place
}

// A FormerCode was a person's player code through the day Until.
type FormerCode struct {
	Code  string
	Until date.Day
}

// CodeOn returns the player code that was in force on a day, or the present one for the zero Day.
func (p *Person) CodeOn(day date.Day) string {
	code, until := p.Code, date.Day(0)
	for _, former := range p.FormerCodes {
		if day != 0 && day <= former.Until && (until == 0 || former.Until < until) {
			code, until = former.Code, former.Until
		}
	}
	return code
}

// StandsBy reports whether p is on a standby list.
func (p *Person) StandsBy(list StandbyList) bool { return slices.Contains(p.Standby, list) }
