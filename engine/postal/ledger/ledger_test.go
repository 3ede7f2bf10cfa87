package ledger

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/postal/person"
)

var roll = person.NewRoll([]*person.Person{
	{ID: "gm", Name: "The GM", Free: true}, {ID: "a", Name: "A"}, {ID: "b", Name: "B"},
	{ID: "t", Name: "T", Trade: true}, {ID: "f", Name: "F", Free: true},
})

var inMoney = Terms{Unit: Money, Price: 30, Publisher: "gm"}

func paid(day date.Day, id person.ID, cents money.Cents) Entry {
	return Entry{Day: day, Person: id, Kind: Paid, Cents: cents}
}

// sketch gives the circulation, then a's and b's balances: "+" if mailed, "!" if for the last time.
func sketch(m Mailing) string {
	s := fmt.Sprint(m.Circulation)
	for _, r := range m.Readers[1:3] {
		s += " " + m.Unit.Plain(r.Balance)
		if r.Last {
			s += "!"
		} else if r.Mailed() {
			s += "+"
		}
	}
	return s
}

func expect(t *testing.T, m Mailing, want string) {
	t.Helper()
	if got := sketch(m); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnIssueGoesToThoseWhoseBalanceCoversIt(t *testing.T) {
	book := Open(inMoney, roll, []Entry{paid(21, "b", 100), paid(10, "a", 70), paid(1, "b", 29),
		{Day: 1, Person: "b", Kind: Paid, Cents: 200, Game: "g"}}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10, Price: 30}), "3 0.40+ 0.29")
	expect(t, book.Mail(Issue{Day: 20, Price: 30}), "3 0.10! 0.29")
	expect(t, book.Mail(Issue{Day: 30, Price: 50}), "3 0.10 0.79+")
	expect(t, book.Mail(Issue{Day: 40, Price: 0}), "4 0.10! 0.79+")
}

func TestAStandbyEarnsTheIssue(t *testing.T) {
	book := Open(inMoney, roll, []Entry{paid(1, "a", 60)}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10, Price: 40, Standbys: []person.ID{"a", "b"}}), "4 0.60+ 0.00!")
	expect(t, book.Mail(Issue{Day: 20, Price: 0, Standbys: []person.ID{"b"}}), "4 0.60+ 0.30+")
}

func TestARefundNeverTakesABalanceBelowZero(t *testing.T) {
	log := new(diag.Log)
	book := Open(inMoney, roll, []Entry{{Day: 1, Person: "a", Kind: Refund, Cents: 50}, paid(1, "a", 100),
		{Day: 2, Person: "b", Kind: Refund, Cents: 50}, paid(1, "b", 20)}, log)
	expect(t, book.Mail(Issue{Day: 10, Price: 30}), "3 0.20! 0.00")
	if m := log.Messages(); len(m) != 1 || !strings.Contains(m[0].Text, "$0.50 is $0.30 more than the $0.20") {
		t.Errorf("warnings: %v", m)
	}
}

func TestTheChangeover(t *testing.T) {
	change := Changeover{Every: 7, Becomes: 5}
	for before, after := range map[Amount]Amount{16: 12, 6: 6, 7: 5, 14: 10, 0: 0} {
		if got := change.Apply(before); got != after {
			t.Errorf("%d issues become %d, want %d", before, got, after)
		}
	}
	book := Open(Terms{Unit: Issues, Price: 20}, roll, []Entry{{Day: 1, Person: "a", Kind: Paid, Issues: 17}, {Day: 1, Person: "b", Kind: Credit, Issues: 2}}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10, Price: 20}), "5 16+ 1+")
	expect(t, book.Mail(Issue{Day: 20, Price: 25, Changeover: &change}), "5 11+ 0!")
}

