package letter

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Old text shows itself in two ways. A mail program may put ">" before each line of it, and then the
// writer's own words may be anywhere between. Or it may only put a marker above it (markers.go), and
// then it runs to the end of the letter, unless something shows that it stops sooner.

// markOldText finds the letter's own header, and the text of other letters.
func (b Body) markOldText() {
	start := b.nextFilled(0)
	if length := b.ownHeaderAt(start); length > 0 {
		b[start : start+length].mark(Header)
		start += length
	}
	for i := start; i < len(b); {
		end := b.endOfOldText(start, i)
		b[i:end].mark(Old)
		i = max(end, i+1)
	}
}

// endOfOldText returns where the old text that starts on line i ends, which is i if none starts there.
// The letter itself starts on line top.
func (b Body) endOfOldText(top, i int) int {
	if b[i].Blank() {
		return i
	}
	if b.isQuoted(i) {
		return b.endOfQuotes(i)
	}
	m := b.markerAt(i)
	if m.lines == 0 {
		return i
	}
	first := b.nextFilled(i + m.lines)
	switch {
	case first == len(b):
		return first
	case b.isQuoted(first):
		return b.endOfQuotes(first)
	case b.isSetOff(first, i):
		return b.endOfSetOff(first, i)
	case m.typed:
		return b.nextBlank(first)
	}
	if end := slices.IndexFunc(b[first:], func(l Line) bool { return closesOldText(l.Text) }); end >= 0 {
		return first + end + 1
	}
	if b[top:i].leavesReplyForBelow() {
		return b.startOfReply(first)
	}
	return len(b)
}

// isQuoted reports whether line i has the ">" of a quoted line.
func (b Body) isQuoted(i int) bool {
	text := b.trimmed(i)
	if !strings.HasPrefix(text, ">") {
		return false
	}
	// A mailbox file puts ">" before a line of the writer's own that starts with "From ".
	escapedFrom := strings.HasPrefix(text, ">From ") && !strings.HasPrefix(b.trimmed(i+1), ">")
	// In "A Par -" and "> Bur", an arrow was broken in two.
	brokenArrow := i > 0 && b[i-1].Part == New && endsInHalfArrow(b.trimmed(i-1))
	return !escapedFrom && !brokenArrow
}

func endsInHalfArrow(text string) bool {
	return strings.HasSuffix(text, "-") && !strings.HasSuffix(text, "--") && strings.ContainsFunc(text, unicode.IsLetter)
}

// endOfQuotes returns the end of the run of quoted lines that starts on line i.
func (b Body) endOfQuotes(i int) int {
	for i++; i < len(b); i++ {
		if !strings.HasPrefix(b.trimmed(i), ">") && !b.isTailOfQuote(i) {
			break
		}
	}
	return i
}

// isTailOfQuote reports whether line i is the last few words of the quoted line above, which grew too
// long when it was quoted, and was wrapped again with no ">" for the rest.
func (b Body) isTailOfQuote(i int) bool {
	const longestTail = 3 // words
	above, tail := b.trimmed(i-1), strings.Fields(b[i].Text)
	if len(tail) == 0 || len(tail) > longestTail {
		return false
	}
	aboveWasFull := strings.HasPrefix(above, ">") && len(above)+1+len(tail[0]) > 70 && len(above) <= widestWrap
	if !aboveWasFull || strings.ContainsAny(above[len(above)-1:], ".?!") {
		return false
	}
	first, _ := utf8.DecodeRuneInString(tail[0])
	return strings.HasPrefix(b.trimmed(i+1), ">") || len(tail) == 1 && unicode.IsLower(first)
}

// isSetOff reports whether line i is indented further than a marker, or has a bar before it.
// Some programs quote so, and text copied from a mail window may keep its indent.
func (b Body) isSetOff(i, marker int) bool {
	return indentOf(b[i].Text) >= indentOf(b[marker].Text)+2 || strings.HasPrefix(b.trimmed(i), "| ")
}

func (b Body) endOfSetOff(i, marker int) int {
	for ; i < len(b); i++ {
		isEmpty := b[i].Blank() || b.trimmed(i) == "|"
		if !isEmpty && !b.isSetOff(i, marker) {
			break
		}
	}
	return i
}

func indentOf(text string) int {
	margin := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	return len(margin) + 3*strings.Count(margin, "\t")
}
