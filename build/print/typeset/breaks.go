package typeset

import (
	"math"
	"slices"

	"jikai/build/graphics/frame"
)

// Lines are chosen for the whole paragraph at once, as by Knuth and Plass. These are what faults cost.
const (
	perLine        = 10
	secondHyphen   = 20_000  // in a row
	hyphenAtTheEnd = 200_000 // the last line is only part of a word
	runt           = 6_000   // the last line is very short
	overfull       = 1 << 40
)

var jointCost = [...]int64{insideOrder: 400_000, insidePair: 20_000, atDash: 2_500, atSyllable: 12_000, anywhere: 40_000, atNewline: 0}

// mostPieces bounds the search for a line's start when pieces have no width.
const mostPieces = 400

// A measure is the room for a paragraph's lines.
type measure struct {
	left, width  frame.Length
	indent, hang frame.Length
}

// line returns where a line starts, and its width.
func (m measure) line(first bool) (x, width frame.Length) {
	inset := m.hang
	if first {
		inset = m.indent
	}
	inset = min(inset, m.width/3)
	return m.left + inset, m.width - inset
}

// breakLines returns the pieces of each line.
func (p *prose) breakLines(m measure) [][]piece {
	if len(p.pieces) == 0 {
		return nil
	}
	_, first := m.line(true)
	_, rest := m.line(false)
	if p.fitsOneLine(first) {
		return [][]piece{p.pieces}
	}
	pieces := p.divideLongWords(min(first, rest))
	// best[i] is the cheapest way to set pieces[:i], and where its last line starts.
	best := make([]way, len(pieces)+1)
	for end := 1; end <= len(pieces); end++ {
		if pieces[end-1].joint != glued {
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

type way struct {
	cost  int64
	start int
}

func (p *prose) fitsOneLine(width frame.Length) bool {
	last := len(p.pieces) - 1
	for _, piece := range p.pieces[:last] {
		if width -= piece.width + piece.space; width < 0 || piece.joint == atNewline {
			return false
		}
	}
	return p.pieces[last].width <= width
}

// bestLineTo tries each start for a line that ends with the last of pieces.
func (p *prose) bestLineTo(pieces []piece, best []way, first, rest frame.Length) way {
	last := pieces[len(pieces)-1]
	found := way{cost: math.MaxInt64}
	natural, spaces := p.hyphenAfter(last)-last.space, -last.space
	for start := len(pieces) - 1; start >= 0; start-- {
		natural += pieces[start].width + pieces[start].space
		spaces += pieces[start].space
		before, width := atNewline, first
		if start > 0 {
			before, width = pieces[start-1].joint, rest
		}
		if before == glued {
			continue
		}
		cost := p.lineCost(width-natural, spaces, before, last.joint)
		if last.joint == atNewline && before != atNewline && natural < 3*p.style.size {
			cost += runt
		}
		if total := best[start].cost + cost; total < found.cost && (cost < overfull || found.cost == math.MaxInt64) {
			found = way{total, start}
		}
		if before == atNewline || cost >= overfull || len(pieces)-start >= mostPieces {
			break
		}
	}
	return found
}

// lineCost prices a line that falls short of the measure by some length, or by a negative one overruns it.
func (p *prose) lineCost(short, spaces frame.Length, before, after joint) int64 {
	give := 3 * p.style.size // how far a line may fall short and still look well
	if p.style.align == justify {
		give = spaces*2/3 + p.style.size/4
	} else if p.style.breaking == asOrders {
		give *= 5
	}
	switch {
	case short < 0:
		if give, short = spaces/4, -short; p.style.align != justify || short > give {
			return overfull
		}
	case after == atNewline && p.style.align != center:
		short = 0
	}
	const loosest = 1500
	strain := min(int64(short)*100/int64(max(give, 1)), loosest) // a percentage
	badness := perLine + strain*strain*strain/10_000
	cost := badness*badness + jointCost[after]
	if before == atSyllable && after == atSyllable {
		cost += secondHyphen
	} else if before == atSyllable && after == atNewline {
		cost += hyphenAtTheEnd
	}
	return cost
}
