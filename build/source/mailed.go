package source

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/build/parallel"
	"jikai/engine/base/conf"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// Mailed is the private half of a published issue, in content/mailed.
type Mailed struct {
	Charges ledger.Record
	// Cast says, for each game, who was behind each role that the issue printed.
	// The seal has only names, and names change. A game with no roles has an empty Cast, except in the
	// records of releases that shelved nothing.
	Cast map[string]person.Cast
	// Names has those who are new or renamed since the last record.
	Names person.Names
	Turns []string // the games that had a turn file
	// Reader is the letter.Edition that read those files, and Digests has the digest of each, by game.
	// Together they tell an edited file from a changed reader. The first release recorded neither.
	Reader  int
	Digests map[string]string
	// Codes has the player codes that proved this issue's calls, so that they still do if people.toml forgets them.
	Codes map[person.ID]string
	// Shelved has the games that are newly found to be over, or whose files have changed since they were.
	Shelved map[string]Shelving

	castKeys map[person.ID]string // the key that the file has for each person in Cast, who may have another today
}

// mentions reports whether a game had a part in the issue.
func (m *Mailed) mentions(game string) bool {
	_, reported := m.Cast[game]
	return reported || slices.Contains(m.Turns, game)
}

// Record starts the record of an issue that is being published, with what the sources alone can tell.
func (z *Zine) Record(issue *Issue) *Mailed {
	recorded := person.Names{}
	for _, earlier := range z.Issues {
		if earlier.Number < issue.Number && earlier.Mailed != nil {
			maps.Copy(recorded, earlier.Mailed.Names)
		}
	}
	m := &Mailed{Names: z.People.Names(), Codes: map[person.ID]string{}, Shelved: map[string]Shelving{}}
	m.Reader = letter.Edition
	m.Digests = map[string]string{}
	maps.DeleteFunc(m.Names, func(id person.ID, names []string) bool { return slices.Equal(names, recorded[id]) })
	for _, p := range z.People.People() {
		if slices.Contains(issue.phoned, person.Fold(p.Code)) {
			m.Codes[p.ID] = p.Code
		}
	}
	for _, g := range z.Games {
		if g.HasTurn(issue.Number) {
			m.Turns = append(m.Turns, g.ID)
			m.Digests[g.ID] = g.Turns[issue.Number].Digest
		}
	}
	return m
}

// mailedLists are the keys that list who was mailed.
var mailedLists = []ledger.Basis{ledger.Sub, ledger.Trade, ledger.Free}

func (l *loader) mailed() {
	files := l.numbered(l.Folder.List(MailedDir, l.log), false)
	var issues []*Issue
	var tables []*conf.Table
	for i, t := range l.parseAll(entriesOf(files)) {
		issue := l.Issue(files[i].number)
		if issue == nil || !issue.Sealed {
			l.recordWithoutSeal(files[i])
			continue
		}
		issue.Mailed = &Mailed{Names: person.Names{}, Turns: t.Get("turns").Strings(), Cast: map[string]person.Cast{}}
		for _, e := range t.Get("names").Table().Entries() {
			issue.Mailed.Names[person.ID(person.Fold(e.Key.Value))] = e.Strings()
		}
		l.People.Remember(issue.Mailed.Names)
		issues, tables = append(issues, issue), append(tables, t)
	}
	for i, t := range tables { // now that every name is known
		for _, e := range t.Get("codes").Table().Entries() {
			l.People.RememberCode(l.recorded(e.Key.Value), issues[i].Number, e.String())
		}
	}
	parallel.Each(len(tables), func(i int) { l.readMailed(issues[i], tables[i]) })
}

// recorded reads a key in a record. It is no fault if that person has since left people.toml.
func (l *loader) recorded(key string) person.ID { return l.People.Today(person.ID(person.Fold(key))) }

// readMailed reads the part of a record that tells the roll nothing, so that several can be read at once.
func (l *loader) readMailed(issue *Issue, t *conf.Table) {
	m := issue.Mailed
	issue.digests.record = t.Digest()
	m.Charges = l.charges(t)
	m.Shelved = l.readShelvings(t)
	m.Reader = t.Get("reader").Int()
	m.Digests = map[string]string{}
	for _, e := range t.Get("digests").Table().Entries() {
		m.Digests[e.Key.Value] = e.String()
	}
	m.castKeys = map[person.ID]string{}
	for _, game := range t.Get("cast").Tables() {
		cast := person.Cast{}
		for _, role := range game.Get("roles").Table().Entries() {
			id := l.recorded(role.String())
			cast[person.Role(role.Key.Value)] = id
			m.castKeys[id] = role.String()
		}
		m.Cast[game.Need("game").String()] = cast
	}
	t.Done()
}

