package order

import (
	"strconv"

	"jikai/engine/diplomacy/board"
)

var seasonWords = map[string]Season{
	"spring": Spring, "spr": Spring, "summer": Summer, "fall": Fall, "autumn": Autumn, "aut": Autumn, "winter": Winter, "win": Winter,
}

// seasonLetters are seasons only before a year, as in S01 and F1901M.
var seasonLetters = map[string]Season{"s": Spring, "sp": Spring, "su": Summer, "f": Fall, "a": Autumn, "w": Winter}

var topicWords = map[string]Topic{
	"move": OfMoves, "moves": OfMoves, "movement": OfMoves, "movements": OfMoves,
	"retreat": OfRetreats, "retreats": OfRetreats,
	"build": OfBuilds, "builds": OfBuilds,
	"remove": OfRemovals, "removes": OfRemovals, "removal": OfRemovals, "removals": OfRemovals,
	"disband": OfRemovals, "disbands": OfRemovals,
	"adjustment": OfAdjustments, "adjustments": OfAdjustments,
}

// A headingScan gathers what some words say of a phase.
type headingScan struct {
	Heading
	seasons, topics int
	orders          bool // they include the word "orders"
}

func (h headingScan) found() bool { return h.seasons+h.topics > 0 || h.orders }

// heading gives what was found. Words that name several phases, as "Winter 1901/Spring 1902" does,
// leave the orders to sort themselves.
func (h headingScan) heading() Heading {
	if h.seasons > 1 {
		h.Season, h.Year = NoSeason, 0
	}
	if h.topics > 1 && h.Topic != OfAdjustments {
		h.Topic = NoTopic
	}
	return h.Heading
}

// headingWord reads one word of a heading into h.
func (p *parser) headingWord(h *headingScan) bool {
	t := p.tok()
	season, topic := seasonWords[t.text], topicWords[t.text]
	if next := p.peek(1); season == NoSeason && next.shape == number && len(next.text)%2 == 0 {
		season = seasonLetters[t.text]
	}
	switch {
	case season != NoSeason && (t.text != "win" || p.peek(1).shape == number):
		h.Season = season
		h.seasons++
		if p.i++; p.peek(1).shape == number && p.tok().shape != endOfLine && (p.at(wordOf) || p.is(comma) || p.is(stop)) {
			p.i++
		}
		p.year(h)
		return true
	case topic != NoTopic:
		if h.topics++; topic >= OfBuilds && h.Topic >= OfBuilds && h.topics == 2 {
			topic = OfAdjustments
		} else if h.topics > 1 {
			topic = NoTopic
		}
		h.Topic = topic
	case t.text == "orders":
		h.orders = true
	default:
		return false
	}
	return p.take(true)
}

func (p *parser) year(h *headingScan) {
	t := p.tok()
	if t.shape != number || len(t.text) > 4 {
		return
	}
	year, _ := strconv.Atoi(t.text)
	h.Year = int16(year)
	if p.i++; p.tok().Start == t.End {
		if topic, ok := map[string]Topic{"m": OfMoves, "r": OfRetreats, "a": OfAdjustments, "b": OfAdjustments}[p.tok().text]; ok {
			h.Topic = topic
			p.i++
		}
	}
}

// newHeading reads a heading that is nothing else: "Autumn 1901:", "Retreats", "France, S01 orders".
func (p *parser) newHeading() bool {
	const longestHeading = 16 // tokens
	start := p.i
	var h headingScan
	for !p.is(endOfLine) && !p.is(colon) && !p.unitAt(0) && p.i-start < longestHeading {
		if p.headingWord(&h) {
			continue
		}
		if h.found() && (p.at(wordIf) || p.tok().role.isVerb()) {
			break
		}
		t := p.tok()
		if t.shape == word && t.power != p.writer && t.role != wordAnd && t.role != wordMe && t.text != "for" {
			return p.back(start)
		}
		p.i++
	}
	if !h.found() || !p.mark(colon) && !p.is(endOfLine) && (h.seasons == 0 || p.i-start >= longestHeading) {
		return p.back(start)
	}
	// "Winter 1901 build F Bre": the last word is the order's own verb.
	if r := p.toks[p.i-1].role; p.unitAt(0) && (r == wordBuild || r == wordRemove || r == wordDisband) {
		p.i--
	}
	p.setHeading(h)
	return true
}

func (p *parser) setHeading(h headingScan) {
	next := h.heading()
	if h.seasons == 0 && h.topics > 0 && next.Topic != OfMoves {
		next.Season, next.Year = NoSeason, 0
	} else if h.seasons == 0 && (p.heading.Season == Spring || p.heading.Season == Fall) {
		next.Season, next.Year = p.heading.Season, p.heading.Year
	}
	p.heading, p.headed, p.subject, p.paragraph = next, false, Piece{}, Firm
	p.headingInline = !p.is(endOfLine)
	if p.lineStart == len(p.Statements) {
		p.closeFlatBlocks()
	}
}

// label reads a power's name before its orders. Another power's orders are only being quoted.
func (p *parser) label() bool {
	start := p.i
	power := p.power()
	if power == board.Nobody || !p.mark(colon) && (power != p.writer || !p.is(endOfLine) && !p.is(dash) && !p.tok().role.isVerb()) {
		return p.back(start)
	}
	p.footing = Firm
	if power != p.writer {
		p.footing = Quoted
	}
	if p.is(endOfLine) || power == p.writer {
		p.paragraph = p.footing
	}
	return true
}
