package source

import (
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// maxIssuesPaid is the most issues that one entry may be worth.
const maxIssuesPaid = 100_000

// Ledger is content/ledger.toml. An entry pays either toward a person's "sub", which is their subscription,
// or the fee for a seat in one game.
type Ledger struct {
	Kept    bool // the zine has the file
	Entries []ledger.Entry
}

// SubTerms are the zine's standing terms of subscription.
func (z *Zine) SubTerms() ledger.Terms {
	return ledger.Terms{Unit: z.Mail.Unit, Price: z.Price, Rates: z.Rates, Publisher: z.Publisher, Words: z.Words}
}

func (l *loader) ledger() {
	payees := l.payees()
	l.checkStatedFees(payees)
	t, ok := l.optional(LedgerFile)
	if !ok {
		return
	}
	l.Ledger.Kept = true
	for _, entry := range t.Get("entry").Tables() {
		l.Ledger.Entries = append(l.Ledger.Entries, l.entry(entry, payees))
	}
	t.Done()
}

// payees lists the ids of the games and openings for which a fee may be paid.
func (l *loader) payees() []string {
	ids := l.GameIDs()
	for _, issue := range l.Issues {
		for _, o := range issue.Openings.List {
			if o.ID != "" {
				ids = append(ids, o.ID)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// checkStatedFees checks the games named under "paid" in each issue.toml that is not yet sealed.
func (l *loader) checkStatedFees(payees []string) {
	for _, issue := range l.Issues {
		for _, fee := range issue.Openings.Paid {
			if fee.Game.Value != "" && !issue.Sealed {
				l.payee(fee.Game, payees)
			}
		}
	}
}

// payee checks the id of the game that a fee is for, and returns it in the form that person.Fold gives.
func (l *loader) payee(id diag.Text, payees []string) string {
	folded := person.Fold(id.Value)
	if slices.ContainsFunc(payees, func(known string) bool { return strings.EqualFold(known, folded) }) {
		return folded
	}
	_, misspelt := diag.Nearest(id.Value, payees)
	hasPublished := slices.ContainsFunc(l.Issues, func(issue *Issue) bool { return issue.Sealed })
	if hasPublished && !misspelt {
		// An old game's folder may be put away once its reports are sealed.
		l.log.Warnf(id.At, "there is no game %q; this still counts as a game fee, apart from the sub", id.Value)
	} else {
		l.log.Unknown(id.At, "game", id.Value, payees)
	}
	return folded
}

func (l *loader) entry(t *conf.Table, payees []string) ledger.Entry {
	const sub = "sub"
	e := ledger.Entry{
		At:     t.At(),
		Day:    t.Need("date").Day(),
		Person: l.person(t.Need("person")),
		Note:   whitespace.Collapse(t.Get("note").String()),
	}
	if purpose := t.Get("for"); purpose.Present() && person.Fold(purpose.String()) != sub {
		e.Game = l.payee(purpose.Text(), slices.Concat(payees, []string{sub}))
	}
	faults := l.log.Errors()
	for _, kind := range []ledger.Kind{ledger.Paid, ledger.Credit, ledger.Refund} {
		amount := t.Get(string(kind))
		switch {
		case !amount.Present():
		case e.Kind != "":
			amount.Errorf("an entry has one amount, and this has both %s and %s; make it two entries", e.Kind, kind)
		default:
			e.Kind, e.Cents = kind, amount.MoneyIn(l.Look.Currency)
		}
	}
	if l.log.Errors() == faults {
		l.entryIssues(&e, t.Get("issues"))
	}
	return e
}

// entryIssues works out what an entry is worth in a zine that counts in issues.
func (l *loader) entryIssues(e *ledger.Entry, issues conf.Value) {
	countsInIssues := l.Mail.Unit == ledger.Issues && e.Game == ""
	switch {
	case issues.Present() && e.Game != "":
		issues.Errorf("a game's fee is paid in money, not in issues")
	case issues.Present() && !countsInIssues:
		issues.Errorf(`this zine counts subs in money; to count in issues, add count_in = "issues" to %s`, ZineFile)
	case issues.Present():
		e.Issues = issues.IntIn(0, maxIssuesPaid)
		if e.Kind == "" {
			e.Kind = ledger.Credit
		}
	case e.Kind == "":
		l.log.Errorf(e.At, `this entry has no amount: add paid, credit or refund, as in paid = "3.00"`)
	case countsInIssues:
		// Dividing by today's price would change old entries whenever the rate did.
		l.log.Errorf(e.At, "this zine counts subs in issues, so say how many this is worth, as in issues = 5")
	}
}
