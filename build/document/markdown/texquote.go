package markdown

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"jikai/engine/base/lazy"
)

// TeX, and many an old terminal, opens a quotation with one or two backticks and closes it with as many
// apostrophes. In markdown a backtick starts code, which would run from one such quotation to the next.

// An openingQuote is backticks that open a quotation.
type openingQuote struct {
	ast.BaseInline
	mark string
}

var kindOpeningQuote = ast.NewNodeKind("OpeningQuote")

func (*openingQuote) Kind() ast.NodeKind              { return kindOpeningQuote }
func (q *openingQuote) Dump(source []byte, level int) { ast.DumpHelper(q, source, level, nil, nil) }

// texQuotes parses them, and leaves all other backticks to be read as code.
type texQuotes struct{}

func (texQuotes) Trigger() []byte { return []byte{'`'} }

func (texQuotes) Parse(parent ast.Node, block text.Reader, _ parser.Context) ast.Node {
	_, segment := block.PeekLine()
	lines := parent.Lines()
	rest := block.Source()[segment.Start:lines.At(lines.Len()-1).Stop]
	ticks := leadingBackticks(rest)
	if ticks > 2 || !startsWord(block.PrecendingCharacter(), rest[ticks:]) || !isQuotation(rest[ticks:], ticks) {
		return nil
	}
	block.Advance(ticks)
	if ticks == 2 {
		return &openingQuote{mark: "“"}
	}
	return &openingQuote{mark: "‘"}
}

func leadingBackticks(text []byte) int { return len(text) - len(bytes.TrimLeft(text, "`")) }

// startsWord reports whether a mark has a gap before it and none after.
func startsWord(before rune, after []byte) bool {
	next, size := utf8.DecodeRune(after)
	return isGapBeforeQuote(before) && size > 0 && !unicode.IsSpace(next)
}

// isGapBeforeQuote reports whether a quotation may open after a character.
func isGapBeforeQuote(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune("([{“‘-–—/", r)
}

// closingApostrophe matches one that is not inside a word.
var closingApostrophe = lazy.Compile(`\S'($|[^\pL\pN])`)

// isQuotation judges the text that follows some backticks. It is code if as many backticks close it.
// Backticks at the start of a word close nothing, if an apostrophe has come first.
func isQuotation(text []byte, ticks int) bool {
	for at := 0; at < len(text); {
		run := leadingBackticks(text[at:])
		if run == ticks {
			before, _ := utf8.DecodeLastRune(text[:at])
			return startsWord(before, text[at+run:]) && closingApostrophe.Match(text[:at])
		}
		at += max(run, 1)
	}
	// A long quotation opens each of its paragraphs, and closes only the last.
	return ticks == 2 || closingApostrophe.Match(text)
}
