package markdown

import (
	"bytes"
	"slices"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"jikai/build/document/doc"
)

// tables holds goldmark's tables to our limits, and rescues the cells that it would drop.
type tables struct{ parser.ParagraphTransformer }

func (p tables) Transform(node *ast.Paragraph, reader text.Reader, pc parser.Context) {
	t := pc.(*parsedText)
	columns := t.columns(node.Lines())
	if columns == 0 {
		return
	}
	t.tableCells += columns * node.Lines().Len()
	if columns > MaxColumns || t.tableCells > MaxCells {
		t.log.Errorf(t.place(node.Pos()), "this table is past the limit of %d columns, or of %d cells in one text", MaxColumns, MaxCells)
		return
	}
	// goldmark does not return the table that it makes, but puts it just before the next block.
	parent, next := node.Parent(), node.NextSibling()
	p.ParagraphTransformer.Transform(node, reader, pc)
	made := parent.LastChild()
	if next != nil {
		made = next.PreviousSibling()
	}
	if table, ok := made.(*extast.Table); ok {
		for row := table.FirstChild().NextSibling(); row != nil; row = row.NextSibling() {
			t.keepSurplus(row)
		}
	}
}

// columns returns the most columns that any line of dashes in a paragraph rules off.
func (t *parsedText) columns(lines *text.Segments) (most int) {
	for i := 1; i < lines.Len(); i++ {
		segment := lines.At(i)
		line := bytes.Trim(segment.Value(t.source), " \t\n|")
		onlyRule := len(line) > 0 && len(bytes.TrimLeft(line, "-|: \t")) == 0
		if onlyRule {
			most = max(most, 1+bytes.Count(line, []byte("|")))
		}
	}
	return most
}

// keepSurplus stretches a row's last cell over any that the head has no column for.
func (t *parsedText) keepSurplus(row ast.Node) {
	lines := row.LastChild().Lines()
	if lines.Len() == 0 {
		return
	}
	cell := lines.At(0)
	if surplus := bytes.TrimRight(t.restOfLine(cell.Stop), " \t|"); len(surplus) > 0 {
		lines.Set(0, cell.WithStop(cell.Stop+len(surplus)))
		t.log.Warnf(t.place(cell.Start), "this row has more cells than the table has columns; the extra ones are printed in the last")
	}
}

var aligns = map[extast.Alignment]doc.Align{extast.AlignCenter: doc.Center, extast.AlignRight: doc.Right}

// table returns the table, then the pictures that its cells name.
func (c *converter) table(n *extast.Table) []doc.Block {
	var table doc.Table
	var pictures []doc.Block
	for _, align := range n.Alignments {
		table.Align = append(table.Align, aligns[align])
	}
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		cells := make([]doc.Text, 0, len(table.Align))
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			words, inCell := c.singleLine(cell)
			cells = append(cells, words)
			pictures = append(pictures, inCell...)
		}
		if row == n.FirstChild() {
			table.Head = cells
		} else {
			table.Rows = append(table.Rows, cells)
		}
	}
	hasWords := func(cell doc.Text) bool { return len(cell) > 0 }
	if len(table.Rows) > 0 && !slices.ContainsFunc(table.Head, hasWords) { // markdown needs a head, even for a table that has none
		table.Head = nil
	}
	return append([]doc.Block{table}, pictures...)
}
