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
)

// A tree is a parsed text. It is also goldmark's context, so that our parsers can note things in it.
type tree struct {
	parser.Context
	root       ast.Node
	source     []byte
	origin     diag.Text
	lineStarts []int
	log        *diag.Log

	footnotes map[string]*footnote        // by label
	linked    map[string]parser.Reference // the link definitions that something uses, by label
	continued map[int]bool                // where the later parts of divided paragraphs start
	cells     int
	tooDeep   bool
}

var (
	gmParser    = newParser(parser.NewCodeBlockParser())
	pressParser = newParser(indentedParagraphs{parser.NewParagraphParser()})
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "\ufffd", "\ufeff", "")
)

// newParser leaves out HTML blocks, so that a line of tags is a paragraph like any other.
func newParser(indented parser.BlockParser) parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(inOrder(
			parser.NewSetextHeadingParser(),
			parser.NewThematicBreakParser(),
			shallow{notYears{parser.NewListParser()}},
			parser.NewListItemParser(),
			parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(),
			shallow{parser.NewBlockquoteParser()},
			shallow{footnoteBodies{extension.NewFootnoteBlockParser()}},
			indented,
			parser.NewParagraphParser(),
		)...),
		parser.WithInlineParsers(inOrder(
			bounded{parser.NewCodeSpanParser()},
			bounded{footnoteMarks{}},
			bounded{parser.NewLinkParser()},
			bounded{parser.NewAutoLinkParser()},
			bounded{parser.NewRawHTMLParser()},
			bounded{parser.NewEmphasisParser()},
			bounded{extension.NewStrikethroughParser()},
			bounded{extension.NewLinkifyParser()},
		)...),
		parser.WithParagraphTransformers(inOrder(
			tables{extension.NewTableParagraphTransformer()},
			divider{parser.LinkReferenceParagraphTransformer},
		)...),
	)
}

func inOrder(parsers ...any) []util.PrioritizedValue {
	ranked := make([]util.PrioritizedValue, len(parsers))
	for i, p := range parsers {
		ranked[i] = util.Prioritized(p, i)
	}
	return ranked
}

func parse(origin diag.Text, v voice, log *diag.Log) *tree {
	t := &tree{
		Context: parser.NewContext(), origin: origin, log: log,
		source:    []byte(lineEnds.Replace(strings.ToValidUTF8(origin.Value, "\ufffd")) + "\n"),
		footnotes: map[string]*footnote{}, linked: map[string]parser.Reference{}, continued: map[int]bool{},
	}
	start := 0
	for line := range bytes.Lines(t.source) {
		t.lineStarts = append(t.lineStarts, start)
		start += len(line)
	}
	p := gmParser
	if v == press {
		p = pressParser
	}
	t.root = p.Parse(text.NewReader(t.source), parser.WithContext(t))
	return t
}

// Reference notes which link definitions are used.
func (t *tree) Reference(label string) (parser.Reference, bool) {
	ref, ok := t.Context.Reference(label)
	if ok {
		t.linked[label] = ref
	}
	return ref, ok
}

// line returns the number of the line that holds offset, counted from 0.
func (t *tree) line(offset int) int {
	n, _ := slices.BinarySearch(t.lineStarts, max(offset, 0)+1)
	return n - 1
}

func (t *tree) place(offset int) diag.Place { return t.origin.LineAt(t.line(offset)) }

// restOfLine returns the source from offset to the end of its line.
func (t *tree) restOfLine(offset int) []byte {
	line, _, _ := bytes.Cut(t.source[min(max(offset, 0), len(t.source)):], []byte("\n"))
	return line
}
