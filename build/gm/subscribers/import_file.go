package subscribers

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"jikai/build/gm/subscribers/sheet"
	"jikai/build/gm/subscribers/vcard"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// Limits on a list. One that is text with separators also has the limit of any text file.
const (
	MaxImportRows = 10_000
	MaxListBytes  = 100 << 20 // vCards have photographs in them
)

// headingSearch is how far down the headings may be, in rows that are not blank.
const headingSearch = 20

// readList tells what kind of file a list is by what it holds, since its name may be anything.
func readList(list List, log *diag.Log) []sheetRow {
	whole := diag.Place{File: list.Name}
	switch {
	case len(list.Data) > MaxListBytes:
		log.Errorf(whole, "the file is larger than the limit of %d MB", MaxListBytes>>20)
	case sheet.IsWorkbook(list.Data):
		return readWorkbook(list, log)
	case list.Sheet != "":
		log.Errorf(whole, "this is not an .xlsx workbook, so it has no sheet %q", list.Sheet)
	case vcard.Is(list.Data):
		return readCards(list, log)
	default:
		return readText(list, log)
	}
	return nil
}

// readText reads a list whatever its encoding. Its separator is the one that gives the most headings that we know.
func readText(list List, log *diag.Log) []sheetRow {
	text, ok := conf.Decode(list.Name, list.Data, log)
	if !ok {
		return nil
	}
	var (
		best  int
		t     *table
		below sheet.Text
	)
	for _, separator := range ",;\t|" {
		tried := 0
		for row, after := range sheet.NewText(list.Name, text, separator).Starts() {
			if score := headingScore(row.Cells); score > best {
				best, below = score, after
				t = newTable(list.Name, row, log)
				t.separator = separator
			}
			tried++
			if tried == headingSearch {
				break
			}
		}
	}
	if t == nil {
		reportNoHeadings(list, log)
		return nil
	}
	return t.read(below.Rows(t.shape(), log))
}

func reportNoHeadings(list List, log *diag.Log) {
	log.Add(diag.Message{
		At:   diag.Place{File: list.Name, Line: 1},
		Text: "no column is headed Name, or First Name and Last Name",
		Hint: "give the list a row of headings, such as: Name, Address, City, State, Zip, Balance",
	})
}

func readWorkbook(list List, log *diag.Log) []sheetRow {
	whole := diag.Place{File: list.Name}
	book, err := sheet.Open(list.Data)
	if err != nil {
		log.Errorf(whole, "%v", err)
		return nil
	}
	candidates := sheetsToTry(book, list, log)
	chosen, rows := firstList(book, candidates)
	switch {
	case book.Err() != nil:
		log.Errorf(whole, "%v", book.Err())
		return nil
	case log.Failed():
		return nil
	case rows == nil:
		reportNoHeadings(list, log)
		return nil
	case list.Sheet == "":
		warnOfOtherSheets(book, chosen, whole, log)
	}
	return newTable(list.Name, rows[0], log).read(slices.Values(rows[1:]))
}

// sheetsToTry gives the sheet that was asked for, or else all that are not hidden.
func sheetsToTry(book *sheet.Workbook, list List, log *diag.Log) (sheets []sheet.Sheet) {
	var names []string
	for _, s := range book.Sheets {
		names = append(names, s.Name)
		switch {
		case list.Sheet == "" && !s.Hidden:
			sheets = append(sheets, s)
		case list.Sheet != "" && strings.EqualFold(strings.TrimSpace(s.Name), strings.TrimSpace(conf.Tidy(list.Sheet))):
			return []sheet.Sheet{s}
		}
	}
	if list.Sheet != "" {
		log.Unknown(diag.Place{File: list.Name}, "sheet", list.Sheet, names)
	}
	return sheets
}

// firstList finds the first sheet that has names and something more of use, or else the first with names.
// Its rows start at the headings.
func firstList(book *sheet.Workbook, sheets []sheet.Sheet) (chosen sheet.Sheet, rows []sheet.Row) {
	for _, s := range sheets {
		found, score := fromHeadings(book.Rows(s))
		if score > 1 {
			return s, found
		}
		if rows == nil {
			chosen, rows = s, found
		}
	}
	return chosen, rows
}

// fromHeadings leaves out the titles above a sheet's headings. It reads no further than it takes
// to find that there are no headings, or too many rows.
func fromHeadings(all iter.Seq[sheet.Row]) (rows []sheet.Row, best int) {
	tried := 0
	for row := range all {
		tried++
		if tried <= headingSearch {
			if score := headingScore(row.Cells); score > best {
				rows, best = nil, score
			}
		}
		if best > 0 {
			rows = append(rows, row)
		}
		if len(rows) > 1+MaxImportRows || (best == 0 && tried == headingSearch) {
			break
		}
	}
	return rows, best
}

func warnOfOtherSheets(book *sheet.Workbook, chosen sheet.Sheet, at diag.Place, log *diag.Log) {
	var others []string
	for _, s := range book.Sheets {
		if s == chosen || book.IsEmpty(s) {
			continue
		}
		name := strconv.Quote(s.Name)
		if s.Hidden {
			name += " (hidden)"
		}
		others = append(others, name)
	}
	if others != nil {
		log.Add(diag.Message{
			Severity: diag.Warning,
			At:       at,
			Text:     "the sheet " + strconv.Quote(chosen.Name) + " is read, and not " + diag.Series(others, "or"),
			Hint:     "to bring in another, name it with --sheet",
		})
	}
}
