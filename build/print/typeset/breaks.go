package typeset

// Lines are chosen for a whole paragraph at once, as by Knuth and Plass, since filling each line
// in turn can leave a later one very loose. Every line that could be made has a cost, which grows
// with how far its spaces must stretch and with how poor a place it ends at. For each place where
// a line could end, we keep the cheapest way to get there. The cheapest way to the last place is
// the answer, and is read off backwards.

import (
	"math"
	"slices"

	"jikai/build/graphics/frame"
)

// What the faults of a line cost.
const (
	lineCost         = 10      // of any line, so that fewer are preferred
	secondHyphenCost = 20_000  // two lines in a row end in a hyphen
	lastHyphenCost   = 200_000 // the last line is only part of a word
	shortEndingCost  = 6_000   // the last line is very short
	overfullCost     = 1 << 40 // the line does not fit
)

// breakCost is the cost of ending a line at each kind of place.
var breakCost = [...]int64{
	atSpace:     0,
	insideOrder: 400_000,
	insidePair:  20_000,
	atDash:      2_500,
	atSyllable:  12_000,
	anywhere:    40_000,
	atNewline:   0,
}

// mostPieces bounds the search for a line's start when pieces have no width.
const mostPieces = 400

// A lineRoom is the room for a paragraph's lines.
type lineRoom struct {
	left, width frame.Length
	indent      frame.Length // of the first line
	hang        frame.Length // the indent of the others
}

// line returns where a line starts, and its width.
func (room lineRoom) line(isFirst bool) (x, width frame.Length) {
	indent := room.hang
	if isFirst {
		indent = room.indent
	}
	indent = min(indent, room.width/3)
	return room.left + indent, room.width - indent
}

// breakLines returns the pieces of each line.
func (p *measuredText) breakLines(room lineRoom) [][]piece {
	if len(p.pieces) == 0 {
		return nil
	}
	_, first := room.line(true)
	_, rest := room.line(false)
	if p.fitsOneLine(first) {
		return [][]piece{p.pieces}
	}
	pieces := p.divideLongWords(min(first, rest))
	// best[i] is the cheapest way to set pieces[:i].
	best := make([]choice, len(pieces)+1)
	for end := 1; end <= len(pieces); end++ {
		if pieces[end-1].after != noBreak {
			best[end] = p.bestLineTo(pieces[:end], best, first, rest)
		}
	}
	var lines [][]piece
	for end := len(pieces); end > 0; end = best[end].start {
		lines = append(lines, pieces[best[end].start:end])
	}
	slices.Reverse(lines)
	return lines
}

// A choice is a way to set a paragraph as far as some piece.
type choice struct {
	cost  int64 // of all its lines
	start int   // the first piece of its last line
}

func (p *measuredText) fitsOneLine(width frame.Length) bool {
	last := len(p.pieces) - 1
	for _, piece := range p.pieces[:last] {
		width -= piece.width + piece.space
		if width < 0 || piece.after == atNewline {
			return false
		}
	}
	return p.pieces[last].width <= width
}

// bestLineTo tries each start for a line that ends with the last of pieces, from the nearest back.
// The paragraph's first line has the width first, and the others have the width rest.
func (p *measuredText) bestLineTo(pieces []piece, best []choice, first, rest frame.Length) choice {
	const none = math.MaxInt64
	last := lastOf(pieces)
	found := choice{cost: none}
	natural := p.hyphenAfter(last) - last.space // the line's width with no space stretched
	spaces := -last.space                       // the part of that which is spaces
	for start := len(pieces) - 1; start >= 0; start-- {
		natural += pieces[start].width + pieces[start].space
		spaces += pieces[start].space
		before, width := atNewline, first
		if start > 0 {
			before, width = pieces[start-1].after, rest
		}
		if before == noBreak {
			continue
		}
		cost := p.costOfLine(width-natural, spaces, before, last.after)
		endsParagraph := last.after == atNewline && before != atNewline
		if endsParagraph && natural < 3*p.style.size {
			cost += shortEndingCost
		}
		// A line that does not fit is taken only if there is no other.
		fits := cost < overfullCost
		total := best[start].cost + cost
		if total < found.cost && (fits || found.cost == none) {
			found = choice{cost: total, start: start}
		}
		if before == atNewline || !fits || len(pieces)-start >= mostPieces {
			break
		}
	}
	return found
}

// costOfLine prices a line that falls short of its room by some length, which is negative if it runs over.
// It has spaces of a total width, and lies between two kinds of break.
func (p *measuredText) costOfLine(short, spaces frame.Length, before, after breakKind) int64 {
	tolerance := 3 * p.style.size // how far a line may be from its room and still look well
	if p.style.align == justify {
		tolerance = spaces*2/3 + p.style.size/4
	} else if p.style.breaking == asOrders {
		tolerance *= 5
	}
	misfit := short
	switch {
	case short < 0:
		// Only justified text may be squeezed, by a quarter of its spaces.
		misfit = -short
		tolerance = spaces / 4
		if p.style.align != justify || misfit > tolerance {
			return overfullCost
		}
	case after == atNewline && p.style.align != center:
		misfit = 0 // a last line is meant to be short
	}
	const greatestStrain = 1500
	strain := min(int64(misfit)*100/int64(max(tolerance, 1)), greatestStrain) // a percentage
	badness := lineCost + strain*strain*strain/10_000
	cost := badness*badness + breakCost[after]
	if before == atSyllable && after == atSyllable {
		cost += secondHyphenCost
	} else if before == atSyllable && after == atNewline {
		cost += lastHyphenCost
	}
	return cost
}
