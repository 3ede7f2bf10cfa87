package order

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"jikai/engine/diplomacy/board"
)

// A Lexicon holds the words of the grammar and one variant's names. It is never changed once made.
type Lexicon struct {
	variant   *board.Variant
	senses    map[string]*sense // a phrase's words are joined by spaces
	spellings []spelling
}

// A sense is all that a word or phrase can mean.
type sense struct {
	matches []Match
	role    role
	coast   board.Coast
	power   board.Power
	named   bool // it names a province
	begins  bool // a longer phrase begins with it
}

var (
	noSense   sense
	ampersand = sense{role: wordAnd}
)

// A spelling is one of a province's names, or with no province, an impassable land's.
type spelling struct {
	words    []string
	joined   string
	province board.Province
	fit      Fit
	code     bool
}

// recent holds the lexicons last made. It is bounded, since a preview reads its variants again at each save.
var recent struct {
	sync.Mutex
	lexicons [32]*Lexicon
	next     int
}

// LexiconOf returns the lexicon of a variant.
func LexiconOf(v *board.Variant) *Lexicon {
	recent.Lock()
	defer recent.Unlock()
	for _, x := range recent.lexicons {
		if x != nil && x.variant == v {
			return x
		}
	}
	x := newLexicon(v)
	recent.lexicons[recent.next] = x
	recent.next = (recent.next + 1) % len(recent.lexicons)
	return x
}

func newLexicon(v *board.Variant) *Lexicon {
	x := &Lexicon{variant: v, senses: map[string]*sense{}}
	for r, words := range vocabulary {
		for w := range strings.FieldsSeq(words) {
			x.define(w).role = role(r)
		}
	}
	for coast, words := range compass {
		for w := range strings.FieldsSeq(words) {
			x.define(w).coast = board.Coast(coast)
		}
	}
	for power := range v.Powers() {
		n := v.Nation(power)
		names := []string{n.Name, n.Name + "'s", n.Adjective, n.Adjective + "s"}
		for _, name := range append(names, n.Aliases...) {
			if words := wordsOf(name); len(strings.Join(words, "")) > 1 {
				x.define(words...).power = power
			}
		}
	}
	x.addProvinces()
	return x
}

func (x *Lexicon) addProvinces() {
	add := func(name string, s spelling) {
		s.words = wordsOf(name)
		if len(s.words) > 0 {
			s.joined = strings.Join(s.words, "")
			x.spellings = append(x.spellings, s)
		}
	}
	for p := range x.variant.Provinces() {
		s := x.variant.Space(p)
		add(s.Code, spelling{province: p, code: true})
		add(s.Name, spelling{province: p})
		if !strings.EqualFold(s.Abbreviation, s.Code) {
			add(s.Abbreviation, spelling{province: p, fit: Alias})
		}
		for _, alias := range s.Aliases {
			add(alias, spelling{province: p, fit: Alias})
		}
	}
	for _, s := range x.spellings {
		for _, meaning := range []*sense{x.define(s.words...), x.define(s.joined)} {
			meaning.named = true
			meaning.matches = withMatch(meaning.matches, Match{s.province, s.fit})
		}
	}
	x.addClashes()
	for _, name := range x.variant.Impassable {
		add(name, spelling{})
	}
}

// addClashes lets a short name also stand for the other provinces that it would abbreviate, in case
// only one of those is legal: Tyr for the Tyrrhenian Sea, or BAS for the Barents Sea.
func (x *Lexicon) addClashes() {
	for _, short := range x.spellings {
		if len(short.joined) > longestAbbreviation || short.isFullName() {
			continue
		}
		meaning := x.senses[short.joined]
		for _, full := range x.spellings {
			if full.isFullName() && short.shortens(full) {
				meaning.matches = withMatch(meaning.matches, Match{full.province, Shortened})
			}
		}
	}
}

func (s spelling) isFullName() bool { return s.fit == Exact && !s.code }

// shortens reports whether s is the start of a full name, or an alias made of the starts of its words.
func (s spelling) shortens(full spelling) bool {
	if full.joined[0] != s.joined[0] {
		return false
	}
	return strings.HasPrefix(full.joined, s.joined) || !s.code && abbreviates(s.joined, full.words)
}

// define returns a phrase's sense, which it adds if need be, and marks the shorter phrases that begin it.
func (x *Lexicon) define(words ...string) *sense {
	var s *sense
	for n := range words {
		if s != nil {
			s.begins = true
		}
		phrase := strings.Join(words[:n+1], " ")
		s = x.senses[phrase]
		if s == nil {
			s = new(sense)
			x.senses[phrase] = s
		}
	}
	return s
}

func (x *Lexicon) sense(phrase string) *sense {
	if s := x.senses[phrase]; s != nil {
		return s
	}
	return &noSense
}

// wordsOf splits a name as a letter would be split.
func wordsOf(name string) []string {
	var words []string
	for i := 0; i < len(name); {
		r, size := runeAt(name, i)
		end := i + size
		if unicode.IsLetter(r) {
			var w string
			end, w = scanWord(name, i)
			words = append(words, w)
		} else if shapeOf(r) == number {
			end = len(name) - len(strings.TrimLeft(name[i:], "0123456789"))
			words = append(words, name[i:end])
		}
		i = end
	}
	return words
}

// withMatch adds m to matches, which keep each province's best fit, the best first.
func withMatch(matches []Match, m Match) []Match {
	if i := slices.IndexFunc(matches, func(old Match) bool { return old.Province == m.Province }); i >= 0 {
		matches[i].Fit = min(matches[i].Fit, m.Fit)
	} else {
		matches = append(matches, m)
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Fit, b.Fit) })
	return matches
}
