package order

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/diplomacy/board"
)

// name reads a province, with its coast if one is given.
func (p *parser) name() (Name, bool) {
	start := p.pos
	if p.peek(1).shape == word {
		p.accept(wordThe)
	}
	n := Name{Coast: p.leadingCoast()}
	first := p.pos
	if !p.is(word) || !p.province(&n) {
		return Name{}, p.backTo(start)
	}
	n.Span = p.spanFrom(first)
	p.coast(&n)
	return n, true
}

// province reads the longest run of words that names a province, exactly or by guess.
func (p *parser) province(n *Name) bool {
	known, end := p.phrase(p.pos, func(s *sense) bool { return s.named })
	mayBeLonger := known == nil || p.nextWord(end-1, false) > 0
	if mayBeLonger && p.guessProvince(n, end) {
		return true
	}
	if known == nil {
		return false
	}
	n.Matches = known.matches
	p.pos = end
	return true
}

// phrase returns the longest phrase of the lexicon at token i that is wanted, and where it ends.
func (p *parser) phrase(i int, wanted func(*sense) bool) (found *sense, end int) {
	end = i
	text, s := p.tokens[i].text, p.tokens[i].sense
	for {
		if wanted(s) {
			found, end = s, i+1
		}
		if !s.begins {
			return found, end
		}
		i = p.nextWord(i, true)
		if i == 0 {
			return found, end
		}
		text += " " + p.tokens[i].text
		s = p.sense(text)
	}
}

// nextWord returns the token that could carry on a name whose last word is at i, or 0. A name that
// is only guessed stops at the words of the grammar, and at a hyphen before another name.
func (p *parser) nextWord(i int, exact bool) int {
	last := &p.tokens[i]
	i++
	// Spaces round a dash do not part a name that the variant lists whole: "Mid - Atlantic".
	spacedHyphen := exact && p.tokens[i].shape == dash && len(p.tokens[i+1].text) > 2
	if spacedHyphen || p.joinsWords(i) {
		sentenceEnds := p.tokens[i].text == "." && len(last.text) > longestAbbreviation
		i++
		if !exact && sentenceEnds {
			return 0
		}
		mayBeAnotherName := len(last.text) > 2 && p.tokens[i].shape == word
		if !exact && mayBeAnotherName && p.nameAt(i) {
			return 0
		}
	}
	if !p.continuesName(last, i, exact) {
		return 0
	}
	return i
}

// joinsWords reports whether token i is a mark within a name, as in "St. Petersburg" and "Mid-Atlantic".
func (p *parser) joinsWords(i int) bool {
	t := &p.tokens[i]
	if t.text != "-" {
		return t.text == "."
	}
	return t.ruled || t.Start == p.tokens[i-1].End && t.End == p.tokens[i+1].Start
}

// continuesName reports whether token i may be the word after last in a name.
func (p *parser) continuesName(last *token, i int, exact bool) bool {
	t := &p.tokens[i]
	wordlike := t.shape == word || t.shape == number && exact
	switch {
	case !wordlike, !exact && p.ifWords(i-p.pos) > 1:
		return false
	case t.plays(noRole, wordOf), t.text == "at" && last.text == "n": // N At is the North Atlantic
		return true
	case !exact && t.plays(wordHold, wordDisband):
		return false
	case len(t.text) == 1:
		return p.endsName(i+1, exact)
	}
	return len(t.text) > 1 && exact
}

// endsName reports whether the lone letter before token i belongs to a name, as the S of "Ionian S"
// does. If a unit could follow, it is a verb or that unit's letter.
func (p *parser) endsName(i int, exact bool) bool {
	if p.tokens[i].text == "." {
		i++
	}
	t := &p.tokens[i]
	switch t.shape {
	case word:
		if t.role.isVerb() {
			return exact && !t.named
		}
		isInitial := len(t.text) == 1 && p.tokens[i+1].text == "."
		return t.plays(wordTo, wordOf) || isInitial
	case dash:
		return p.tokens[i+1].role.letter() == board.NoKind
	}
	return !t.is(opening, colon)
}

// nameAt reports whether one of the variant's own names starts at token i.
func (p *parser) nameAt(i int) bool {
	known, _ := p.phrase(i, func(s *sense) bool { return s.named })
	return known != nil
}

// guessProvince reads a name that the variant does not list, if it runs past the token at beyond.
// It tries the longest run of words first.
func (p *parser) guessProvince(n *Name, beyond int) bool {
	var words []string
	var ends []int
	for i := p.pos; len(words) < longestPhrase && len(p.tokens[i].text) <= longestWord; {
		words = append(words, p.tokens[i].text)
		ends = append(ends, i+1)
		i = p.nextWord(i, false)
		if i == 0 {
			break
		}
	}
	loosest := Slip
	if p.pos > 0 && p.previous().role == wordThe {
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
		n.Unknown = n.Impassable
		if n.Given() {
			p.pos = ends[count-1]
			return true
		}
	}
	return false
}

// destination reads where a unit is to go. A guess must not run on into chat, or "A Ruh - be
// careful" would march on Belgium.
func (p *parser) destination() (Name, bool) {
	start := p.pos
	bracket := p.acceptMark(opening)
	n, ok := p.name()
	if !ok || bracket && !p.acceptMark(closing) {
		return Name{}, p.backTo(start)
	}
	doubtful := !n.exact() && !p.meantAsName(n)
	if doubtful && p.is(word) && !p.followsDestination() {
		return Name{}, p.backTo(start)
	}
	if bracket {
		p.coast(&n)
	}
	return n, true
}

// meantAsName reports whether a guessed name is capitalised and too long for a chance likeness.
func (p *parser) meantAsName(n Name) bool {
	near := len(n.Matches) > 0 && n.Matches[0].Fit < Slip
	return near && n.End-n.Start >= longName && p.capitalised(n.Span)
}

func (p *parser) capitalised(s Span) bool {
	first, _ := utf8.DecodeRuneInString(s.In(p.Text.Value))
	return unicode.IsUpper(first)
}

// followsDestination reports whether the word here is one that may come after a destination.
func (p *parser) followsDestination() bool {
	t := p.tok()
	carriesOn := t.role.isPreposition() || t.plays(wordBe, wordDo, wordMove)
	return p.endsOrder(0) || t.named || carriesOn
}

// unknownName reads a word that stands where a province should, so that a void order can be printed
// as written. It leaves alone anything that could be a player's code or the start of a sentence.
func (p *parser) unknownName() (Name, bool) {
	start := p.pos
	p.accept(wordThe)
	t := p.tok()
	unknown := t.shape == word && t.role == noRole && !t.named
	if !unknown || !p.looksLikeName(t) {
		return Name{}, p.backTo(start)
	}
	p.pos++
	if !p.endsOrder(0) && !p.is(dash) && !p.at(wordTo, wordMove) {
		return Name{}, p.backTo(start)
	}
	return Name{Span: t.Span, Unknown: true}, true
}

// looksLikeName reports whether a word is too short to be a player's secret code, or is spelt like a place.
func (p *parser) looksLikeName(t *token) bool {
	const shortestCode = 4
	typed := t.In(p.Text.Value)
	if len(typed) < shortestCode {
		return true
	}
	titleCase := p.capitalised(t.Span) && typed != strings.ToUpper(typed)
	return titleCase && len(typed) <= longestWord && strings.ContainsAny(t.text, "aeiouy")
}
