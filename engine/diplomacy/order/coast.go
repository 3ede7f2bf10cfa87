package order

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

// leadingCoast reads the start of "north coast of Spain" or "South Spain".
func (p *parser) leadingCoast() board.Coast {
	t := p.tok()
	setOff := len(t.text) > 1 || t.End == p.peek(1).Start // a lone S is a verb, unless it is the S of "SSpa"
	switch {
	case t.coast == board.NoCoast:
	case p.peek(1).role == wordCoast:
		p.pos += 2
		p.accept(wordOf)
		return t.coast
	case setOff && !p.startsName(0) && p.hasCoasts(p.peek(1).matches):
		p.pos++
		return t.coast
	}
	return board.NoCoast
}

// coast reads "/nc", "(nc)", "nc", "n.c.", "(north coast)", "(n)" and the like.
func (p *parser) coast(n *Name) {
	start := p.pos
	next := p.peek(1)
	shortCoast := next.coast != board.NoCoast && len(next.text) == 2
	if next.shape != word || shortCoast {
		p.acceptText(".")
	}
	bracket := p.acceptMark(opening)
	if p.at(wordAt) && p.peek(3).role == wordCoast && p.peek(4).role != wordOf { // on the north coast
		p.pos += 2
	}
	attached := bracket || p.acceptMark(slash)
	parted := !attached && p.acceptMark(comma, dash)
	t := p.tok()
	if t.coast == board.NoCoast || parted && !p.hasCoasts(n.Matches) {
		p.pos = start
		return
	}
	p.pos++
	sure := len(t.text) == 2 || p.coastWord(len(t.text) == 1)
	closed := !bracket || p.acceptMark(closing)
	if !sure {
		// "(S)" before a unit is a support, and "North" after a dash begins a sea.
		alone := !p.is(word, opening) || p.tok().isPlainVerb() || p.at(wordTo)
		hasOtherUse := t.role != noRole || t.named
		belongs := attached || !hasOtherUse && !parted
		sure = p.hasCoasts(n.Matches) && alone && belongs
	}
	if !sure || !closed {
		p.pos = start
		return
	}
	n.Coast = t.coast
}

func (x *Lexicon) hasCoasts(matches []Match) bool {
	return slices.ContainsFunc(matches, func(m Match) bool { return x.variant.Space(m.Province).Coasts != nil })
}

// coastWord reads the "coast" of "north coast", or the "c." of "n.c.".
func (p *parser) coastWord(initial bool) bool {
	start := p.pos
	dotted := initial && p.acceptText(".", "/")
	if p.accept(wordCoast) {
		return true
	}
	convoys := !dotted && p.letterAt(1)
	if !initial || convoys || !p.acceptText("c") {
		return p.backTo(start)
	}
	if dotted {
		p.acceptText(".")
	}
	return true
}
