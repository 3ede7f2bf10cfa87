package markdown

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"jikai/build/document/doc"
	"jikai/engine/base/whitespace"
)

// A converter turns goldmark's tree into blocks.
type converter struct {
	*parsedText
	in         Context
	headings   []int // the levels, as typed, of the headings that the next block lies under
	inFootnote bool  // whose headings are no part of the article's outline
}

// document converts the whole text. An article's first block is its title, if that is a heading.
func (c *converter) document() (title doc.Text, blocks []doc.Block) {
	first := c.root.FirstChild()
	if c.kind != articleText {
		return nil, c.siblings(first)
	}
	heading := first
	if c.isPageBreak(first) { // which puts the whole article on a new page
		heading = first.NextSibling()
		blocks = []doc.Block{doc.PageBreak{}}
	}
	if _, ok := heading.(*ast.Heading); !ok {
		return nil, c.siblings(first)
	}
	title, pictures := c.singleLine(heading)
	return title, slices.Concat(blocks, pictures, c.siblings(heading.NextSibling()))
}

func (c *converter) children(parent ast.Node) []doc.Block { return c.siblings(parent.FirstChild()) }

// siblings converts n and all the blocks after it.
func (c *converter) siblings(n ast.Node) []doc.Block {
	var blocks []doc.Block
	for ; n != nil; n = n.NextSibling() {
		if c.isPageBreak(n) {
			blocks = append(blocks, doc.PageBreak{})
			continue
		}
		if !isParagraph(n) {
			blocks = append(blocks, c.block(n)...)
			continue
		}
		parts := []ast.Node{n}
		for c.continues(n.NextSibling()) {
			n = n.NextSibling()
			parts = append(parts, n)
		}
		blocks = append(blocks, c.paragraph(parts)...)
	}
	markAsides(blocks)
	return blocks
}

// pageBreak, as a paragraph of its own, starts a new page.
const pageBreak = `\newpage`

// isPageBreak reports whether n is a page break that can be obeyed, and warns of one that cannot.
func (c *converter) isPageBreak(n ast.Node) bool {
	if !isParagraph(n) || c.kind == pressText {
		return false
	}
	lines := n.Lines()
	for i := range lines.Len() {
		line := lines.At(i)
		if string(bytes.TrimSpace(line.Value(c.source))) != pageBreak {
			continue
		}
		if lines.Len() == 1 && n.Parent() == c.root {
			return true
		}
		c.log.Warnf(c.place(line.Start), `%s is printed as typed: it needs a blank line above and below, outside any list, quotation or footnote`, pageBreak)
	}
	return false
}

// continues reports whether n is a later part of a paragraph that was split for its length.
func (c *converter) continues(n ast.Node) bool {
	return isParagraph(n) && n.Lines().Len() > 0 && c.continuations[n.Lines().At(0).Start]
}

func (c *converter) block(n ast.Node) []doc.Block {
	switch n := n.(type) {
	case *ast.Heading:
		return c.heading(n)
	case *ast.Blockquote:
		return c.quote(n)
	case *ast.List:
		return c.list(n)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return c.code(n)
	case *ast.ThematicBreak:
		return []doc.Block{doc.Rule{}}
	case *ast.LinkReferenceDefinition:
		return c.strayDefinition(n)
	case *extast.Table:
		return c.table(n)
	case *extast.Footnote:
		return c.strayFootnote(n)
	}
	return c.children(n)
}

// heading numbers its level by how many headings it lies under, so that no level is skipped.
func (c *converter) heading(n *ast.Heading) []doc.Block {
	words, pictures := c.singleLine(n)
	if len(words) == 0 {
		return pictures
	}
	if c.kind == pressText || c.inFootnote {
		return append([]doc.Block{doc.Paragraph{Text: inBold(words)}}, pictures...)
	}
	for len(c.headings) > 0 && c.headings[len(c.headings)-1] >= n.Level {
		c.headings = c.headings[:len(c.headings)-1]
	}
	c.headings = append(c.headings, n.Level)
	return append([]doc.Block{doc.Heading{Level: len(c.headings), Text: words}}, pictures...)
}

// list converts a list. It starts another wherever the typed numbers skip, so that rule 12 is still printed as rule 12.
func (c *converter) list(n *ast.List) []doc.Block {
	var lists []doc.Block
	list := doc.List{Numbered: n.IsOrdered(), Start: n.Start, Tight: n.IsTight}
	for item := n.FirstChild(); item != nil; item = item.NextSibling() {
		if list.Numbered && len(list.Items) > 0 {
			if typed := c.itemNumber(item); typed > list.Start+len(list.Items) {
				lists = append(lists, list)
				list.Start = typed
				list.Items = nil
			}
		}
		list.Items = append(list.Items, c.children(item))
	}
	return append(lists, list)
}

// itemNumber returns the number that was typed before an item.
func (c *converter) itemNumber(item ast.Node) int {
	line := bytes.TrimLeft(c.restOfLine(item.Pos()), " \t")
	digits := len(line) - len(bytes.TrimLeft(line, "0123456789"))
	number, _ := strconv.Atoi(string(line[:digits]))
	return number
}

// strayDefinition prints a line such as "[Paris]: Never!", which defines a link that nothing uses.
// In an article, one that plainly gives an address is left out, as CommonMark would have it.
func (c *converter) strayDefinition(n *ast.LinkReferenceDefinition) []doc.Block {
	used := c.usedDefinitions[util.ToLinkReference(n.Label)]
	isUsed := used != nil && bytes.Equal(used.Destination(), n.Destination)
	isAddress := bytes.HasPrefix(n.Destination, []byte("#")) || bytes.Contains(n.Destination, []byte("/"))
	if isUsed || (c.kind == articleText && isAddress) {
		return nil
	}
	words := whitespace.Collapse(printable(string(n.Lines().Value(c.source))))
	return []doc.Block{doc.Paragraph{Text: doc.Text{{Text: words, At: c.place(n.Lines().At(0).Start)}}}}
}
