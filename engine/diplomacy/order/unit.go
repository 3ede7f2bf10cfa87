package order

import (
	"strings"

	"jikai/engine/diplomacy/board"
)

// writtenUnit reads a unit: "A Par", "F(StP)sc", "the German army at Munich", or a province alone.
func (p *parser) writtenUnit() (WrittenUnit, bool) {
	start := p.pos
	u := p.unitDescription()
	if u.Kind != board.NoKind {
		p.acceptMark(dash, stop, colon, slash) // A-UKR, A. Par
		nameFollows := p.startsName(0) || p.is(opening) && p.startsName(1)
		if u.Nation == board.Nobody && !nameFollows {
			u.Nation, _ = p.nationality() // A (German) Mun
		}
	}
	bracket := false
	if p.pos > start {
		p.accept(wordAt, wordFrom)
		bracket = p.acceptMark(opening)
	}
	var ok bool
	u.Name, ok = p.name()
	if !ok && u.Kind != board.NoKind {
		u.Name, ok = p.unknownName()
	}
	if !ok { // what seemed a nationality may be a place: Eng
		p.pos = start
		name, ok := p.name()
		return WrittenUnit{Name: name}, ok
	}
	if bracket && p.acceptMark(closing) {
		p.coast(&u.Name)
	}
	if u.Kind == board.NoKind {
		u.Kind = p.trailingLetter()
	}
	p.trailingNation(&u)
	if p.tok().text == "." && p.followsAbbreviation() {
		p.pos++
	}
	return u, true
}

// trailingNation reads the bracket in "A Mun (German)".
func (p *parser) trailingNation(u *WrittenUnit) {
	if !p.is(opening) || p.peek(1).power == board.Nobody {
		return
	}
	start := p.pos
	p.pos++
	if power := p.power(); p.acceptMark(closing) {
		u.Nation = power
	} else {
		p.pos = start
	}
}

// trailingLetter reads a kind of unit that comes after its province: "the Paris army", "Par (A) - Bur".
func (p *parser) trailingLetter() board.UnitKind {
	t, next := p.tok(), p.peek(1)
	if t.shape == colon && p.letterAt(1) && p.atActionAfterLetter() { // "Paris: A to Burgundy"
		p.pos += 2
		return next.role.letter()
	}
	if p.atBracketedLetter() && !p.letterAt(3) && !p.peek(3).named {
		p.pos += 3
		return next.role.letter()
	}
	if !p.letterAt(0) || p.unitAt(0) || p.misspeltUnitAt(0) {
		return board.NoKind
	}
	moves := next.role == wordTo || next.shape == dash && next.Start > t.End
	if t.says("army", "fleet") || next.is(endOfLine, comma) || moves {
		p.pos++
		return t.role.letter()
	}
	return board.NoKind
}

// atActionAfterLetter reports whether "to" or a verb, and no province, comes after a colon and a unit's letter.
func (p *parser) atActionAfterLetter() bool {
	t := p.peek(2)
	return t.role == wordTo || t.role.isStandardVerb() && !p.unitAt(1)
}

// atBracketedLetter reports whether "(A)" or "(F)" is next.
func (p *parser) atBracketedLetter() bool {
	return p.is(opening) && p.letterAt(1) && p.peek(2).shape == closing
}

// followsAbbreviation reports whether the full stop here is within an order, as in "A Par. - Bur.".
func (p *parser) followsAbbreviation() bool {
	next := p.peek(1)
	return p.towardAt(1) || next.role.isStandardVerb() && !next.named
}

// unitDescription reads what goes before a unit's province: an article, a nationality and a letter.
func (p *parser) unitDescription() (u WrittenUnit) {
	switch {
	case p.atIndefiniteArticle(), p.at(wordThe):
		p.pos++
	case p.accept(wordMe):
		u.Nation = p.writer
	}
	if p.letterAt(1) {
		p.acceptText("new")
	}
	if power, ok := p.nationality(); ok {
		u.Nation = power
	}
	switch t := p.tok(); {
	case p.atBracketedLetter():
		u.Kind = p.peek(1).role.letter()
		p.pos += 3
	case t.role == wordArmy && p.peek(1).shape == slash && p.peek(2).role == wordFleet:
		u.Kind, u.Laden = board.Fleet, true
		p.pos += 3
	case t.text == "af" && p.variant.Special.ArmyFleets != nil:
		u.Kind, u.Laden = board.Fleet, true
		p.pos++
	case t.plays(wordUnit, wordArmy, wordFleet):
		u.Kind = t.role.letter()
		p.pos++
	case t.sense == &noSense && len(t.text) > 3 && p.startsName(1):
		for _, w := range [...]string{"army", "fleet"} {
			if t.text[0] == w[0] && slipOf(t.text, w) {
				u.Kind = p.sense(w).role.letter()
				p.pos++
			}
		}
	}
	return u
}

