package markdown

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"jikai/build/document/doc"
	"jikai/engine/base/lazy"
)

// CommonMark joins a paragraph's lines. That suits an article, but notes and press are typed like
// letters, where a line may end because the writer ended it or because a program wrapped it.
// This file tells the two apart.

const (
	// wrapWidth is the shortest line that an editor or a mail program is taken to have wrapped.
	wrapWidth = 55
	// certainWrapWidth is so long that a line is taken as wrapped even if a capital comes next.
	certainWrapWidth = 65
)

// keptBreaks returns the source lines of a paragraph whose ends are printed as line breaks.
func (c *converter) keptBreaks(parts []ast.Node) map[int]bool {
	var lines []text.Segment
	for _, part := range parts {
		lines = append(lines, part.Lines().Sliced(0, part.Lines().Len())...)
	}
	if len(lines) < 2 {
		return nil
	}
	kept := map[int]bool{}
	first := lines[0].Value(c.source)

	// The line that holds "[!letter]" or "[!notice]" is a heading.
	insetKind, _ := cutInsetTag(string(first))
	if insetKind != doc.Quote && parts[0].Parent().Kind() == ast.KindBlockquote {
		kept[c.line(lines[0].Start)] = true
	}

	typedAsLetter := c.kind != articleText
	keepAll := typedAsLetter && !c.looksWrapped(lines)
	listsYears := startsWithYear.Match(first)
	clauses := c.numberedClauses(lines)
	for i, line := range lines[:len(lines)-1] {
		endsEarly := typedAsLetter && lineWidth(line.Value(c.source)) < wrapWidth
		yearIsNext := listsYears && startsWithYear.Match(lines[i+1].Value(c.source))
		itemIsNext := yearIsNext || clauses[i+1]
		if keepAll || endsEarly || itemIsNext {
			kept[c.line(line.Start)] = true
		}
	}
	return kept
}

// clauseNumber matches the start of a line such as "3.1 Orders must be signed", and the first letter after it.
var clauseNumber = lazy.Compile(`^\s*[*_]*([0-9]{1,3})(?:\.[0-9]{1,3})+[a-z]?[.):]?[*_]*\s+[^\pL\pN]*(.)?`)

// numberedClauses says which of a paragraph's lines start a clause with a number such as 3.1.
// A wrapped sentence can put "3.5 million" at the start of a line too. So the number must be one of a
// series, or come after the end of one sentence and before the start of another.
func (c *converter) numberedClauses(lines []text.Segment) []bool {
	matches := make([][][]byte, len(lines))
	series := map[string]int{} // how many lines' numbers start with each whole number
	for i, line := range lines {
		typed := line.Value(c.source)
		if bytes.IndexByte(typed[:min(len(typed), 12)], '.') < 0 { // far quicker than the pattern
			continue
		}
		matches[i] = clauseNumber.FindSubmatch(typed)
		if matches[i] != nil {
			series[string(matches[i][1])]++
		}
	}
	starts := make([]bool, len(lines))
	starts[0] = matches[0] != nil
	for i := 1; i < len(lines); i++ {
		if matches[i] == nil {
			continue
		}
		last, _ := utf8.DecodeLastRune(bytes.TrimSpace(lines[i-1].Value(c.source)))
		first, _ := utf8.DecodeRune(matches[i][2])
		afterClause := strings.ContainsRune(".:;!?", last) || starts[i-1]
		inSeries := series[string(matches[i][1])] > 1
		starts[i] = inSeries || (afterClause && unicode.IsUpper(first))
	}
	return starts
}

// looksWrapped reports whether some long line stops in the middle of a sentence.
// Verse seldom does so with a small letter next, nor does a list of one-line messages.
func (c *converter) looksWrapped(lines []text.Segment) bool {
	for i, segment := range lines[:len(lines)-1] {
		line := bytes.TrimSpace(segment.Value(c.source))
		width := lineWidth(line)
		last, _ := utf8.DecodeLastRune(line)
		next, _ := utf8.DecodeRune(bytes.TrimSpace(lines[i+1].Value(c.source)))
		runsOnInSmallLetters := width >= wrapWidth && unicode.IsLower(next)
		stopsUnpunctuated := width >= certainWrapWidth && unicode.IsLetter(last)
		if runsOnInSmallLetters || stopsUnpunctuated {
			return true
		}
	}
	return false
}

func lineWidth(line []byte) int { return utf8.RuneCount(bytes.TrimSpace(line)) }
