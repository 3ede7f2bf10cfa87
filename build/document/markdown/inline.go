package markdown

import (
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"jikai/build/document/doc"
)

// A piece is a span whose punctuation and spaces are still as typed, or a picture.
type piece struct {
	doc.Span
	verbatim bool // code, an address or an escaped character
	picture  *doc.Picture
}

// A run gathers the pieces of one paragraph, heading or cell.
type run struct {
	*converter
	pieces []piece
	breaks map[int]bool // the source lines whose ends are kept
	inCell bool
}

// paragraph joins the parts of a paragraph, and breaks it where it holds a picture.
func (c *converter) paragraph(parts []ast.Node) []doc.Block {
	r := run{converter: c, breaks: c.keptBreaks(parts)}
	for i, part := range parts {
		if i > 0 && c.source[part.Lines().At(0).Start-1] <= ' ' { // the gap at which it was divided
			r.add(doc.Span{At: c.place(part.Lines().At(0).Start)}, " ", true)
		}
		r.walk(part, doc.Span{})
	}
	punctuate(r.pieces)
	var blocks []doc.Block
	start := 0
	for i := 0; i <= len(r.pieces); i++ {
		if i < len(r.pieces) && r.pieces[i].picture == nil {
			continue
		}
		if words := join(r.pieces[start:i]); len(words) > 0 {
			blocks = append(blocks, doc.Paragraph{Text: words})
		}
		if start = i + 1; i < len(r.pieces) {
			blocks = append(blocks, *r.pieces[i].picture)
		}
	}
	return blocks
}

// label reads a heading or a cell, whose pictures must go after it.
func (c *converter) label(n ast.Node) (words doc.Text, pictures []doc.Block) {
	r := run{converter: c, inCell: n.Kind() == extast.KindTableCell}
	r.walk(n, doc.Span{})
	punctuate(r.pieces)
	for _, p := range r.pieces {
		if p.picture != nil {
			pictures = append(pictures, *p.picture)
		}
	}
	alone := []doc.Block{doc.Paragraph{Text: join(r.pieces)}}
	markAsides(alone)
	return alone[0].(doc.Paragraph).Text, pictures
}

// walk adds the children of parent, in the style and with the link of look.
func (r *run) walk(parent ast.Node, look doc.Span) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		look := look
		look.At = r.place(n.Pos())
		switch n := n.(type) {
		case *ast.Text:
			r.text(n, look)
		case *ast.CodeSpan:
			r.codeSpan(n, look)
		case *ast.RawHTML:
			r.add(look, clean(string(n.Segments.Value(r.source))), true)
		case *ast.Emphasis:
			look.Style |= emphasis(n.Level)
			r.walk(n, look)
		case *extast.Strikethrough:
			look.Style |= doc.Struck
			r.walk(n, look)
		case *ast.Link:
			r.link(n, look)
		case *ast.AutoLink:
			r.autoLink(n, look)
		case *ast.Image:
			r.image(n, look)
		case *footnoteMark:
			r.pieces = append(r.pieces, piece{Span: doc.Span{Note: r.note(n.to), At: look.At}})
		}
	}
}

func emphasis(level int) doc.Style {
	if level == 1 {
		return doc.Italic
	}
	return doc.Bold
}

func (r *run) add(look doc.Span, words string, verbatim bool) {
	if look.Text = words; words != "" {
		r.pieces = append(r.pieces, piece{Span: look, verbatim: verbatim})
	}
}

func (r *run) text(n *ast.Text, look doc.Span) {
	look.At = r.place(n.Segment.Start)
	for words, escaped := range unescape(string(n.Segment.Value(r.source))) {
		r.add(look, clean(words), escaped)
	}
	switch {
	case n.HardLineBreak(), n.SoftLineBreak() && r.breaks[r.line(n.Segment.Start)]:
		r.add(look, "\n", true)
	case n.SoftLineBreak():
		r.add(look, " ", true)
	}
}

func (r *run) codeSpan(n *ast.CodeSpan, look doc.Span) {
	look.Style |= doc.Mono
	for part := n.FirstChild(); part != nil; part = part.NextSibling() {
		code := string(part.(*ast.Text).Segment.Value(r.source))
		if r.inCell {
			code = strings.ReplaceAll(code, `\|`, "|")
		}
		r.add(look, clean(code), true)
	}
}

// join makes spans of pieces: one for each style and source line, with no doubled spaces.
func join(pieces []piece) doc.Text {
	var words doc.Text
	var b strings.Builder
	spaced := true
	for i, p := range pieces {
		if p.Note != nil {
			words, spaced = append(words, p.Span), false
			continue
		}
		for _, c := range []byte(p.Text) {
			if c != ' ' || !spaced || p.Style&doc.Mono != 0 {
				b.WriteByte(c)
			}
			spaced = c == ' ' || c == '\n'
		}
		if b.Len() > 0 && (i+1 == len(pieces) || !sameLook(p.Span, pieces[i+1].Span)) {
			p.Text = b.String()
			words = append(words, p.Span)
			b.Reset()
		}
	}
	return trim(words)
}

func sameLook(a, b doc.Span) bool {
	return a.Style == b.Style && a.Link == b.Link && a.At == b.At && b.Note == nil && a.Text != "\n"
}

// trim drops the spaces and line breaks at both ends.
func trim(words doc.Text) doc.Text {
	for len(words) > 0 && words[0].Note == nil {
		if words[0].Text = strings.TrimLeft(words[0].Text, " \n"); words[0].Text != "" {
			break
		}
		words = words[1:]
	}
	for len(words) > 0 && words[len(words)-1].Note == nil {
		last := &words[len(words)-1]
		if last.Text = strings.TrimRight(last.Text, " \n"); last.Text != "" {
			break
		}
		words = words[:len(words)-1]
	}
	return words
}
