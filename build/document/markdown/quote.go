package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"

	"jikai/build/document/doc"
)

// quote reads a quotation, or with "[!letter]" or "[!notice]" on its first line, one of those.
// The rest of that line is its heading.
func (c *converter) quote(n *ast.Blockquote) []doc.Block {
	inset := doc.Inset{Kind: doc.Quote, Blocks: c.children(n)}
	if len(inset.Blocks) == 0 {
		return nil
	}
	first, ok := inset.Blocks[0].(doc.Paragraph)
	if !ok || c.kind == pressText {
		return []doc.Block{inset}
	}
	kind, rest := cutInsetTag(first.Text[0].Text)
	if kind == doc.Quote {
		return []doc.Block{inset}
	}
	first.Text[0].Text = rest
	head, body := cutLine(first.Text)
	blocks := appendParagraph(nil, inBold(trim(head)))
	blocks = appendParagraph(blocks, trim(body))
	blocks = append(blocks, inset.Blocks[1:]...)
	if len(blocks) == 0 {
		return nil
	}
	return []doc.Block{doc.Inset{Kind: kind, Blocks: blocks}}
}

// cutInsetTag takes "[!letter]" or "[!notice]" from the start of a line. With neither, the kind is doc.Quote.
func cutInsetTag(line string) (kind doc.InsetKind, rest string) {
	for _, kind := range []doc.InsetKind{doc.Letter, doc.Notice} {
		tag := "[!" + string(kind) + "]"
		if len(line) >= len(tag) && strings.EqualFold(line[:len(tag)], tag) {
			return kind, line[len(tag):]
		}
	}
	return doc.Quote, line
}

// cutLine divides words at their first line break.
func cutLine(words doc.Text) (line, rest doc.Text) {
	for i, span := range words {
		if strings.HasSuffix(span.Text, "\n") {
			return words[: i+1 : i+1], words[i+1:]
		}
	}
	return words, nil
}
