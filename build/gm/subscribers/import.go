package subscribers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"jikai/build/gm/textfile"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// A List is a spreadsheet or an address book of subscribers to bring in.
type List struct {
	Name  string // the file's, for messages
	Data  []byte
	Sheet string   // of a workbook; empty for the first that lists people
	Day   date.Day // from which its balances count
}

// Imported counts what came of a List.
type Imported struct {
	People, Balances int // added
	Known            int // left out, as already there
}

// NextMailing is the first day after all the issues that have gone out. A balance dated then is not charged for them.
// It is zero for a zine with no dated issue.
func NextMailing(zine *source.Zine) date.Day {
	for _, issue := range slices.Backward(zine.Issues) {
		if issue.Date == 0 {
			continue
		}
		if issue.Sealed {
			return issue.Date + 1
		}
		return issue.Date
	}
	return 0
}

// Import adds a list's people to the end of people.toml, and their balances to ledger.toml.
// Whoever is there already is left as they are. After a fault it writes nothing.
func Import(zine *source.Zine, list List, log *diag.Log) (Imported, error) {
	people, errPeople := textfile.Open(zine.Folder, source.PeopleFile)
	books, errBooks := textfile.Open(zine.Folder, source.LedgerFile)
	if err := errors.Join(errPeople, errBooks); err != nil {
		return Imported{}, err
	}
	var done Imported
	terms := zine.SubTerms()
	known := newDirectory(zine.People)
	rows := readList(list, log)
	for _, s := range readSubscribers(rows, terms, log) {
		if isNew := known.admit(&s, log); !isNew {
			done.Known++
			continue
		}
		done.People++
		people.AddBlock(personLines(people, s.Person))
		if s.balance > 0 {
			done.Balances++
			books.AddBlock(entryLines(books, s, terms.Unit, list.Day))
		}
	}
	switch {
	case log.Failed() || done.People == 0:
		return done, nil
	case done.Balances == 0:
		return done, textfile.SaveAll(zine.Folder, "the list", people)
	}
	return done, textfile.SaveAll(zine.Folder, "the list", people, books)
}

// personLines writes a person's table for people.toml.
func personLines(f *textfile.File, p person.Person) []string {
	key := string(p.ID)
	if conf.Key(key) != key {
		key = f.Quote(key)
	}
	lines := []string{"[" + key + "]"}
	add := func(key, value string) {
		if value != "" {
			lines = append(lines, key+" = "+f.Quote(value))
		}
	}
	add("name", p.Name)
	add("address", strings.Join(p.Address, "\n"))
	if len(p.Emails) > 1 {
		lines = append(lines, "email = "+quoteList(f, p.Emails))
	} else {
		add("email", p.Email())
	}
	add("phone", p.Phone)
	add("code", p.Code)
	add("rate", string(p.Rate))
	if len(p.Standby) > 0 {
		lines = append(lines, "standby = "+quoteList(f, p.Standby))
	}
	if p.Trade {
		lines = append(lines, "trade = true")
	}
	if p.Free {
		lines = append(lines, "free = true")
	}
	return lines
}

func quoteList[T ~string](f *textfile.File, texts []T) string {
	var quoted []string
	for _, text := range texts {
		quoted = append(quoted, f.Quote(string(text)))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

// entryLines writes the entry of ledger.toml that opens a subscriber's account.
func entryLines(f *textfile.File, s subscriber, unit ledger.Unit, day date.Day) []string {
	amount := fmt.Sprintf("credit = %q", unit.Plain(s.balance))
	if unit == ledger.Issues {
		amount = "issues = " + unit.Plain(s.balance)
	}
	return []string{
		"[[entry]]",
		"date = " + day.String(),
		"person = " + f.Quote(string(s.ID)),
		amount,
		`note = "brought forward"`,
	}
}