// atIndefiniteArticle tells the "a" of "a fleet", "a new F" and "a German unit" from an army's letter.
func (p *parser) atIndefiniteArticle() bool {
	if p.tok().text != "a" {
		return false
	}
	next := p.peek(1)
	switch {
	case next.text == "new" && p.letterAt(2), p.letterAt(1) && len(next.text) > 1:
		return true
	case next.power != board.Nobody:
		return p.peek(2).plays(wordArmy, wordFleet, wordUnit)
	}
	return false
}

// nationality reads "German", "Turkey's", "Rus" or "(F)" before a unit. A short form needs the
// unit's letter after it, since Eng is a sea too and F a fleet.
func (p *parser) nationality() (board.Power, bool) {
	start := p.pos
	bracket := p.acceptMark(opening)
	first := p.tok()
	power := p.power()
	if power == board.Nobody && p.atHyphenatedInitials() {
		power = p.sense(first.text + p.peek(2).text).power
		if power != board.Nobody {
			p.pos += 3
			first = p.tok()
		}
	}
	if power == board.Nobody {
		if !p.mayShortenPower(bracket) {
			return board.Nobody, p.backTo(start)
		}
		var ok bool
		power, ok = p.powerStarting(first.text)
		if !ok {
			return board.Nobody, p.backTo(start)
		}
		p.pos++
	}
	p.acceptText(".")
	if bracket && !p.acceptMark(closing) {
		return board.Nobody, p.backTo(start)
	}
	unmistakable := first.power != board.Nobody && !first.named
	if p.at(wordArmy, wordFleet, wordUnit) || unmistakable && p.tok().named {
		return power, true
	}
	return board.Nobody, p.backTo(start)
}

// atHyphenatedInitials reports whether two letters such as "A-H", for Austria-Hungary, are next.
func (p *parser) atHyphenatedInitials() bool {
	return p.peek(1).text == "-" && len(p.tok().text) == 1 && len(p.peek(2).text) == 1
}

// mayShortenPower reports whether the word here stands where a short form of a power's name could.
func (p *parser) mayShortenPower(bracket bool) bool {
	t := p.tok()
	if t.shape != word || t.named {
		return false
	}
	hasOtherUse := t.role != noRole && len(t.text) > 1
	beforeUnit := p.letterAt(1) || p.peek(1).text == "."
	return bracket || !hasOtherUse && beforeUnit
}

// power reads a power's name or adjective as the variant spells it.
func (p *parser) power() board.Power {
	known, end := p.phrase(p.pos, func(s *sense) bool { return s.power != board.Nobody })
	if known == nil {
		return board.Nobody
	}
	p.pos = end
	return known.power
}

// powerStarting finds the power that w shortens or misspells. It is Nobody if several fit.
func (p *parser) powerStarting(w string) (found board.Power, ok bool) {
	fits := func(name string) bool {
		name = strings.ToLower(name)
		return strings.HasPrefix(name, w) || len(w) > 4 && misspells(w, name)
	}
	for power := range p.variant.Powers() {
		if n := p.variant.Nation(power); fits(n.Name) || fits(n.Adjective) {
			if ok {
				return board.Nobody, true
			}
			found, ok = power, true
		}
	}
	return found, ok
}

// letterAt reports whether the token n ahead is A, F, army or fleet.
func (p *parser) letterAt(n int) bool { return p.peek(n).role.letter() != board.NoKind }

// unitAt reports whether a unit's letter and the start of a province are n tokens ahead.
func (p *parser) unitAt(n int) bool {
	if !p.letterAt(n) {
		return false
	}
	next := p.peek(n + 1)
	if next.shape == opening || next.role == wordAt {
		next = p.peek(n + 2)
	}
	return next.named || next.begins || next.shape == slash
}

// misspeltUnitAt is unitAt for a name that has to be guessed. Only capitals tell it from "a great game".
func (p *parser) misspeltUnitAt(n int) bool {
	if !p.letterAt(n) || !p.capitalised(p.peek(n).Span) {
		return false
	}
	name := p.peek(n + 1)
	if name.shape == opening {
		name = p.peek(n + 2)
	}
	unknownWord := name.shape == word && name.role == noRole && len(name.text) <= longestWord
	if !unknownWord || !p.capitalised(name.Span) {
		return false
	}
	matches, _ := p.guess([]string{name.text}, Misspelt)
	return matches != nil
}
