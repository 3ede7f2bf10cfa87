package markdown

import (
	"strings"

	"jikai/build/document/doc"
)

// An aside is the editor's remark in the middle of someone else's words. By the custom of zines it
// is put in ((double brackets)). It may run on for several paragraphs, and hold brackets of its own.
// One that is never closed is plain text.

// A position is a byte in a span of a paragraph, among sibling blocks.
type position struct{ block, span, offset int }

// markAsides gives the style doc.Aside to each aside in blocks, splitting spans where it must.
func markAsides(blocks []doc.Block) {
	edges := asideEdges(blocks)
	if len(edges) == 0 {
		return
	}
	var style doc.Style // doc.Aside while one is open
	for b, block := range blocks {
		paragraph, ok := block.(doc.Paragraph)
		if !ok {
			continue
		}
		var words doc.Text
		for s, span := range paragraph.Text {
			start := 0
			for len(edges) > 0 && edges[0].block == b && edges[0].span == s {
				end := edges[0].offset
				words = appendPart(words, span, start, end, style)
				start = end
				style ^= doc.Aside
				edges = edges[1:]
			}
			words = appendPart(words, span, start, len(span.Text), style)
		}
		paragraph.Text = words
		blocks[b] = paragraph
	}
}

// appendPart appends the bytes of span from start to end, with a further style.
func appendPart(words doc.Text, span doc.Span, start, end int, style doc.Style) doc.Text {
	if start == end && span.Note == nil {
		return words
	}
	span.Text = span.Text[start:end]
	span.Style |= style
	return append(words, span)
}

// asideEdges returns the start and the end of each aside in turn.
func asideEdges(blocks []doc.Block) []position {
	var finder asideFinder
	for b, block := range blocks {
		paragraph, _ := block.(doc.Paragraph)
		for s, span := range paragraph.Text {
			if span.Style&doc.Mono != 0 {
				continue
			}
			for i := 0; i < len(span.Text); {
				i += finder.read(span.Text[i:], position{b, s, i})
			}
		}
	}
	return finder.edges
}

// An asideFinder matches brackets.
type asideFinder struct {
	edges []position
	start position // of the aside that is open
	depth int      // of brackets, the aside's own two included; 0 outside an aside
}

// read takes the next bracket or other byte of text, which starts at a position.
// It returns how many bytes it took.
func (f *asideFinder) read(text string, at position) int {
	const ownBrackets = 2
	if strings.HasPrefix(text, "((") {
		f.start = at
		f.depth = ownBrackets
		return len(text) - len(strings.TrimLeft(text, "("))
	}
	if f.depth == 0 {
		return 1
	}
	closesInnerBracket := f.depth > ownBrackets && strings.HasPrefix(text, ")))")
	switch {
	case text[0] == '(':
		f.depth++
	case strings.HasPrefix(text, "))") && !closesInnerBracket:
		at.offset += ownBrackets
		f.edges = append(f.edges, f.start, at)
		f.depth = 0
		return ownBrackets
	case text[0] == ')': // perhaps of "1)" or a smiley, which closes nothing
		f.depth = max(f.depth-1, ownBrackets)
	}
	return 1
}
