package markdown

import (
	"bytes"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// This file keeps goldmark's time and depth in proportion to the text, whatever the text is.

// depthLimited is a block parser that refuses to open a block past MaxDepth.
type depthLimited struct{ parser.BlockParser }

func (p depthLimited) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.Position()
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node == nil || depth(parent) < MaxDepth {
		return node, state
	}
	reader.SetPosition(line, segment)
	if t := pc.(*parsedText); !t.reportedDepth {
		t.reportedDepth = true
		t.log.Errorf(t.place(segment.Start), "lists and quotes are nested deeper than the limit of %d", MaxDepth)
	}
	return nil, parser.NoChildren
}

// depth counts the blocks that n is, or lies in. A list and its item count as one.
func depth(n ast.Node) int {
	levels := 0
	for ; n.Parent() != nil; n = n.Parent() {
		if n.Kind() != ast.KindList {
			levels++
		}
	}
	return levels
}

// maxInlineBytes is the most text in which goldmark looks for inline markup at once. Its search can
// take time in proportion to the square of the text, so longer paragraphs go to it in parts.
const maxInlineBytes = 8 << 10

// lengthLimited is an inline parser that leaves the markup of an overlong heading or cell as typed.
// Unlike a paragraph, those cannot be split.
type lengthLimited struct{ parser.InlineParser }

func (p lengthLimited) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if !isParagraph(parent) && sourceBytes(parent.Lines()) > maxInlineBytes {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

func (p lengthLimited) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

func isParagraph(n ast.Node) bool {
	return n != nil && (n.Kind() == ast.KindParagraph || n.Kind() == ast.KindTextBlock)
}

// sourceBytes measures from the start of the first line to the end of the last.
func sourceBytes(lines *text.Segments) int {
	if lines.Len() == 0 {
		return 0
	}
	return lines.At(lines.Len()-1).Stop - lines.At(0).Start
}

// paragraphSplitter turns a long paragraph into several, and passes each to the next transformer.
// It records where it split, so that the converter can join them again.
type paragraphSplitter struct{ next parser.ParagraphTransformer }

func (s paragraphSplitter) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	if sourceBytes(node.Lines()) > maxInlineBytes {
		t := pc.(*parsedText)
		parts := splitLines(node.Lines(), t.source)
		last := len(parts) - 1
		for i, lines := range parts[:last] {
			part := insertParagraphBefore(node, lines)
			t.continuations[parts[i+1].At(0).Start] = true
			s.next.Transform(part, reader, pc)
		}
		node.SetLines(parts[last])
	}
	s.next.Transform(node, reader, pc)
}

// insertParagraphBefore makes a paragraph of lines. It takes over any blank line before node,
// which is what decides whether a list is tight.
func insertParagraphBefore(node *ast.Paragraph, lines *text.Segments) *ast.Paragraph {
	inserted := ast.NewParagraph()
	inserted.SetLines(lines)
	inserted.SetPos(lines.At(0).Start)
	inserted.SetBlankPreviousLines(node.HasBlankPreviousLines())
	node.SetBlankPreviousLines(false)
	node.Parent().InsertBefore(node.Parent(), node, inserted)
	return inserted
}

// splitLines groups lines into parts of at most maxInlineBytes, cutting any line that is longer.
func splitLines(lines *text.Segments, source []byte) []*text.Segments {
	var parts []*text.Segments
	var part *text.Segments // the last of them
	for i := range lines.Len() {
		rest := lines.At(i)
		rest = rest.TrimLeftSpace(source)
		for wasCut := false; !rest.IsEmpty(); wasCut = true {
			piece := rest.WithStop(rest.Start + cutAt(source[rest.Start:rest.Stop]))
			fits := part != nil && piece.Stop-part.At(0).Start <= maxInlineBytes
			if wasCut || !fits {
				part = text.NewSegments()
				parts = append(parts, part)
			}
			part.Append(piece)
			rest = rest.WithStart(piece.Stop)
			rest = rest.TrimLeftSpace(source)
		}
	}
	if parts == nil {
		return []*text.Segments{lines}
	}
	return parts
}

// cutAt returns how much of a line to take. It ends where markup is least likely to be open:
// after a sentence if it can, else after a word, else after a character.
func cutAt(line []byte) int {
	if len(line) <= maxInlineBytes {
		return len(line)
	}
	const half = maxInlineBytes / 2
	for _, gap := range []string{". ", " "} {
		if i := bytes.LastIndex(line[half:maxInlineBytes], []byte(gap)); i >= 0 {
			return half + i + len(gap) - 1
		}
	}
	n := maxInlineBytes
	for !utf8.RuneStart(line[n]) {
		n--
	}
	return n
}
