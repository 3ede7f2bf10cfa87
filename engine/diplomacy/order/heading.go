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
	t, next := p.tok(), p.peek(1)
	season, topic := seasonWords[t.text], topicWords[t.text]
	if season == NoSeason && next.shape == number && len(next.text)%2 == 0 {
		season = seasonLetters[t.text]
	}
	switch {
	case season != NoSeason && (t.text != "win" || next.shape == number):
		h.Season = season
		h.seasons++
		p.pos++
		if p.peek(1).shape == number && (p.at(wordOf) || p.is(comma, stop)) {
			p.pos++
		}
		p.year(h)
		return true
	case topic != NoTopic:
		h.addTopic(topic)
	case t.text == "orders":
		h.orders = true
	default:
		return false
	}
	p.pos++
	return true
}

// addTopic notes a topic. Builds and removals together are adjustments; any other two cancel out.
func (h *headingScan) addTopic(topic Topic) {
	h.topics++
	switch {
	case h.topics == 1:
		h.Topic = topic
	case h.topics == 2 && topic >= OfBuilds && h.Topic >= OfBuilds:
		h.Topic = OfAdjustments
	default:
		h.Topic = NoTopic
	}
}

func (p *parser) year(h *headingScan) {
	t := p.tok()
	if t.shape != number || len(t.text) > 4 {
		return
	}
	year, _ := strconv.Atoi(t.text) // at most four digits
	h.Year = int16(year)
	p.pos++
	if topic, ok := topicLetters[p.tok().text]; ok && p.tok().Start == t.End {
		h.Topic = topic
		p.pos++
	}
}

// newHeading reads a heading that is nothing else: "Autumn 1901:", "Retreats", "France, S01 orders".
func (p *parser) newHeading() bool {
	const longestHeading = 16 // tokens
	start := p.pos
	var h headingScan
	for !p.is(endOfLine, colon) && !p.unitAt(0) && p.pos-start < longestHeading {
		if p.headingWord(&h) {
			continue
		}
		if words := p.provisoWords(); words > 0 && h.found() { // "Builds (if any):"
			p.pos += words
			continue
		}
		t := p.tok()
		if h.found() && (t.role == wordIf || t.role.isVerb()) {
			break
		}
		harmless := t.power == p.writer || t.plays(wordAnd, wordMe) || t.text == "for"
		if t.shape == word && !harmless {
			return p.backTo(start)
		}
		p.pos++
	}
	shortWithSeason := h.seasons > 0 && p.pos-start < longestHeading
	complete := p.acceptMark(colon) || p.is(endOfLine) || shortWithSeason
	if !h.found() || !complete {
		return p.backTo(start)
	}
	// "Winter 1901 build F Bre": the last word is the order's own verb.
	if p.unitAt(0) && p.previous().plays(wordBuild, wordRemove, wordDisband) {
		p.pos--
	}
	p.setHeading(h)
	return true
}

// setHeading puts the orders that follow under h. A heading of moves with no season keeps the last one's.
func (p *parser) setHeading(h headingScan) {
	next := h.heading()
	if h.seasons == 0 && h.topics > 0 && next.Topic != OfMoves {
		next.Season, next.Year = NoSeason, 0
	} else if h.seasons == 0 && (p.heading.Season == Spring || p.heading.Season == Fall) {
		next.Season, next.Year = p.heading.Season, p.heading.Year
	}
	p.heading = next
	p.headed = false
	p.headingInline = !p.is(endOfLine)
	p.lastUnit = WrittenUnit{}
	p.paragraph, p.remainder = Firm, Firm
	if !p.lineHasOrders() {
		p.closeFlatBlocks()
	}
}

// powerLabel reads a power's name before its orders. Another power's orders are only being quoted.
func (p *parser) powerLabel() bool {
	start := p.pos
	power := p.power()
	if power == board.Nobody {
		return false
	}
	ordersFollow := p.is(endOfLine, dash) || p.tok().role.isVerb()
	isLabel := p.acceptMark(colon) || power == p.writer && ordersFollow
	if !isLabel {
		return p.backTo(start)
	}
	p.certainty = Firm
	if power != p.writer {
		p.certainty = Quoted
	}
	if p.is(endOfLine) || power == p.writer {
		p.paragraph = p.certainty
		p.introducedAt = len(p.Statements)
	}
	return true
}

// topicLetters are topics only straight after a year, as in F1901M.
var topicLetters = map[string]Topic{"m": OfMoves, "r": OfRetreats, "a": OfAdjustments, "b": OfAdjustments}
