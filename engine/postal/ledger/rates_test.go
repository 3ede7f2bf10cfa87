package ledger

import (
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A reads the PDF, which is free, and B lives overseas.
var (
	rated = person.NewRoll([]*person.Person{
		{ID: "gm", Name: "The GM", Free: true}, {ID: "a", Name: "A", Rate: "pdf"}, {ID: "b", Name: "B", Rate: "overseas"},
	})
	withRates = Terms{Unit: Money, Price: 30, Publisher: "gm", Rates: Rates{"pdf": 0, "overseas": 250}}
)

func TestEachPaysTheirOwnRate(t *testing.T) {
	book := Open(withRates, rated, []Entry{paid(1, "b", 700)}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10, Price: 30}), "2 0.00+ 4.50+")
	expect(t, book.Mail(Issue{Day: 20, Price: 0, Gift: true}), "2 0.00+ 4.50+")
	expect(t, book.Mail(Issue{Day: 30, Price: 60}), "2 0.00+ 2.00!") // a dearer issue leaves the rates alone
	expect(t, book.Mail(Issue{Day: 40, Price: 30}), "1 0.00+ 2.00")
	expect(t, book.Mail(Issue{Day: 50, Price: 30, Standbys: []person.ID{"a", "b"}}), "2 0.00+ 2.00!")
}

func TestARateIsPaidInAZineWithNoCoverPrice(t *testing.T) {
	terms := withRates
	terms.Price = 0
	book := Open(terms, rated, []Entry{paid(1, "b", 500)}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10}), "2 0.00+ 2.50+")
}

func TestCountingInIssuesARateIsFreeOrOneIssue(t *testing.T) {
	terms := withRates
	terms.Unit = Issues
	book := Open(terms, rated, []Entry{{Day: 1, Person: "b", Kind: Paid, Issues: 3}}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10, Price: 30}), "2 0+ 2+")
}
