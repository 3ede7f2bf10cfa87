package subscribers

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"jikai/build/document/doc"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A directory knows who is in people.toml, with those added so far, and which keys they have.
// Every question is one look-up, however many people share a name or a key's stem.
type directory struct {
	keys       map[person.ID]bool
	lastNumber map[person.ID]int           // that was put after a stem to make a key
	named      map[string][]*person.Person // by folded name
	first      map[trait]*person.Person    // who first had each
}

// A trait is something that two entries for one person would share.
type trait struct {
	kind  traitKind
	value string
}

// A traitKind is worded to follow "the same".
type traitKind string

const (
	sameEntry     traitKind = "name and address"
	sameName      traitKind = "name"
	sameEmail     traitKind = "e-mail address"
	sameHousehold traitKind = "surname and address"
)

func newDirectory(roll *person.Roll) directory {
	d := directory{
		keys:       map[person.ID]bool{},
		lastNumber: map[person.ID]int{},
		named:      map[string][]*person.Person{},
		first:      map[trait]*person.Person{},
	}
	if !roll.Open() {
		for _, p := range roll.People() {
			d.add(p, likenesses(p))
		}
	}
	return d
}

func (d directory) add(p *person.Person, likenesses []trait) {
	name := person.Fold(p.Name)
	d.keys[p.ID] = true
	d.named[name] = append(d.named[name], p)
	for _, t := range append(likenesses, identity(p)) {
		if d.first[t] == nil {
			d.first[t] = p
		}
	}
}

// admit gives a new person a key of their own and adds them. It returns false for one who is already listed.
// Within one list, two of a name at different addresses are two people.
func (d directory) admit(s *subscriber, log *diag.Log) bool {
	p := &s.Person
	namesakes := d.named[person.Fold(p.Name)]
	if namesakes != nil && namesakes[0].At.File != p.At.File {
		log.Add(alreadyListed(p, namesakes[0]))
		return false
	}
	if earlier := d.first[identity(p)]; earlier != nil {
		warning := alreadyListed(p, earlier)
		if s.balance > 0 {
			warning.Hint = "so is its balance; if that is a second payment, add it to " + source.LedgerFile
		}
		log.Add(warning)
		return false
	}
	traits := likenesses(p)
	if i := slices.IndexFunc(traits, func(t trait) bool { return d.first[t] != nil }); i >= 0 {
		other := d.first[traits[i]]
		log.Warnf(p.At, "%s may be entered twice: %s, at %s, has the same %s. Both are kept", p.Name, other.Name, other.At, traits[i].kind)
	}
	p.ID = d.freeKey(cmp.Or(p.ID, person.ID(doc.Slug(p.Name, "reader"))), len(namesakes))
	d.add(p, traits)
	return true
}

func alreadyListed(p, earlier *person.Person) diag.Message {
	text := fmt.Sprintf("%s is already listed, at %s, so this row is left out", p.Name, earlier.At)
	return diag.Message{Severity: diag.Warning, At: p.At, Text: text}
}

// freeKey gives the stem, or else the stem with a number after it.
func (d directory) freeKey(stem person.ID, namesakes int) person.ID {
	key := stem
	for n := max(namesakes, d.lastNumber[stem], 1) + 1; d.keys[key]; n++ {
		key = person.ID(fmt.Sprintf("%s-%d", stem, n))
		d.lastNumber[stem] = n
	}
	return key
}

// identity is shared by two entries that are surely for one person.
func identity(p *person.Person) trait {
	where := cmp.Or(strings.Join(plainWords(p.Address...), " "), strings.ToLower(p.Email()))
	return trait{sameEntry, person.Fold(p.Name) + "\n" + where}
}

// likenesses are shared by two entries that may be.
func likenesses(p *person.Person) (traits []trait) {
	for _, email := range p.Emails {
		if strings.Contains(email, "@") { // and not "none"
			traits = append(traits, trait{sameEmail, strings.ToLower(email)})
		}
	}
	words := plainWords(p.Name)
	if len(words) == 0 {
		return traits
	}
	// "Reed, Al" and "Al J. Reed" have the same name.
	var name []string
	for i, word := range words {
		if isMiddle := 0 < i && i < len(words)-1; !isMiddle || utf8.RuneCountInString(word) > 1 {
			name = append(name, word)
		}
	}
	slices.Sort(name)
	traits = append(traits, trait{sameName, strings.Join(name, " ")})
	if address := strings.Join(plainWords(p.Address...), " "); strings.ContainsFunc(address, unicode.IsDigit) { // and not just a town
		traits = append(traits, trait{sameHousehold, words[len(words)-1] + "\n" + address})
	}
	return traits
}

// plainWords leaves out letter case, punctuation and the accents of Latin letters.
// In other scripts a mark makes another letter, and nobody types a name without it.
func plainWords(lines ...string) []string {
	var afterLatin bool
	return strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsLetter(r), unicode.IsDigit(r):
			afterLatin = unicode.Is(unicode.Latin, r)
			return unicode.ToLower(r)
		case unicode.IsMark(r) && !afterLatin:
			return r
		case unicode.IsMark(r), r == '\'', r == '’':
			return -1
		}
		return ' '
	}, norm.NFD.String(strings.Join(lines, " "))))
}
