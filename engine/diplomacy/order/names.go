package order

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/diplomacy/board"
)

// name reads a province, with its coast if one is given.
func (p *parser) name() (Name, bool) {
	start := p.i
	if p.peek(1).shape == word {
		p.eat(wordThe)
	}
	n := Name{Coast: p.leadingCoast()}
	first := p.i
	if !p.is(word) || !p.province(&n) {
		return Name{}, p.back(start)
	}
	n.Span = p.spanFrom(first)
	p.coast(&n)
	return n, true
}

// leadingCoast reads the start of "north coast of Spain" or "South Spain".
func (p *parser) leadingCoast() board.Coast {
	t := p.tok()
	switch {
	case t.coast == board.NoCoast:
	case p.peek(1).role == wordCoast:
		p.i += 2
		p.eat(wordOf)
		return t.coast
	case len(t.text) > 1 && !p.startsName(0) && p.hasCoasts(p.peek(1).matches):
		p.i++
		return t.coast
	}
	return board.NoCoast
}

// province reads the longest run of words that names a province, exactly or by guess.
func (p *parser) province(n *Name) bool {
	start := p.i
	known, end := p.phrase(start, func(s *sense) bool { return s.named })
	if known == nil || p.nextWord(end-1, false) > 0 {
		if p.guessProvince(n, end) {
			return true
		}
	}
	if known == nil {
		return false
	}
	n.Matches, p.i = known.matches, end
	return true
}

// phrase returns the longest phrase of the lexicon at token i that is wanted, and where it ends.
func (p *parser) phrase(i int, wanted func(*sense) bool) (found *sense, end int) {
	end = i
	for text, s := p.toks[i].text, p.toks[i].sense; ; {
		if wanted(s) {
			found, end = s, i+1
		}
		if !s.begins {
			return found, end
		}
		if i = p.nextWord(i, true); i == 0 {
			return found, end
		}
		text += " " + p.toks[i].text
		s = p.sense(text)
	}
}

// nextWord returns the token that could carry on a name whose last word is at i, or 0. A name that
// is only guessed stops at the words of the grammar, and at a hyphen before another name.
func (p *parser) nextWord(i int, exact bool) int {
	last := &p.toks[i]
	i++
	t := &p.toks[i]
	if t.text == "." || t.text == "-" && (t.ruled || t.Start == last.End && t.End == p.toks[i+1].Start) {
		i++
		sentenceEnds := t.text == "." && len(last.text) > longestAbbreviation
		if !exact && (sentenceEnds || len(last.text) > 2 && p.toks[i].shape == word && p.nameAt(i)) {
			return 0
		}
		t = &p.toks[i]
	}
	switch {
	case t.shape != word && (t.shape != number || !exact), !exact && p.ifWords(i-p.i) > 1:
		return 0
	case t.role == noRole || t.role == wordOf || t.text == "at" && last.text == "n":
		return i
	case !exact && (t.role == wordHold || t.role == wordDisband):
	case len(t.text) == 1 && p.endsName(i+1, exact), len(t.text) > 1 && exact:
		return i
	}
	return 0
}

// endsName reports whether the lone letter before token i belongs to a name, as the S of "Ionian S"
// does. If a unit could follow, it is a verb or that unit's letter.
func (p *parser) endsName(i int, exact bool) bool {
	if p.toks[i].text == "." {
		i++
	}
	switch t := &p.toks[i]; t.shape {
	case word:
		return t.role == wordTo || t.role == wordOf || exact && t.role.isVerb() && !t.named || len(t.text) == 1 && p.toks[i+1].text == "." && !t.role.isVerb()
	case dash:
		return p.toks[i+1].role.letter() == board.NoKind
	}
	return p.toks[i].shape != opening && p.toks[i].shape != colon
}

// nameAt reports whether one of the variant's own names starts at token i.
func (p *parser) nameAt(i int) bool {
	known, _ := p.phrase(i, func(s *sense) bool { return s.named })
	return known != nil
}

// guessProvince reads a name that the variant does not list, if it runs past the token at beyond.
func (p *parser) guessProvince(n *Name, beyond int) bool {
	var words []string
	var ends []int
	for i := p.i; len(words) < longestPhrase && len(p.toks[i].text) <= longestWord; {
		words, ends = append(words, p.toks[i].text), append(ends, i+1)
		if i = p.nextWord(i, false); i == 0 {
			break
		}
	}
	loosest := Slip
	if p.i > 0 && p.toks[p.i-1].role == wordThe {
		loosest = Misspelt // nobody writes "the" before a code
	}
	for count := len(words); count > 0 && ends[count-1] > beyond; count-- {
		if count == 1 && !p.at(noRole) || words[count-1] == "of" {
			continue
		}
		if count == 1 && p.tok().power != board.Nobody {
			loosest = Shortened // Russia is no slip for Prussia
		}
		if known := p.sense(strings.Join(words[:count], "")); known.named { // St. P, or N.A.O.
			n.Matches = known.matches
		} else {
			n.Matches, n.Impassable = p.guess(words[:count], loosest)
		}
		if n.Unknown = n.Impassable; n.Given() {
			p.i = ends[count-1]
			return true
		}
	}
	return false
}

