package markdown

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"jikai/build/document/doc"
)

// wrapWidth is the shortest line that an editor or a mail program is taken to have wrapped.
const wrapWidth = 55

// keptBreaks returns the source lines of a paragraph whose ends are printed.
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
	if kind, _ := cutTag(string(first)); kind != doc.Quote && parts[0].Parent().Kind() == ast.KindBlockquote {
		kept[c.line(lines[0].Start)] = true
	}
	annals := year.Match(first)
	wrapped := c.voice == article || c.wrapped(lines)
	for i, line := range lines[:len(lines)-1] {
		short := c.voice != article && width(line.Value(c.source)) < wrapWidth
		if short || !wrapped || annals && year.Match(lines[i+1].Value(c.source)) {
			kept[c.line(line.Start)] = true
		}
	}
	return kept
}

// wrapped reports whether some long line stops in the middle of a sentence.
// Verse seldom does so with a small letter next, nor does a list of one-line messages.
func (c *converter) wrapped(lines []text.Segment) bool {
	for i, segment := range lines[:len(lines)-1] {
		line := bytes.TrimSpace(segment.Value(c.source))
		last, _ := utf8.DecodeLastRune(line)
		next, _ := utf8.DecodeRune(bytes.TrimSpace(lines[i+1].Value(c.source)))
		if width(line) >= wrapWidth && (unicode.IsLower(next) || width(line) >= wrapWidth+10 && unicode.IsLetter(last)) {
			return true
		}
	}
	return false
}

func width(line []byte) int { return utf8.RuneCount(bytes.TrimSpace(line)) }