func TestPublishedChargesStand(t *testing.T) {
	record := Open(inMoney, roll, []Entry{paid(1, "a", 100)}, new(diag.Log)).Mail(Issue{Day: 10, Price: 30}).Record
	dearer := Terms{Unit: Money, Price: 50, Publisher: "gm"}
	book := Open(dearer, roll, []Entry{paid(1, "a", 100), paid(1, "b", 100)}, new(diag.Log))
	expect(t, book.Mail(Issue{Day: 10, Price: 50, Published: &record}), "3 0.70+ 1.00")

	log := new(diag.Log)
	expect(t, Open(inMoney, roll, nil, log).Mail(Issue{Day: 10, Published: &record}), "3 0.00! 0.00")
	if len(log.Messages()) != 1 {
		t.Errorf("a payment that has gone should be warned of: %v", log.Messages())
	}
	inIssues := Open(Terms{Unit: Issues, Price: 30, Publisher: "gm"}, roll, []Entry{{Day: 1, Person: "a", Kind: Paid, Issues: 5}}, log)
	expect(t, inIssues.Mail(Issue{Day: 10, Published: &record}), "3 4+ 0")
}

func TestAFeeIsPaidOnceItIsPaidInFull(t *testing.T) {
	fees := FeesOf([]Entry{paid(1, "a", 500), {Day: 5, Person: "a", Kind: Paid, Cents: 100, Game: "g"},
		{Day: 10, Person: "a", Kind: Credit, Cents: 100, Game: "g"}, {Day: 20, Person: "a", Kind: Refund, Cents: 200, Game: "g"}})
	for day, want := range map[date.Day]bool{1: false, 9: false, 10: true, 20: false} {
		if fees.Paid("a", "g", 200, day) != want || fees.Paid("a", "other", 0, day) {
			t.Errorf("on day %d, want %v", day, want)
		}
	}
}

func TestTheMoneyAlwaysAddsUp(t *testing.T) {
	for seed := range uint64(300) {
		chance := rand.New(rand.NewPCG(seed, 6))
		someone := func() person.ID { return roll.People()[chance.IntN(len(roll.People()))].ID }
		entries, owed := make([]Entry, chance.IntN(40)), map[person.ID]Amount{}
		for i := range entries {
			e := Entry{Day: date.Day(chance.IntN(250)), Person: someone(), Kind: []Kind{Paid, Paid, Credit, Refund}[chance.IntN(4)], Cents: money.Cents(chance.IntN(200))}
			if chance.IntN(5) == 0 {
				e.Game = "g"
			} else {
				owed[e.Person] += e.sign() * Amount(e.Cents)
			}
			entries[i] = e
		}
		book := Open(inMoney, roll, entries, new(diag.Log))
		chance.Shuffle(len(entries), func(i, j int) { entries[i], entries[j] = entries[j], entries[i] })
		shuffled, republished := Open(inMoney, roll, entries, new(diag.Log)), Open(inMoney, roll, entries, new(diag.Log))
		for n := 1; n <= 20; n++ {
			issue := Issue{Number: n, Day: date.Day(10 * n), Price: money.Cents(1 + chance.IntN(60)), Standbys: []person.ID{someone()}[:chance.IntN(2)]}
			m := book.Mail(issue)
			for _, r := range m.Readers {
				if slices.Contains(issue.Standbys, r.ID) {
					owed[r.ID] += Amount(issue.Price)
				}
				if r.Mailed() && !r.Trade && !r.Free {
					owed[r.ID] -= Amount(issue.Price)
				}
				due := r.Trade || r.Free || r.Balance >= Amount(issue.Price)
				if r.Balance < 0 || due && !r.Mailed() {
					t.Fatalf("seed %d, issue %d at %s: %+v", seed, n, issue.Price, r)
				}
			}
			if !slices.Equal(m.Readers, shuffled.Mail(issue).Readers) || !slices.Equal(m.Readers, republished.Mail(Issue{Day: issue.Day, Published: &m.Record}).Readers) {
				t.Fatalf("seed %d, issue %d: the order of the entries, or publishing, changed a balance", seed, n)
			}
		}
		book.Close()
		for _, p := range roll.People() {
			var sum Amount
			for _, line := range book.Statement(p.ID) {
				sum += line.Change
				if line.Kind == WrittenOff {
					owed[p.ID] += line.Change
				}
			}
			if got := book.Balance(p.ID); got != owed[p.ID] || got != sum {
				t.Fatalf("seed %d: %s has %d, is owed %d, and has a statement for %d", seed, p.ID, got, owed[p.ID], sum)
			}
		}
	}
}
