package subscribers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/person"
)

// A List is a spreadsheet of subscribers to bring in.
type List struct {
	Name string // the file's, for messages
	Data []byte
	Day  date.Day // from which its balances count
}

// Imported is what came of a List.
type Imported struct {
	People, Balances, Known int
}

// NextMailing is the first day from which a balance brought in is charged for no issue that has gone out.
// It is zero for a zine with no dated issue.
func NextMailing(zine *source.Zine) date.Day {
	for _, issue := range slices.Backward(zine.Issues) {
		if issue.Date != 0 && issue.Sealed {
			return issue.Date + 1
		} else if issue.Date != 0 {
			return issue.Date
		}
	}
	return 0
}

// Import adds a list's people to the end of people.toml, and their balances to ledger.toml.
// Whoever is there already is left as they are. After a fault it writes nothing.
func Import(zine *source.Zine, list List, log *diag.Log) (Imported, error) {
	people, errPeople := openTyped(zine.Folder, source.PeopleFile)
	books, errBooks := openTyped(zine.Folder, source.LedgerFile)
	if err := errors.Join(errPeople, errBooks); err != nil {
		return Imported{}, err
	}
	var done Imported
	terms, keys := zine.SubTerms(), newKeyring(zine.People)
	for _, s := range readSubscribers(readSheet(list.Name, list.Data, log), terms, log) {
		if !keys.admit(&s.Person, log) {
			done.Known++
			continue
		}
		done.People++
		people.addBlock(personLines(people, s.Person))
		if s.balance > 0 {
			done.Balances++
			books.addBlock(entryLines(books, s, terms.Unit, list.Day))
		}
	}
	switch {
	case log.Failed() || done.People == 0:
		return done, nil
	case done.Balances == 0:
		return done, saveAll(zine.Folder, people)
	}
	return done, saveAll(zine.Folder, people, books)
}

// A keyring gives each newcomer a key, and knows who is not new.
type keyring struct {
	keys  map[person.ID]bool
	named map[string][]*person.Person
}

func newKeyring(roll *person.Roll) keyring {
	k := keyring{map[person.ID]bool{}, map[string][]*person.Person{}}
	if !roll.Open() {
		for _, p := range roll.People() {
			k.add(p)
		}
	}
	return k
}

func (k keyring) add(p *person.Person) {
	k.keys[p.ID] = true
	k.named[person.Fold(p.Name)] = append(k.named[person.Fold(p.Name)], p)
}

// admit reports whether a person is new. In one list, two of a name at different addresses are two people.
func (k keyring) admit(p *person.Person, log *diag.Log) bool {
	for _, known := range k.named[person.Fold(p.Name)] {
		if known.At.File != p.At.File || slices.Equal(known.Address, p.Address) {
			log.Warnf(p.At, "%s is already listed, at %s, so this row is left out", p.Name, known.At)
			return false
		}
	}
	base := cmp.Or(p.ID, person.ID(doc.Slug(p.Name, "reader")))
	p.ID = base
	for n := len(k.named[person.Fold(p.Name)]) + 1; k.keys[p.ID]; n++ {
		p.ID = person.ID(fmt.Sprintf("%s-%d", base, max(n, 2)))
	}
	k.add(p)
	return true
}

func personLines(f *typedFile, p person.Person) []string {
	key := string(p.ID)
	if conf.Key(key) != key {
		key = f.quote(key)
	}
	lines := []string{"[" + key + "]"}
	for _, pair := range []struct{ key, value string }{
		{"name", p.Name}, {"address", strings.Join(p.Address, "\n")}, {"email", p.Email}, {"phone", p.Phone}, {"code", p.Code},
	} {
		if pair.value != "" {
			lines = append(lines, pair.key+" = "+f.quote(pair.value))
		}
	}
	if len(p.Standby) > 0 {
		lines = append(lines, "standby = "+strings.ReplaceAll(fmt.Sprintf("%q", p.Standby), " ", ", "))
	}
	if p.Trade {
		lines = append(lines, "trade = true")
	}
	if p.Free {
		lines = append(lines, "free = true")
	}
	return lines
}

func entryLines(f *typedFile, s subscriber, unit ledger.Unit, day date.Day) []string {
	amount := fmt.Sprintf("credit = %q", unit.Plain(s.balance))
	if unit == ledger.Issues {
		amount = "issues = " + unit.Plain(s.balance)
	}
	return []string{"[[entry]]", "date = " + day.String(), "person = " + f.quote(string(s.ID)), amount, `note = "brought forward"`}
}