func (l *loader) charges(t *conf.Table) ledger.Record {
	r := ledger.Record{At: t.At(), Unit: conf.OneOf(t.Get("count_in"), ledger.Money, ledger.Money, ledger.Issues), Price: t.Need("price").Money()}
	index := map[person.ID]int{}
	copyOf := func(key string) *ledger.Copy {
		id := l.recorded(key)
		if _, ok := index[id]; !ok {
			index[id] = len(r.Copies)
			r.Copies = append(r.Copies, ledger.Copy{Person: id})
		}
		return &r.Copies[index[id]]
	}
	for _, basis := range mailedLists {
		for _, key := range t.Get(string(basis)).List() {
			c := copyOf(key.String())
			if c.Basis != "" {
				key.Errorf("%q is listed twice", key.String())
			}
			c.Basis = basis
			if basis == ledger.Sub {
				c.Charged = r.Unit.Cost(r.Price)
			}
		}
	}
	for _, e := range t.Get("charged").Table().Entries() {
		c := copyOf(e.Key.Value)
		if c.Basis != ledger.Sub {
			e.Errorf("%q is not listed under sub, and so cannot have been charged", e.Key.Value)
		}
		c.Charged = recordedAmount(e.Value, r.Unit)
	}
	for _, e := range t.Get("earned").Table().Entries() {
		copyOf(e.Key.Value).Earned = recordedAmount(e.Value, r.Unit)
	}
	return r
}

func recordedAmount(v conf.Value, unit ledger.Unit) ledger.Amount {
	if unit == ledger.Issues {
		return ledger.Amount(v.IntIn(0, maxIssuesPaid))
	}
	return ledger.Amount(v.Money())
}

// TOML writes the file that publishing leaves in content/mailed.
func (m Mailed) TOML() []byte {
	var out bytes.Buffer
	out.WriteString("# Private. Written by jikai publish: who was mailed this issue, and at what price.\n")
	fmt.Fprintf(&out, "price = %q\ncount_in = %q\n", m.Charges.Price, m.Charges.Unit)
	for _, basis := range mailedLists {
		fmt.Fprintf(&out, "%s = [", basis)
		for _, c := range m.Charges.Copies {
			if c.Basis == basis {
				fmt.Fprintf(&out, "\n  %s,", conf.Quote(string(c.Person)))
			}
		}
		out.WriteString("\n]\n")
	}
	fmt.Fprintf(&out, "turns = %s\n", quoted(m.Turns))
	fmt.Fprintf(&out, "reader = %d\n", m.Reader)
	if len(m.Digests) > 0 {
		out.WriteString("\n# The SHA-256 of each turn file, as it was published.\n[digests]\n")
	}
	for _, game := range slices.Sorted(maps.Keys(m.Digests)) {
		fmt.Fprintf(&out, "%s = %s\n", conf.Key(game), conf.Quote(m.Digests[game]))
	}
	if len(m.Names) > 0 {
		out.WriteString("\n# The names that people have gone by, for those who are new or renamed.\n[names]\n")
	}
	for _, id := range slices.Sorted(maps.Keys(m.Names)) {
		fmt.Fprintf(&out, "%s = %s\n", conf.Key(string(id)), quoted(m.Names[id]))
	}
	if len(m.Codes) > 0 {
		out.WriteString("\n# The codes that proved this issue's phone calls.\n[codes]\n")
	}
	for _, id := range slices.Sorted(maps.Keys(m.Codes)) {
		fmt.Fprintf(&out, "%s = %s\n", conf.Key(string(id)), conf.Quote(m.Codes[id]))
	}
	heading := "\n# Those whose rate was not the price above.\n[charged]\n"
	for _, c := range m.Charges.Copies {
		if c.Basis == ledger.Sub && c.Charged != m.Charges.Unit.Cost(m.Charges.Price) {
			fmt.Fprintf(&out, "%s%s = %q\n", heading, conf.Key(string(c.Person)), m.Charges.Unit.Plain(c.Charged))
			heading = ""
		}
	}
	heading = "\n# Standbys' free issues.\n[earned]\n"
	for _, c := range m.Charges.Copies {
		if c.Earned > 0 {
			fmt.Fprintf(&out, "%s%s = %q\n", heading, conf.Key(string(c.Person)), m.Charges.Unit.Plain(c.Earned))
			heading = ""
		}
	}
	for _, game := range slices.Sorted(maps.Keys(m.Cast)) {
		fmt.Fprintf(&out, "\n[[cast]]\ngame = %s\n[cast.roles]\n", conf.Quote(game))
		for _, role := range slices.Sorted(maps.Keys(m.Cast[game])) {
			fmt.Fprintf(&out, "%s = %s\n", conf.Key(string(role)), conf.Quote(string(m.Cast[game][role])))
		}
	}
	writeShelvings(&out, m.Shelved)
	return out.Bytes()
}

func quoted(words []string) string {
	list := make([]string, len(words))
	for i, w := range words {
		list[i] = conf.Quote(w)
	}
	return "[" + strings.Join(list, ", ") + "]"
}
