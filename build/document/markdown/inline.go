package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"jikai/build/document/doc"
)

// A piece is a span whose punctuation and spaces are still as typed, or a picture.
type piece struct {
	doc.Span
	verbatim bool // its punctuation must stay as typed: it is code, an address or an escaped character
	picture  *doc.Picture
}

// inlines gathers the pieces of one paragraph, heading or cell.
type inlines struct {
	*converter
	pieces []piece
	breaks map[int]bool // the source lines whose ends are kept
	inCell bool

	underlineTag int // one more than the index of a piece that is an unclosed "<u>"; else 0
}

// paragraph converts a paragraph, which may have been split into parts for goldmark's sake.
// A picture is a block of its own, so it ends the paragraph and any further words start another.
func (c *converter) paragraph(parts []ast.Node) []doc.Block {
	r := inlines{converter: c, breaks: c.keptBreaks(parts)}
	for i, part := range parts {
		if i > 0 {
			r.restoreSpace(part.Lines().At(0).Start)
		}
		r.walk(part, doc.Span{})
	}
	punctuate(r.pieces)
	r.shareLines()

	var blocks []doc.Block
	start := 0
	for i, p := range r.pieces {
		if p.picture != nil {
			blocks = appendParagraph(blocks, joinPieces(r.pieces[start:i]))
			blocks = append(blocks, *p.picture)
			start = i + 1
		}
	}
	return appendParagraph(blocks, joinPieces(r.pieces[start:]))
}

// restoreSpace puts back the space, if any, that was lost when a paragraph was split at an offset.
func (r *inlines) restoreSpace(offset int) {
	if r.source[offset-1] <= ' ' {
		r.addVerbatim(doc.Span{At: r.place(offset)}, " ")
	}
}

// appendParagraph appends words as a paragraph, unless there are none.
func appendParagraph(blocks []doc.Block, words doc.Text) []doc.Block {
	if len(words) == 0 {
		return blocks
	}
	return append(blocks, doc.Paragraph{Text: words})
}

// singleLine converts a heading or a cell. Neither can hold a picture, so those are returned to go after it.
func (c *converter) singleLine(n ast.Node) (words doc.Text, pictures []doc.Block) {
	r := inlines{converter: c, inCell: n.Kind() == extast.KindTableCell}
	r.walk(n, doc.Span{})
	punctuate(r.pieces)
	r.shareLines()
	for _, p := range r.pieces {
		if p.picture != nil {
			pictures = append(pictures, *p.picture)
		}
	}
	alone := []doc.Block{doc.Paragraph{Text: joinPieces(r.pieces)}}
	markAsides(alone)
	return alone[0].(doc.Paragraph).Text, pictures
}

// walk adds the children of parent. Here and below, format is a span with no words,
// which gives the style, link and place of what is added.
func (r *inlines) walk(parent ast.Node, format doc.Span) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		format := format
		format.At = r.place(n.Pos())
		switch n := n.(type) {
		case *ast.Text:
			r.joinBrackets(n)
			r.text(n, format)
		case *ast.CodeSpan:
			r.codeSpan(n, format)
		case *ast.RawHTML:
			r.tag(string(n.Segments.Value(r.source)), format)
		case *openingQuote:
			r.addVerbatim(format, n.mark)
		case *ast.Emphasis:
			format.Style |= emphasis(n.Level)
			r.walk(n, format)
		case *extast.Strikethrough:
			format.Style |= doc.Struck
			r.walk(n, format)
		case *ast.Link:
			r.link(n, format)
		case *ast.AutoLink:
			r.autoLink(n, format)
		case *ast.Image:
			r.image(n, format)
		case *footnoteMark:
			r.pieces = append(r.pieces, piece{Span: doc.Span{Note: r.note(n.to), At: format.At}})
		}
	}
}

// lineBreakTag ends a line in a table's cell.
const lineBreakTag = "<br>"

// tag adds an HTML tag as text, unless it does what markdown has no other way to do: underline, or end a line in a cell.
func (r *inlines) tag(typed string, format doc.Span) {
	if r.inCell && strings.EqualFold(typed, lineBreakTag) {
		r.addVerbatim(format, "\n")
		return
	}
	if strings.EqualFold(typed, "</u>") && r.underlineTag > 0 {
		start := r.underlineTag - 1
		r.pieces = slices.Delete(r.pieces, start, start+1)
		for i := range r.pieces[start:] {
			r.pieces[start+i].Style |= doc.Underlined
		}
		r.underlineTag = 0
		return
	}
	r.addVerbatim(format, printable(typed))
	if strings.EqualFold(typed, "<u>") && r.kind != pressText {
		r.underlineTag = len(r.pieces)
	}
}

func emphasis(level int) doc.Style {
	if level == 1 {
		return doc.Italic
	}
	return doc.Bold
}

func (r *inlines) add(format doc.Span, words string, verbatim bool) {
	if words != "" {
		format.Text = words
		r.pieces = append(r.pieces, piece{Span: format, verbatim: verbatim})
	}
}

func (r *inlines) addVerbatim(format doc.Span, words string) { r.add(format, words, true) }

// joinBrackets makes one node of a run of brackets that open no link. goldmark leaves a node for each.
func (r *inlines) joinBrackets(n *ast.Text) {
	isBracket := func(n *ast.Text) bool { return string(n.Segment.Value(r.source)) == "[" }
	if !isBracket(n) {
		return
	}
	for {
		next, isText := n.NextSibling().(*ast.Text)
		if !isText || !isBracket(next) {
			return
		}
		if merged := n.Merge(next, r.source); !merged {
			return
		}
		n.Parent().RemoveChild(n.Parent(), next)
	}
}

func (r *inlines) text(n *ast.Text, format doc.Span) {
	format.At = r.place(n.Segment.Start)
	for words, escaped := range unescape(string(n.Segment.Value(r.source))) {
		r.add(format, printable(words), escaped)
	}
	switch {
	case n.HardLineBreak(), n.SoftLineBreak() && r.breaks[r.line(n.Segment.Start)]:
		r.addVerbatim(format, "\n")
	case n.SoftLineBreak():
		r.addVerbatim(format, " ")
	}
}

func (r *inlines) codeSpan(n *ast.CodeSpan, format doc.Span) {
	format.Style |= doc.Mono
	for part := n.FirstChild(); part != nil; part = part.NextSibling() {
		code := string(part.(*ast.Text).Segment.Value(r.source))
		if r.inCell {
			code = strings.ReplaceAll(code, `\|`, "|")
		}
		r.addVerbatim(format, printable(code))
	}
}
