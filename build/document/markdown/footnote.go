package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"jikai/build/document/doc"
)

const maxFootnoteLabel = 100

// A footnote is the text that follows "[^label]:".
type footnote struct {
	body   *extast.Footnote
	marked bool          // the text refers to it
	note   *doc.Footnote // once converted
}

// footnoteBodies leaves each footnote where it was written. goldmark would move it, and drop
// it if nothing refers to it.
type footnoteBodies struct{ parser.BlockParser }

func (footnoteBodies) Close(node ast.Node, _ text.Reader, pc parser.Context) {
	t := pc.(*parsedText)
	body := node.(*extast.Footnote)
	if label := util.ToLinkReference(body.Ref); t.footnotes[label] == nil {
		t.footnotes[label] = &footnote{body: body}
	}
}

// A footnoteMark is "[^label]" in the text.
type footnoteMark struct {
	ast.BaseInline
	to *footnote
}

var kindFootnoteMark = ast.NewNodeKind("FootnoteMark")

func (*footnoteMark) Kind() ast.NodeKind              { return kindFootnoteMark }
func (m *footnoteMark) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

// footnoteMarks parses marks, except inside a footnote, where they could refer to each other in a circle.
type footnoteMarks struct{}

func (footnoteMarks) Trigger() []byte { return []byte{'[', '!'} }

func (footnoteMarks) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, at := block.PeekLine()
	line, exclaimed := bytes.CutPrefix(line, []byte("!"))
	line, ok := bytes.CutPrefix(line, []byte("[^"))
	if !ok || inFootnote(parent) {
		return nil
	}
	label, _, closed := bytes.Cut(line[:min(len(line), maxFootnoteLabel)], []byte("]"))
	note := pc.(*parsedText).footnotes[util.ToLinkReference(label)]
	if !closed || note == nil {
		return nil
	}
	if exclaimed { // take the "!" as text, or goldmark would read "![" as the start of a picture
		block.Advance(1)
		return ast.NewTextSegment(at.WithStop(at.Start + 1))
	}
	block.Advance(len("[^]") + len(label))
	note.marked = true
	return &footnoteMark{to: note}
}

func inFootnote(n ast.Node) bool {
	return n != nil && (n.Kind() == extast.KindFootnote || inFootnote(n.Parent()))
}

// note converts a footnote the first time that it is marked. Later marks share it.
func (c *converter) note(f *footnote) *doc.Footnote {
	if f.note == nil {
		inner := converter{parsedText: c.parsedText, in: c.in, inFootnote: true}
		f.note = &doc.Footnote{Blocks: inner.children(f.body)}
	}
	return f.note
}

// strayFootnote prints a footnote where it stands, if nothing refers to it.
func (c *converter) strayFootnote(body *extast.Footnote) []doc.Block {
	f := c.footnotes[util.ToLinkReference(body.Ref)]
	if f != nil && f.body == body && f.marked { // of two with one label, only the first can be marked
		return nil
	}
	at := c.place(body.Pos())
	label := "[^" + string(body.Ref) + "]"
	c.log.Warnf(at, "nothing refers to this footnote %q, so it is printed where it stands", label)
	return startWith(doc.Text{{Text: printable(label) + ": ", At: at}}, c.children(body))
}

// startWith puts words at the start of the first paragraph.
func startWith(words doc.Text, blocks []doc.Block) []doc.Block {
	if len(blocks) > 0 {
		if first, ok := blocks[0].(doc.Paragraph); ok {
			words = append(words, first.Text...)
			blocks = blocks[1:]
		}
	}
	return append([]doc.Block{doc.Paragraph{Text: words}}, blocks...)
}
