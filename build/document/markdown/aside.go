package markdown

import (
	"strings"

	"jikai/build/document/doc"
)

// A spot is a byte in a span of a paragraph, among sibling blocks.
type spot struct{ block, span, offset int }

// markAsides styles what lies between "((" and "))". An aside may run on for several paragraphs,
// and hold brackets of its own. One that is never closed is plain text.
func markAsides(blocks []doc.Block) {
	edges := asideEdges(blocks)
	if len(edges) == 0 {
		return
	}
	var style doc.Style
	for b, block := range blocks {
		paragraph, ok := block.(doc.Paragraph)
		if !ok {
			continue
		}
		var words doc.Text
		for s, span := range paragraph.Text {
			typed, done := span, 0
			keep := func(end int) {
				span.Text, span.Style, done = typed.Text[done:end], typed.Style|style, end
				if span.Text != "" || span.Note != nil {
					words = append(words, span)
				}
			}
			for len(edges) > 0 && edges[0].block == b && edges[0].span == s {
				keep(edges[0].offset)
				style, edges = style^doc.Aside, edges[1:]
			}
			keep(len(typed.Text))
		}
		paragraph.Text = words
		blocks[b] = paragraph
	}
}

// asideEdges returns the start and the end of each aside in turn.
func asideEdges(blocks []doc.Block) []spot {
	var edges []spot
	var start spot
	depth := 0 // of brackets, the aside's own two included
	for b, block := range blocks {
		paragraph, _ := block.(doc.Paragraph)
		for s, span := range paragraph.Text {
			for i := 0; i < len(span.Text) && span.Style&doc.Mono == 0; i++ {
				rest := span.Text[i:]
				switch {
				case strings.HasPrefix(rest, "(("):
					start, depth = spot{b, s, i}, 2
					i += len(rest) - len(strings.TrimLeft(rest, "(")) - 1
				case depth == 0:
				case rest[0] == '(':
					depth++
				case strings.HasPrefix(rest, "))") && (depth == 2 || !strings.HasPrefix(rest, ")))")):
					edges, depth = append(edges, start, spot{b, s, i + 2}), 0
					i++
				case rest[0] == ')':
					depth = max(depth-1, 2)
				}
			}
		}
	}
	return edges
}
