package plaintext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/build/document/doc"
	"jikai/engine/base/lazy"
)

// The widths of lines, in characters.
const (
	narrowestWrap = 30  // of a column of prose
	usualWrap     = 55  // few lines of verse are as long
	certainWrap   = 65  // almost none are
	widestWrap    = 100 // a longer line was never wrapped, and is a paragraph of its own
	raggedness    = 8   // how far short of the margin a typist may end a line
)

// clauseNumber matches the start of a line such as "3.1 Orders".
var clauseNumber = lazy.Compile(`^\s*[0-9]{1,3}(\.[0-9]{1,3})+[.)]?\s+\P{Ll}`)

// paragraphs reads prose or verse.
func paragraphs(lines []string) (blocks []doc.Block) {
	for _, stretch := range stretches(lines) {
		s := measure(stretch)
		var text strings.Builder
		for i, line := range stretch {
			if i > 0 {
				text.WriteString(s.between(stretch[i-1], line))
			}
			if !s.isProse { // an en space is the width of a typed one, and is not collapsed
				text.WriteString(strings.Repeat("\u2002", min(indentOf(line)-s.indent, narrowestWrap)))
			}
			text.WriteString(strings.TrimLeft(line, " \t"))
		}
		for paragraph := range strings.SplitSeq(text.String(), "\n\n") {
			blocks = append(blocks, doc.Paragraph{Text: words(paragraph)})
		}
	}
	return blocks
}

// A shape is what some lines have in common.
type shape struct {
	indent  int // the least
	margin  int // the greatest width
	isProse bool
}

func measure(lines []string) shape {
	s := shape{indent: indentOf(lines[0])}
	for _, line := range lines {
		s.indent = min(s.indent, indentOf(line))
		s.margin = max(s.margin, width(expandTabs(line)))
	}
	s.isProse = s.margin > widestWrap || s.looksWrapped(lines)
	return s
}

// looksWrapped reports whether lines end where the margin made them, and not where the writer chose.
func (s shape) looksWrapped(lines []string) bool {
	full, midSentence := 0, 0
	for i, line := range lines[:len(lines)-1] {
		if !s.isFull(line, lines[i+1]) {
			continue
		}
		full++
		length := width(strings.TrimSpace(line))
		goesOn := startsSmall(lines[i+1])
		if goesOn {
			midSentence++
		}
		tooLongForVerse := length >= certainWrap && !endsSentence(line)
		if tooLongForVerse || (goesOn && length >= usualWrap) {
			return true
		}
	}
	// A narrow column must be full on every line, and mostly stop with no punctuation.
	unpunctuated := 0
	for _, line := range lines {
		if last, _ := utf8.DecodeLastRuneInString(line); unicode.IsLetter(last) {
			unpunctuated++
		}
	}
	isEvenColumn := len(lines) > 4 && full == len(lines)-1 && s.margin-s.indent >= narrowestWrap
	return isEvenColumn && 3*min(midSentence, unpunctuated) >= 2*full
}

// isFull reports whether the next line's first word would hardly have fitted on a line.
func (s shape) isFull(line, next string) bool {
	word, _, _ := strings.Cut(strings.TrimSpace(next), " ")
	slack := min(raggedness, s.margin/12)
	return width(expandTabs(line))+1+width(word) > s.margin-slack
}

// between returns what parts two lines: a space, nothing, a line break, or two for a new paragraph.
func (s shape) between(above, below string) string {
	switch {
	case s.margin > widestWrap && max(width(above), width(below)) > usualWrap:
		return "\n\n"
	case !s.isProse:
		return "\n"
	case indentOf(below) > max(s.indent, indentOf(above)) && endsSentence(above):
		return "\n\n"
	case !s.isFull(above, below) && !startsSmall(below), clauseNumber.MatchString(below):
		return "\n"
	case brokenAtHyphen.MatchString(above): // the hyphen stays, since it may be the word's own
		return ""
	}
	return " "
}

var brokenAtHyphen = lazy.Compile(`\pL-$`)

func startsSmall(line string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(line))
	return unicode.IsLower(first)
}

func endsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, `"')”’`))
	return strings.ContainsRune(".!?:", last)
}

// runsOn reports whether a line is long, and stops in the middle of a sentence.
func runsOn(line string) bool { return width(line) >= usualWrap && !endsSentence(line) }

func indentOf(line string) int {
	blank := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(expandTabs(blank))
}
