package sheet

import (
	"encoding/xml"
	"fmt"
	"iter"
	"strconv"

	"jikai/build/document/office"
)

// maxGiven bounds the cells that are read, each counted as its text and one byte more.
// A small file can use one long string in a million cells, or leave a thousand empty in every row.
const maxGiven = 12 << 20

// A cell is what a workbook says of one, besides its value.
type cell struct {
	column  int // from 0
	kind    string
	style   int
	formula bool
}

// Rows reads a sheet. Check Err afterwards.
func (w *Workbook) Rows(s Sheet) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		var (
			row  Row
			c    cell
			text textGatherer
		)
		for token := range w.archive.Tokens(s.part) {
			text.see(token)
			switch token := token.(type) {
			case xml.StartElement:
				switch token.Name.Local {
				case "row":
					row, c = rowAfter(row, token.Attr), cell{column: -1}
				case "c":
					c = cellAfter(c, token.Attr)
				case "f":
					c.formula = true
				}
			case xml.EndElement:
				if token.Name.Local == "c" {
					w.put(&row, c.column, w.shown(c, text.take()))
				}
				endsRow := token.Name.Local == "row" && len(row.Cells) > 0
				if endsRow && !yield(row) {
					return
				}
			}
		}
	}
}

// rowAfter starts a row. One that does not give its number follows the last.
func rowAfter(last Row, attrs []xml.Attr) Row {
	number, err := strconv.Atoi(office.Attr(attrs, "r"))
	if err != nil {
		number = last.Line + 1
	}
	return Row{Line: number, Hidden: isOn(office.Attr(attrs, "hidden"))}
}

// cellAfter starts a cell. One that does not give its place, such as "AB12", follows the last.
func cellAfter(last cell, attrs []xml.Attr) cell {
	c := cell{column: last.column + 1, kind: office.Attr(attrs, "t")}
	c.style, _ = strconv.Atoi(office.Attr(attrs, "s"))
	number := 0
	for _, letter := range office.Attr(attrs, "r") {
		if 'A' <= letter && letter <= 'Z' {
			number = min(number*26+int(letter-'A')+1, MaxColumns+1)
		}
	}
	if number > 0 {
		c.column = number - 1
	}
	return c
}

// shown gives a cell as text.
func (w *Workbook) shown(c cell, value string) string {
	switch {
	case value == "" && c.formula && c.kind != "str":
		return notCalculated
	case value == "":
		return ""
	}
	switch c.kind {
	case "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(w.strings) {
			w.archive.Fail(office.ErrDamaged)
			return ""
		}
		return w.strings[i]
	case "b":
		return strconv.FormatBool(isOn(value))
	case "", "n":
		return w.number(value, c.style)
	}
	return value
}

func (w *Workbook) put(row *Row, column int, text string) {
	w.given += len(text)
	switch {
	case w.given > maxGiven:
		w.archive.Fail(fmt.Errorf("its cells hold more than the limit of %d MB", maxGiven>>20))
	case IsBlank(text):
	case column >= MaxColumns:
		w.archive.Fail(fmt.Errorf("row %d has more than the limit of %d columns", row.Line, MaxColumns))
	default:
		for len(row.Cells) <= column {
			row.Cells = append(row.Cells, "")
			w.given++
		}
		row.Cells[column] = text
	}
}

// IsEmpty reports whether a sheet is known to have nothing in it.
func (w *Workbook) IsEmpty(s Sheet) bool {
	for range w.Rows(s) {
		return false
	}
	return w.Err() == nil
}
