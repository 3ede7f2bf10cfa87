package ledger

import (
	"cmp"
	"slices"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A Book is everyone's account, brought forward one issue at a time. Before each issue it posts the
// payments made by that day, and then it charges those who are mailed. A balance never goes below zero.
type Book struct {
	terms    Terms
	roll     *person.Roll
	log      *diag.Log
	pending  []Entry // for subscriptions, not yet posted, by date
	accounts map[person.ID][]Line
}

// Open starts a book before the first issue. Entries may come in any order.
func Open(terms Terms, roll *person.Roll, entries []Entry, log *diag.Log) *Book {
	subs := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Game != "" })
	// A day's refunds come after its payments, so that the order of the file decides nothing.
	slices.SortStableFunc(subs, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(a.Day, b.Day), cmp.Compare(b.sign(), a.sign()))
	})
	return &Book{terms: terms, roll: roll, log: log, pending: subs, accounts: map[person.ID][]Line{}}
}

// Mail posts the entries up to an issue's date and charges for the issue. Call it for each issue in turn.
func (b *Book) Mail(issue Issue) Mailing {
	for len(b.pending) > 0 && b.pending[0].Day <= issue.Day {
		b.postNext()
	}
	if issue.Changeover != nil {
		b.changeOver(issue)
	}
	record := b.record(issue)
	mailing := Mailing{Unit: b.terms.Unit, Record: record}
	bases := make(map[person.ID]Basis, len(record.Copies))
	for _, c := range record.Copies {
		b.charge(c, issue, record.At)
		bases[c.Person] = c.Basis
		if c.Basis != "" && c.Person != b.terms.Publisher {
			mailing.Circulation++
		}
	}
	mailing.Readers = make([]Reader, len(b.roll.People()))
	for i, p := range b.roll.People() {
		reader := Reader{Person: p, Basis: bases[p.ID], Balance: b.Balance(p.ID)}
		reader.Last = reader.Basis == Sub && reader.Balance < b.terms.usualCost(p)
		mailing.Readers[i] = reader
	}
	return mailing
}

// Close posts the entries dated after the last issue.
func (b *Book) Close() {
	for len(b.pending) > 0 {
		b.postNext()
	}
}

// Balance is what a person has left.
func (b *Book) Balance(id person.ID) Amount {
	if lines := b.accounts[id]; len(lines) > 0 {
		return lines[len(lines)-1].Balance
	}
	return 0
}

// Statement lists every change to a person's balance so far.
func (b *Book) Statement(id person.ID) []Line { return b.accounts[id] }

// record returns the published record of an issue, or else works out who is due it.
func (b *Book) record(issue Issue) Record {
	if issue.Published != nil {
		return b.converted(*issue.Published)
	}
	earned := map[person.ID]Amount{}
	for _, id := range issue.Standbys {
		// A standby earns this issue, or an ordinary one if this one is free anyway.
		p := b.roll.Get(id)
		earned[id] += cmp.Or(b.terms.cost(p, issue), b.terms.usualCost(p))
	}
	record := Record{At: issue.At, Unit: b.terms.Unit, Price: issue.Price}
	for _, p := range b.roll.People() {
		cost := b.terms.cost(p, issue)
		c := Copy{Person: p.ID, Earned: earned[p.ID]}
		switch {
		case p.Trade:
			c.Basis = Trade
		case p.Free:
			c.Basis = Free
		case b.Balance(p.ID)+c.Earned >= cost:
			c.Basis = Sub
			c.Charged = cost
		case c.Earned == 0:
			continue
		}
		record.Copies = append(record.Copies, c)
	}
	return record
}

// converted restates a record from before the zine changed what it counts in, at each person's ordinary price.
func (b *Book) converted(record Record) Record {
	if record.Unit == b.terms.Unit {
		return record
	}
	convert := func(a Amount, id person.ID) Amount {
		if b.terms.Unit == Issues {
			return min(a, 1)
		}
		return a * Amount(b.terms.PriceFor(b.roll.Get(id)))
	}
	record.Unit = b.terms.Unit
	record.Copies = slices.Clone(record.Copies)
	for i, c := range record.Copies {
		record.Copies[i].Charged = convert(c.Charged, c.Person)
		record.Copies[i].Earned = convert(c.Earned, c.Person)
	}
	return record
}

// charge posts what one person earned and paid for an issue.
func (b *Book) charge(c Copy, issue Issue, at diag.Place) {
	if c.Earned > 0 {
		b.post(c.Person, Line{Day: issue.Day, Kind: Earned, Issue: issue.Number, Change: c.Earned})
	}
	if c.Basis == "" {
		return
	}
	b.post(c.Person, Line{Day: issue.Day, Kind: Charged, Issue: issue.Number, Basis: c.Basis, Change: -c.Charged})
	short := b.writeOff(c.Person, issue.Day)
	// The entries of someone who has left the roll may have been deleted too, so that is no surprise.
	if _, listed := b.roll.Find(string(c.Person)); short > 0 && listed {
		b.log.Warnf(at, "%s was charged %s for issue %d, but their entries now leave them %s short; the balance stays at zero",
			b.roll.Get(c.Person).Name, b.terms.Text(c.Charged), issue.Number, b.terms.Text(short))
	}
}

// postNext posts the earliest pending entry.
func (b *Book) postNext() {
	e := b.pending[0]
	b.pending = b.pending[1:]
	amount := Amount(e.Cents)
	if b.terms.Unit == Issues {
		amount = Amount(e.Issues)
	}
	b.post(e.Person, Line{Day: e.Day, Kind: e.Kind, Note: e.Note, Change: e.sign() * amount})
	short := b.writeOff(e.Person, e.Day)
	if short > 0 {
		b.log.Warnf(e.At, "this refund of %s is %s more than the %s that %s had left on %s; the balance stays at zero",
			b.terms.Text(amount), b.terms.Text(short), b.terms.Text(amount-short), b.roll.Get(e.Person).Name, e.Day.Long())
	}
}

// changeOver restates every balance at the issue's new rate.
func (b *Book) changeOver(issue Issue) {
	for _, p := range b.roll.People() {
		balance := b.Balance(p.ID)
		if change := issue.Changeover.Apply(balance) - balance; change != 0 {
			b.post(p.ID, Line{Day: issue.Day, Kind: ChangeOver, Issue: issue.Number, Change: change})
		}
	}
}

// writeOff brings a balance that has gone below zero back to it, and returns what that took.
func (b *Book) writeOff(id person.ID, day date.Day) Amount {
	short := max(-b.Balance(id), 0)
	if short > 0 {
		b.post(id, Line{Day: day, Kind: WrittenOff, Change: short})
	}
	return short
}

func (b *Book) post(id person.ID, line Line) {
	line.Balance = b.Balance(id) + line.Change
	b.accounts[id] = append(b.accounts[id], line)
}
