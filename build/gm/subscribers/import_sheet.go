package subscribers

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"jikai/build/gm/subscribers/sheet"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/base/whitespace"
)

// A table matches the cells of a spreadsheet's rows with its headings.
type table struct {
	at        diag.Place // of the headings
	headings  []heading
	separator rune         // 0 in a workbook
	leftOut   map[int]bool // the columns in which something was not used
	log       *diag.Log
}

func newTable(file string, headings sheet.Row, log *diag.Log) *table {
	return &table{
		at:       diag.Place{File: file, Line: headings.Line},
		headings: readHeadings(headings.Cells),
		leftOut:  map[int]bool{},
		log:      log,
	}
}

// over gives the heading over a cell, which is blank beyond the last.
func (t *table) over(i int) heading {
	if i >= len(t.headings) {
		return heading{}
	}
	return t.headings[i]
}

func (t *table) shape() sheet.Shape {
	width := len(t.headings)
	for t.headings[width-1].text == "" {
		width--
	}
	return sheet.Shape{Width: width, Fits: t.fits}
}

// fits reports whether every cell is of the sort that its heading leads one to expect.
func (t *table) fits(row []string) bool {
	for i, cell := range row {
		cell = plainCell(cell)
		if isDitto := cell == `"`; isDitto || cell == "" {
			continue
		}
		if i >= len(t.headings) || !suits(t.headings[i].col, cell) {
			return false
		}
	}
	return true
}

func suits(col column, cell string) bool {
	switch col {
	case "", colStreet, colFlat, colWhole:
		return true
	case colEmail:
		return strings.Contains(cell, "@")
	case colBalance, colIssues:
		saysTradeOrFree := new(subscriber).takeStatus(cell)
		return saysTradeOrFree || money.IsAmount(withoutNoise(cell)) || strings.Trim(cell, "$£€-– ") == ""
	}
	return !strings.Contains(cell, "\n")
}

// read skips rows with nothing of use in them, and headings repeated on each page.
func (t *table) read(all iter.Seq[sheet.Row]) (rows []sheetRow) {
	count, hidden := 0, 0
	for r := range all {
		at := diag.Place{File: t.at.File, Line: r.Line}
		count++
		if count > MaxImportRows {
			t.log.Errorf(at, "a list may have at most %d rows", MaxImportRows)
			return nil
		}
		if slices.EqualFunc(r.Cells, t.headings, func(cell string, h heading) bool { return strings.TrimSpace(cell) == h.text }) {
			continue
		}
		row := t.match(at, r.Cells)
		if row.size() == 0 {
			continue
		}
		rows = append(rows, row)
		if r.Hidden {
			hidden++
		}
	}
	if hidden > 0 {
		t.log.Warnf(t.at, "the sheet has %s, and hidden rows are brought in with the rest", diag.Count(hidden, "hidden row"))
	}
	warnOfLeftOut(t.at, "column", t.namesOfLeftOut(), t.log)
	return rows
}

// joiner is what Google puts between two values that have one label, as two home addresses do.
const joiner = ":::"

func (t *table) match(at diag.Place, texts []string) sheetRow {
	row := sheetRow{cells: cells{}, at: at, mayBeNote: true}
	var addresses addressCells
	company := -1
	for i, cell := range texts {
		cell = plainCell(cell)
		if row.opening == "" && strings.ContainsFunc(cell, unicode.IsLetter) {
			row.opening = cell
		}
		switch h := t.over(i); {
		case cell == "" || !t.isUsable(at, i, cell):
		case h.col == colCompany && company < 0:
			company = i
		case h.col == "" || h.col == colCompany:
			t.leftOut[i] = true
		case h.address != "":
			addresses.add(h, cell)
		default:
			for _, value := range strings.SplitN(cell, joiner, mostJoined) {
				row.add(h.col, value)
			}
		}
	}
	addresses.giveTo(&row)
	switch {
	case company < 0:
	case row.get(colName, colFirst, colLast) == "":
		row.add(colName, plainCell(texts[company]))
	default:
		t.leftOut[company] = true
	}
	return row
}

const (
	mostAddressLines = 8  // in a cell, after its first
	mostJoined       = 10 // values in a cell
)

// isUsable logs what is wrong with a cell. Anything may be in a column that is left out.
func (t *table) isUsable(at diag.Place, i int, cell string) bool {
	h := t.over(i)
	isAmount := h.col == colBalance || h.col == colIssues // a fault in one is reported when it is read
	switch {
	case i >= len(t.headings) && t.separator != 0:
		t.log.Errorf(at, "this row has more cells than there are headings; a cell with %q in it needs quotes", t.separator)
	case h.col == "":
		return true
	case strings.Count(cell, "\n") > mostAddressLines && !strings.Contains(cell, joiner):
		t.log.Errorf(at, "a cell here runs on for many lines, under %q; is its closing quote missing?", h.text)
	case sheet.IsError(cell) && !isAmount:
		t.log.Warnf(at, "under %q the spreadsheet has %s and no value, so that is left out", h.text, cell)
	default:
		return true
	}
	return false
}

// addressCells gathers the parts of each of a row's addresses, in the order of the columns.
type addressCells []namedAddress

type namedAddress struct {
	name   string // as heading.address has it
	joined int    // which of the values that Google has joined
	cells  cells
}

func (all *addressCells) add(h heading, cell string) {
	for joined, value := range strings.SplitN(cell, joiner, mostJoined) {
		i := slices.IndexFunc(*all, func(a namedAddress) bool { return a.name == h.address && a.joined == joined })
		if i < 0 {
			i = len(*all)
			*all = append(*all, namedAddress{name: h.address, joined: joined, cells: cells{}})
		}
		(*all)[i].cells.add(h.col, value)
	}
}

func (all addressCells) giveTo(row *sheetRow) {
	for _, a := range all {
		if a.cells[colLabel] == nil {
			a.cells.add(colLabel, a.name)
		}
		row.addAddress(a.cells)
	}
}

func (t *table) namesOfLeftOut() (names []string) {
	for _, i := range slices.Sorted(maps.Keys(t.leftOut)) {
		if text := whitespace.Collapse(t.over(i).text); text != "" {
			names = append(names, strconv.Quote(text))
		} else {
			names = append(names, fmt.Sprintf("number %d (with no heading)", i+1))
		}
	}
	return names
}

// warnOfLeftOut names, all at once, the columns of a spreadsheet or the fields of cards that were not used.
func warnOfLeftOut(at diag.Place, thing string, names []string, log *diag.Log) {
	switch len(names) {
	case 0:
	case 1:
		log.Warnf(at, "the %s %s is left out: jikai has no use for it", thing, names[0])
	default:
		log.Warnf(at, "the %ss %s are left out: jikai has no use for them", thing, diag.Series(names, "and"))
	}
}

// plainCell undoes the ways in which a spreadsheet keeps a cell as text: ="02134" and '02134.
func plainCell(cell string) string {
	cell = strings.TrimSpace(cell)
	if inner, ok := strings.CutPrefix(cell, `="`); ok {
		return strings.TrimSuffix(inner, `"`)
	}
	if len(cell) > 1 && cell[0] == '\'' && strings.ContainsRune("0123456789=+-@", rune(cell[1])) {
		return cell[1:]
	}
	return cell
}
