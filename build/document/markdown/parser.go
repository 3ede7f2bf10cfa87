package markdown

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// A parsedText is a text and its syntax tree. It is also goldmark's context during the parse,
// so that our own parsers can record what they find.
type parsedText struct {
	parser.Context
	kind       textKind
	sealed     bool
	root       ast.Node
	source     []byte    // what the tree's offsets point into
	origin     diag.Text // for the file and line of each offset
	lineStarts []int
	log        *diag.Log

	footnotes       map[string]*footnote        // by label
	usedDefinitions map[string]parser.Reference // the link definitions that something refers to, by label
	continuations   map[int]bool                // the offsets at which a long paragraph was split
	tableCells      int                         // so far
	referredBytes   int                         // of link definitions, each time that they are used
	reportedDepth   bool                        // the text has been refused for passing MaxDepth
}

var (
	gmParser    = newParser(parser.NewCodeBlockParser())
	pressParser = newParser(indentedParagraphs{parser.NewParagraphParser()})

	// normalizer makes every line end alike, and removes what goldmark should not see.
	normalizer = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "\ufffd", "\ufeff", "")
)

// newParser makes a parser that gives indented lines to the block parser named.
// It leaves out HTML blocks, so that a line of tags is a paragraph like any other.
func newParser(indented parser.BlockParser) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewSetextHeadingParser(),
			parser.NewThematicBreakParser(),
			depthLimited{notYears{parser.NewListParser()}},
			parser.NewListItemParser(),
			parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(),
			depthLimited{parser.NewBlockquoteParser()},
			depthLimited{footnoteBodies{extension.NewFootnoteBlockParser()}},
			indented,
			parser.NewParagraphParser(),
		)...),
		parser.WithInlineParsers(inOrder(
			lengthLimited{texQuotes{}},
			lengthLimited{parser.NewCodeSpanParser()},
			lengthLimited{pictureWidths{}},
			lengthLimited{footnoteMarks{}},
			lengthLimited{parser.NewLinkParser()},
			lengthLimited{parser.NewAutoLinkParser()},
			lengthLimited{parser.NewRawHTMLParser()},
			lengthLimited{parser.NewEmphasisParser()},
			lengthLimited{extension.NewStrikethroughParser()},
			lengthLimited{extension.NewLinkifyParser()},
		)...),
		parser.WithParagraphTransformers(inOrder(
			tables{extension.NewTableParagraphTransformer()},
			paragraphSplitter{parser.LinkReferenceParagraphTransformer},
		)...),
	)
}

// inOrder ranks parsers as they are listed, the first to be tried first.
func inOrder(parsers ...any) []util.PrioritizedValue {
	ranked := make([]util.PrioritizedValue, len(parsers))
	for i, p := range parsers {
		ranked[i] = util.Prioritized(p, i)
	}
	return ranked
}

func parse(origin diag.Text, kind textKind, sealed bool, log *diag.Log) *parsedText {
	source := normalizer.Replace(strings.ToValidUTF8(origin.Value, "\ufffd")) + "\n"
	t := &parsedText{
		Context:         parser.NewContext(),
		kind:            kind,
		sealed:          sealed,
		source:          []byte(source),
		origin:          origin,
		log:             log,
		footnotes:       map[string]*footnote{},
		usedDefinitions: map[string]parser.Reference{},
		continuations:   map[int]bool{},
	}
	start := 0
	for line := range bytes.Lines(t.source) {
		t.lineStarts = append(t.lineStarts, start)
		start += len(line)
	}
	p := gmParser
	if kind == pressText {
		p = pressParser
	}
	t.root = p.Parse(text.NewReader(t.source), parser.WithContext(t))
	return t
}

// Reference looks up a link definition for goldmark, and records that it is used.
// Each use is a copy, so a short text could make a vast one.
func (t *parsedText) Reference(label string) (parser.Reference, bool) {
	ref, ok := t.Context.Reference(label)
	if !ok || t.referredBytes > maxReferredBytes {
		return nil, false
	}
	t.usedDefinitions[label] = ref
	if t.sealed {
		return ref, true
	}
	t.referredBytes += len(ref.Destination()) + len(ref.Title())
	if t.referredBytes > maxReferredBytes {
		t.log.Errorf(t.origin.At, "this text uses %q so often that its links pass the limit of %d MB", "["+label+"]", maxReferredBytes>>20)
	}
	return ref, true
}

// line returns the number of the line that holds offset, counted from 0.
func (t *parsedText) line(offset int) int {
	n, _ := slices.BinarySearch(t.lineStarts, max(offset, 0)+1)
	return n - 1
}

func (t *parsedText) place(offset int) diag.Place { return t.origin.LineAt(t.line(offset)) }

// restOfLine returns the source from offset to the end of its line.
func (t *parsedText) restOfLine(offset int) []byte {
	offset = min(max(offset, 0), len(t.source))
	line, _, _ := bytes.Cut(t.source[offset:], []byte("\n"))
	return line
}

// notYears is a list parser that keeps "1901. A fine year" from starting a list.
type notYears struct{ parser.BlockParser }

var startsWithYear = lazy.Compile(`^ *[0-9]{4,}[.)]\s`)

func (p notYears) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, inList := parent.(*ast.List)
	line, _ := reader.PeekLine()
	if !inList && startsWithYear.Match(line) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// indentedParagraphs reads an indented line as a paragraph, as a typist means it, and not as code.
type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }
