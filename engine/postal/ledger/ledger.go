// Package ledger keeps the subscriptions. No balance is stored: each is derived from the GM's
// entries and the issues mailed so far. All of it is private but the circulation.
package ledger

import (
	"strconv"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/base/words"
	"jikai/engine/postal/person"
)

// A Unit is what a zine counts its subscriptions in.
type Unit string

const (
	Money  Unit = "money"
	Issues Unit = "issues"
)

// An Amount is in cents or in issues, as the zine's Unit says.
type Amount int64

// Plain gives an amount as a file or a spreadsheet holds it: "2.70", or "9".
func (u Unit) Plain(a Amount) string {
	if u == Issues {
		return strconv.FormatInt(int64(a), 10)
	}
	return money.Cents(a).String()
}

// In gives an amount as a person reads it: "$2.70", or "9 issues".
func (u Unit) In(w *words.Book, a Amount) string {
	if u == Issues {
		return w.Say("slip.issues", "count", int(a))
	}
	return w.Money(money.Cents(a))
}

// Cost is what one issue at a cover price takes from a balance.
func (u Unit) Cost(price money.Cents) Amount {
	if u == Issues {
		return Amount(min(price, 1))
	}
	return Amount(price)
}

// Terms are the zine's standing terms of subscription.
type Terms struct {
	Unit      Unit
	Price     money.Cents // of an ordinary issue
	Rates     Rates
	Publisher person.ID
	Words     *words.Book // for amounts in the zine's currency
}

// Text gives an amount as a person reads it.
func (t Terms) Text(a Amount) string { return t.Unit.In(t.Words, a) }

// A Kind is why a balance changed.
type Kind string

const (
	Paid       Kind = "paid"
	Credit     Kind = "credit"
	Refund     Kind = "refund"
	Charged    Kind = "charged"
	Earned     Kind = "earned"      // a standby's free issue
	ChangeOver Kind = "changeover"  // to a new rate
	WrittenOff Kind = "written off" // what would have taken the balance below zero
)

// An Entry is one line of the GM's cash book: a payment, a credit or a refund.
type Entry struct {
	At     diag.Place
	Day    date.Day
	Person person.ID
	Kind   Kind
	Cents  money.Cents
	Issues int    // what it is worth in a zine that counts in issues
	Game   string // whose fee it is; empty for the sub
	Note   string
}

// sign is -1 for an entry that takes from a balance, and 1 for one that adds to it.
func (e Entry) sign() Amount {
	if e.Kind == Refund {
		return -1
	}
	return 1
}

// A Changeover is a change in the subscription rate. It turns each whole block of Every issues of credit into Becomes issues.
type Changeover struct{ Every, Becomes int }

// Apply returns a balance at the new rate. What is short of a block stays as it is.
func (c Changeover) Apply(balance Amount) Amount {
	every := Amount(c.Every)
	return balance/every*Amount(c.Becomes) + balance%every
}

// An Issue is what the ledger needs to know of one issue.
type Issue struct {
	At         diag.Place
	Number     int
	Day        date.Day
	Price      money.Cents
	Gift       bool // it sets its own price to 0, and so is free at every rate
	Changeover *Changeover
	Standbys   []person.ID // who were called and sent orders, once for each game
	Published  *Record     // set once the issue has been mailed
}

// A Basis is why someone is mailed an issue.
type Basis string

const (
	Sub   Basis = "sub"   // a paid subscription
	Trade Basis = "trade" // in exchange for their own zine
	Free  Basis = "free"
)

// A Record says who was mailed an issue and what it cost them. Once published, it stands.
type Record struct {
	At     diag.Place
	Unit   Unit
	Price  money.Cents
	Copies []Copy
}

// A Copy is one person's part of a Record.
type Copy struct {
	Person  person.ID
	Basis   Basis // empty for a standby who earned an issue but was not mailed this one
	Charged Amount
	Earned  Amount
}

// A Mailing is where everyone stands once an issue has gone out.
type Mailing struct {
	Unit        Unit
	Readers     []Reader // everyone on the roll, in its order
	Circulation int
	Record      Record // for publishing
}

// Addressed lists the readers who get a label, and warns of each who is due one but has no address.
func (m Mailing) Addressed(log *diag.Log) (readers []Reader) {
	for _, r := range m.Readers {
		switch {
		case !r.Mailed() || !r.TakesPost():
		case len(r.Address) == 0:
			log.Warnf(r.At, "%s is due this issue but has no address, and so gets no label or addressed copy", r.Name)
		default:
			readers = append(readers, r)
		}
	}
	return readers
}

// ByEmail lists the readers who get an e-mail, and warns of each who is due one but has no e-mail address.
func (m Mailing) ByEmail(log *diag.Log) (readers []Reader) {
	for _, r := range m.Readers {
		switch {
		case !r.Mailed() || !r.TakesEmail():
		case r.Email() == "":
			log.Warnf(r.At, "%s is due this issue by e-mail, but has no e-mail address", r.Name)
		default:
			readers = append(readers, r)
		}
	}
	return readers
}

// A Reader is one person's place in a Mailing.
type Reader struct {
	*person.Person
	Basis   Basis  // empty if they are not mailed
	Balance Amount // after this issue
	Last    bool   // the balance will not cover another ordinary issue
}

// Mailed reports whether the reader gets this issue.
func (r Reader) Mailed() bool { return r.Basis != "" }

// A Line is one change to a balance, as a statement shows it.
type Line struct {
	Day     date.Day
	Kind    Kind
	Issue   int   // for a charge, a free issue or a changeover
	Basis   Basis // for a charge
	Note    string
	Change  Amount
	Balance Amount
}
