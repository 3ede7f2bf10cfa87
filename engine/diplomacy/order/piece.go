package order

import (
	"strings"

	"jikai/engine/diplomacy/board"
)

// piece reads a unit: "A Par", "F(StP)sc", "the German army at Munich", or a province alone.
func (p *parser) piece() (Piece, bool) {
	start := p.i
	u := p.describe()
	if u.Kind != board.NoKind {
		if p.is(dash) || p.is(stop) || p.is(colon) || p.is(slash) { // A-UKR, A. Par
			p.i++
		}
	}
	if u.Kind != board.NoKind && u.Nation == board.Nobody && !p.startsName(0) && (!p.is(opening) || !p.startsName(1)) {
		u.Nation, _ = p.nationality() // A (German) Mun
	}
	if p.i > start && !p.eat(wordAt) {
		p.eat(wordFrom)
	}
	bracket := p.i > start && p.mark(opening)
	var ok bool
	if u.Name, ok = p.name(); !ok && u.Kind != board.NoKind {
		u.Name, ok = p.unknownName()
	}
	if !ok {
		p.i = start
		u = Piece{}
		u.Name, ok = p.name() // what seemed a nationality may be a place: Eng
		return u, ok
	}
	if bracket && p.mark(closing) {
		p.coast(&u.Name)
	}
	if u.Kind == board.NoKind {
		u.Kind = p.trailingLetter()
	}
	if after := p.i; p.is(opening) && p.peek(1).power != board.Nobody { // A Mun (German)
		p.i++
		if power := p.power(); p.mark(closing) {
			u.Nation = power
		} else {
			p.i = after
		}
	}
	if p.tok().text == "." && p.followsAbbreviation() {
		p.i++
	}
	return u, true
}

// trailingLetter reads a kind of unit that comes after its province: "the Paris army", "Par (A) - Bur".
func (p *parser) trailingLetter() board.UnitKind {
	t, next := p.tok(), p.peek(1)
	switch {
	case t.shape == opening && p.letterAt(1) && p.peek(2).shape == closing && !p.letterAt(3) && !p.peek(3).named:
		p.i += 3
		return next.role.letter()
	case !p.letterAt(0) || p.unitAt(0) || p.misspeltUnitAt(0):
	case t.text == "army" || t.text == "fleet",
		next.shape == endOfLine || next.shape == comma || next.shape == dash && next.Start > t.End || next.role == wordTo:
		p.i++
		return t.role.letter()
	}
	return board.NoKind
}

// followsAbbreviation reports whether the full stop here is within an order, as in "A Par. - Bur.".
func (p *parser) followsAbbreviation() bool {
	next := p.peek(1)
	return next.shape == dash || next.role == wordTo || wordHold <= next.role && next.role <= wordOTB && !next.named
}

// describe reads what goes before a unit's province: an article, a nationality and a letter.
func (p *parser) describe() (u Piece) {
	if p.tok().text == "a" && p.peek(1).text == "new" && p.letterAt(2) ||
		p.tok().text == "a" && p.peek(1).role.letter() != board.NoKind && len(p.peek(1).text) > 1 ||
		p.tok().text == "a" && p.peek(1).power != board.Nobody && (p.letterAt(2) || p.peek(2).role == wordUnit) {
		p.i++
	} else if p.eat(wordThe) || p.eat(wordMe) {
		if p.toks[p.i-1].role == wordMe {
			u.Nation = p.writer
		}
	}
	if p.letterAt(1) {
		p.say("new")
	}
	if power, ok := p.nationality(); ok {
		u.Nation = power
	}
	if p.is(opening) && p.letterAt(1) && p.peek(2).shape == closing {
		u.Kind = p.peek(1).role.letter()
		p.i += 3
		return u
	}
	switch t := p.tok(); {
	case t.role == wordArmy && p.peek(1).shape == slash && p.peek(2).role == wordFleet:
		u.Kind, u.Laden = board.Fleet, true
		p.i += 3
	case t.text == "af" && p.variant.Special.ArmyFleets != nil:
		u.Kind, u.Laden = board.Fleet, true
		p.i++
	case t.role == wordUnit || t.role.letter() != board.NoKind:
		u.Kind = t.role.letter()
		p.i++
	case t.sense == &noSense && len(t.text) > 3 && p.startsName(1):
		for _, w := range [...]string{"army", "fleet"} {
			if t.text[0] == w[0] && p.take(slipOf(t.text, w)) {
				u.Kind = p.sense(w).role.letter()
			}
		}
	}
	return u
}

// nationality reads "German", "Turkey's", "Rus" or "(F)" before a unit. A short form needs the
// unit's letter after it, since Eng is a sea too and F a fleet.
func (p *parser) nationality() (board.Power, bool) {
	start := p.i
	bracket := p.mark(opening)
	first := p.tok()
	power := p.power()
	if power == board.Nobody && p.peek(1).text == "-" && len(first.text) == 1 && len(p.peek(2).text) == 1 { // A-H
		if power = p.sense(first.text + p.peek(2).text).power; power != board.Nobody {
			p.i += 3
			first = p.tok()
		}
	}
	if power == board.Nobody {
		if first.shape != word || first.named || !bracket && (first.role != noRole && len(first.text) > 1 || !p.letterAt(1) && p.peek(1).text != ".") {
			return board.Nobody, p.back(start)
		}
		var ok bool
		if power, ok = p.powerStarting(first.text); !ok {
			return board.Nobody, p.back(start)
		}
		p.i++
	}
	p.say(".")
	if bracket && !p.mark(closing) {
		return board.Nobody, p.back(start)
	}
	lettered := p.letterAt(0) || p.at(wordUnit)
	if !lettered && (first.power == board.Nobody || first.named || !p.tok().named) {
		return board.Nobody, p.back(start)
	}
	return power, true
}

// power reads a power's name or adjective as the variant spells it.
func (p *parser) power() board.Power {
	known, end := p.phrase(p.i, func(s *sense) bool { return s.power != board.Nobody })
	if known == nil {
		return board.Nobody
	}
	p.i = end
	return known.power
}

// powerStarting finds the power that w shortens or misspells. It is Nobody if several fit.
func (p *parser) powerStarting(w string) (found board.Power, ok bool) {
	for power := range p.variant.Powers() {
		n := p.variant.Nation(power)
		for _, name := range [...]string{n.Name, n.Adjective} {
			if name = strings.ToLower(name); strings.HasPrefix(name, w) || len(w) > 4 && misspells(w, name) {
				if ok {
					return board.Nobody, true
				}
				found, ok = power, true
				break
			}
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
	if n++; p.peek(n).shape == opening {
		n++
	}
	name := p.peek(n)
	if name.shape != word || name.role != noRole || len(name.text) > longestWord || !p.capitalised(name.Span) {
		return false
	}
	matches, _ := p.guess([]string{name.text}, Misspelt)
	return matches != nil
}