// coast reads "/nc", "(nc)", "nc", "n.c.", "(north coast)", "(n)" and the like.
func (p *parser) coast(n *Name) {
	start := p.i
	if next := p.peek(1); p.tok().text == "." && (next.shape != word || next.coast != board.NoCoast && len(next.text) == 2) {
		p.i++
	}
	bracket := p.mark(opening)
	if p.at(wordAt) && p.peek(3).role == wordCoast && p.peek(4).role != wordOf { // on the north coast
		p.i += 2
	}
	set := bracket || p.mark(slash)
	parted := !set && (p.mark(comma) || p.mark(dash))
	t := p.tok()
	if t.coast == board.NoCoast || parted && !p.hasCoasts(n.Matches) {
		p.i = start
		return
	}
	p.i++
	sure := len(t.text) == 2 || p.coastWord(len(t.text) == 1)
	closed := !bracket || p.mark(closing)
	if !sure {
		// "(S)" before a unit is a support, and "North" after a dash begins a sea.
		alone := !p.is(word) && !p.is(opening) || p.tok().role.isVerb() && !p.tok().named || p.at(wordTo)
		sure = p.hasCoasts(n.Matches) && alone && (set || t.role == noRole && !parted)
	}
	if !sure || !closed {
		p.i = start
		return
	}
	n.Coast = t.coast
}

func (p *parser) hasCoasts(matches []Match) bool {
	return slices.ContainsFunc(matches, func(m Match) bool { return p.variant.Space(m.Province).Coasts != nil })
}

// coastWord reads the "coast" of "north coast", or the "c." of "n.c.".
func (p *parser) coastWord(initial bool) bool {
	start := p.i
	dotted := initial && p.say(".", "/")
	if p.eat(wordCoast) {
		return true
	}
	if !initial || p.tok().text != "c" || !dotted && p.letterAt(1) {
		return p.back(start)
	}
	if p.i++; dotted {
		p.say(".")
	}
	return true
}

// destination reads where a unit is to go. A guess must not run on into chat, or "A Ruh - be
// careful" would march on Belgium.
func (p *parser) destination() (Name, bool) {
	start := p.i
	bracket := p.mark(opening)
	n, ok := p.name()
	if !ok || bracket && !p.mark(closing) || !n.exact() && !p.meantAsName(n) && p.is(word) && !p.followsDestination() {
		return Name{}, p.back(start)
	}
	if bracket {
		p.coast(&n)
	}
	return n, true
}

// meantAsName reports whether a guessed name is capitalised and too long for a chance likeness.
func (p *parser) meantAsName(n Name) bool {
	return len(n.Matches) > 0 && n.Matches[0].Fit < Slip && n.End-n.Start >= longName && p.capitalised(n.Span)
}

func (p *parser) capitalised(s Span) bool {
	first, _ := utf8.DecodeRuneInString(s.In(p.letter.Value))
	return unicode.IsUpper(first)
}

func (p *parser) followsDestination() bool {
	return p.endsOrder(0) || p.tok().named || wordTo <= p.tok().role && p.tok().role <= wordVia || p.at(wordBe) || p.at(wordDo) || p.at(wordMove)
}

// unknownName reads a word that stands where a province should, so that a void order can be printed
// as written. It leaves alone anything that could be a player's code or the start of a sentence.
func (p *parser) unknownName() (Name, bool) {
	start := p.i
	p.eat(wordThe)
	t := p.tok()
	typed := t.In(p.letter.Value)
	const shortestCode = 4
	wordlike := p.capitalised(t.Span) && typed != strings.ToUpper(typed) && strings.ContainsAny(t.text, "aeiouy")
	if t.shape != word || t.role != noRole || len(typed) > longestWord || len(typed) >= shortestCode && !wordlike {
		return Name{}, p.back(start)
	}
	p.i++
	if !p.endsOrder(0) && !p.is(dash) && !p.at(wordTo) && !p.at(wordMove) {
		return Name{}, p.back(start)
	}
	return Name{Span: t.Span, Unknown: true}, true
}
