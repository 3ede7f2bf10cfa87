package docx

import (
	"slices"
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
)

// table returns a table, and then the pictures that were in it. One with a single column is only a frame round its contents.
func (r *reader) table(n *node) []entry {
	rows := slices.DeleteFunc(n.find("tr"), func(row *node) bool { return row.child("trPr", "del") != nil })
	hasColumns := func(row *node) bool { return len(row.find("tc")) > 1 }
	if !slices.ContainsFunc(rows, hasColumns) {
		var inside []entry
		for _, row := range rows {
			inside = append(inside, r.entries(row)...)
		}
		if len(rows) == 1 {
			return boxed(inside)
		}
		return inside
	}

	t := tableReader{reader: r}
	for _, row := range rows {
		t.row(row)
	}
	for i, row := range t.Rows {
		if !r.grow(len(" | ") * len(t.Align)) {
			return nil
		}
		t.Rows[i] = append(row, make([]doc.Text, len(t.Align)-len(row))...)
	}
	if len(t.Rows) > 1 && hasHead(n, rows[0], t.Rows[0]) {
		t.Head, t.Rows = t.Rows[0], t.Rows[1:]
		for _, cell := range t.Head {
			without(cell, doc.Bold)
		}
	}
	if len(t.pictures) > 0 {
		r.lose("pictures in a table now follow it")
	}
	hasWords := func(cell doc.Text) bool { return len(cell) > 0 }
	if !slices.ContainsFunc(slices.Concat(append(t.Rows, t.Head)...), hasWords) {
		return t.pictures
	}
	return append([]entry{{role: blockRole, block: t.Table}}, t.pictures...)
}

// hasHead reports whether a table's first row is marked as its head, or looks like one.
func hasHead(table, row *node, cells []doc.Text) bool {
	isMarked := row.child("trPr", "tblHeader").isOn()
	isStyled := slices.Contains([]string{"1", "true"}, table.child("tblPr", "tblLook").attr("firstRow"))
	return isMarked || isStyled || allBold(slices.Concat(cells...))
}

type tableReader struct {
	*reader
	doc.Table
	pictures []entry
}

func (t *tableReader) row(n *node) {
	empty := func(count int) []doc.Text { return make([]doc.Text, min(max(count, 0), markdown.MaxColumns)) }
	cells := empty(n.child("trPr", "gridBefore").number("val"))
	for _, cell := range n.find("tc") {
		span := cell.child("tcPr", "gridSpan").number("val")
		if span > 1 || cell.child("tcPr", "vMerge") != nil {
			t.lose("a table's merged cells were split, with their words in the first")
		}
		column := len(cells)
		cells = append(cells, t.flatten(assembleInner(t.entries(cell))))
		cells = append(cells, empty(span-1)...)
		if !t.grow(max(span, 1)) {
			return
		}
		for len(t.Align) < len(cells) {
			t.Align = append(t.Align, doc.Left)
		}
		if span <= 1 && len(cells[column]) > 0 { // the lowest cell decides, since heads are often centred
			t.Align[column] = alignments[cell.child("p", "pPr", "jc").value()]
		}
	}
	for len(t.Align) < len(cells) {
		t.Align = append(t.Align, doc.Left)
	}
	t.Rows = append(t.Rows, cells)
}

// flatten makes lines of a cell's blocks, since a cell can hold only words.
func (t *tableReader) flatten(blocks []doc.Block) (text doc.Text) {
	line := func(parts ...doc.Text) {
		if len(text) > 0 {
			text = text.Add(0, "\n")
		}
		text = append(text, slices.Concat(parts...)...)
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Paragraph:
			line(b.Text)
		case doc.Heading:
			line(b.Text)
		case doc.Code:
			line(doc.Styled(doc.Mono, b.Text))
		case doc.Inset:
			line(t.flatten(b.Blocks))
		case doc.Picture:
			t.pictures = append(t.pictures, entry{role: pictureRole, block: b})
		case doc.List:
			for i, item := range b.Items {
				mark := "• "
				if b.Numbered {
					mark = strconv.Itoa(b.Start+i) + ". "
				}
				line(doc.Plain(mark), t.flatten(item))
			}
		case doc.Table:
			t.lose("a table inside another is now lines in its cell")
			for _, row := range slices.Concat([][]doc.Text{b.Head}, b.Rows) {
				if row != nil {
					line(joinTexts(row, " · "))
				}
			}
		}
	}
	return text
}

func joinTexts(texts []doc.Text, between string) (joined doc.Text) {
	for i, text := range texts {
		if i > 0 {
			joined = joined.Add(0, between)
		}
		joined = append(joined, text...)
	}
	return joined
}
