package subscribers

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// A column is what a spreadsheet's heading stands for.
type column string

const (
	colKey      column = "key"
	colName     column = "name"
	colFirst    column = "first name"
	colLast     column = "last name"
	colStreet   column = "address"
	colCity     column = "city"
	colState    column = "state"
	colPostcode column = "zip"
	colCountry  column = "country"
	colEmail    column = "email"
	colPhone    column = "phone"
	colCode     column = "code"
	colBalance  column = "balance"
	colIssues   column = "issues left"
	colStatus   column = "status"
	colRate     column = "rate"
	colTrade    column = "trade"
	colFree     column = "free"
	colStandby  column = "standby"
)

// headings maps a heading's letters, without case, spaces or figures, to its column.
var headings = func() map[string]column {
	all := map[string]column{}
	for col, spellings := range map[column]string{
		colKey:      "person handle",
		colName:     "fullname subscriber subscribername reader player playername displayname recipient contactname",
		colFirst:    "first given givenname forename christianname fname middle middlename",
		colLast:     "last surname familyname lname",
		colStreet:   "street streetaddress addr addressline line mailingaddress postaladdress homeaddress homestreet fulladdress apt apartment suite unit pobox",
		colCity:     "town towncity citytown homecity citystate citystatezip suburb locality",
		colState:    "st province prov county region stateprovince stateprov stateregion homestate",
		colPostcode: "zipcode postcode postalcode postal zippostalcode zippostcode zippostal homepostalcode plz",
		colCountry:  "nation countryregion homecountry",
		colEmail:    "emailaddress mail",
		colPhone:    "telephone tel phonenumber phoneno mobile cell homephone mobilephone",
		colCode:     "playercode",
		colBalance:  "bal credit subbalance subcredit paid amount amountpaid",
		colIssues:   "issues issuesremaining issuescredit remaining",
		colStatus:   "type basis subtype kind",
		colRate:     "subrate",
		colTrade:    "trades trader exchange",
		colFree:     "comp complimentary freebie",
		colStandby:  "standbys standbylist",
	} {
		for _, spelling := range append(strings.Fields(spellings), lettersOf(string(col))) {
			all[spelling] = col
		}
	}
	return all
}()

// lettersOf keeps only the letters of a text, in lower case.
func lettersOf(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// A sheetRow is one person's cells. Several may share a column, as Address 1 and Address 2 do.
type sheetRow struct {
	at    diag.Place
	cells map[column][]string
}

// get joins all of a column's cells.
func (r sheetRow) get(col column) string {
	return whitespace.Collapse(strings.Join(r.cells[col], " "))
}

// first gives only the first of a column's cells, for things such as phone numbers that cannot be joined.
func (r sheetRow) first(col column) string {
	if len(r.cells[col]) == 0 {
		return ""
	}
	return whitespace.Collapse(r.cells[col][0])
}

// each gives a column's cells one by one.
func (r sheetRow) each(col column) (cells []string) {
	for _, cell := range r.cells[col] {
		cells = append(cells, whitespace.Collapse(cell))
	}
	return cells
}

// A record is a row of the file, before its cells are matched with the headings.
type record struct {
	line  int
	cells []string
}

// MaxImportRows is the most rows that a list may have.
const MaxImportRows = 10_000

// headingSearch is how many rows of titles and blanks may come before the headings.
const headingSearch = 10

// readSheet reads a list as a spreadsheet saved it, whatever its encoding and separator.
func readSheet(name string, data []byte, log *diag.Log) []sheetRow {
	isXLSX := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	isXLS := bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0"))
	if isXLSX || isXLS {
		log.Errorf(diag.Place{File: name}, "this is a spreadsheet's own file; open it and use Save As to make a CSV file")
		return nil
	}
	text, ok := conf.Decode(name, data, log)
	if !ok {
		return nil
	}
	separator, heading, found := findHeadings(text)
	if !found {
		log.Add(diag.Message{
			At:   diag.Place{File: name, Line: 1},
			Text: "no column is headed Name, or First Name and Last Name",
			Hint: "give the list a row of headings, such as: Name, Address, City, State, Zip, Balance",
		})
		return nil
	}
	records, err := readRecords(text, separator, MaxImportRows+1)
	if len(records) > MaxImportRows {
		log.Errorf(diag.Place{File: name, Line: records[MaxImportRows].line}, "a list may have at most %d rows", MaxImportRows)
		return nil
	}
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		log.Errorf(diag.Place{File: name, Line: fault.StartLine}, "this row cannot be read: %v", fault.Err)
	}
	return rowsOf(name, records[heading], records[heading+1:], separator, log)
}

// findHeadings picks the separator and the row that give the most headings that we know.
func findHeadings(text string) (separator rune, row int, found bool) {
	best := 0
	for _, candidate := range ",;\t|" {
		records, _ := readRecords(text, candidate, headingSearch)
		for i, r := range records {
			if score := headingScore(r.cells); score > best {
				best = score
				separator, row = candidate, i
			}
		}
	}
	return separator, row, best > 0
}

func readRecords(text string, separator rune, most int) (records []record, err error) {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1 // rows may differ in length
	r.LazyQuotes = true
	r.TrimLeadingSpace = separator != '\t' // it would swallow the tabs of empty cells
	for len(records) < most {
		cells, err := r.Read()
		if err == io.EOF {
			break
		}
		if err != nil {
			return records, err
		}
		line, _ := r.FieldPos(0)
		records = append(records, record{line, cells})
	}
	return records, nil
}

// headingScore counts the headings that we know, if one of them gives the names.
func headingScore(cells []string) (score int) {
	named := false
	for _, cell := range cells {
		if col, known := headings[lettersOf(cell)]; known {
			score++
			named = named || col == colName || col == colLast
		}
	}
	if !named {
		return 0
	}
	return score
}

// rowsOf matches each record's cells with the headings. It skips empty rows, and headings repeated on each page.
func rowsOf(name string, heading record, records []record, separator rune, log *diag.Log) (rows []sheetRow) {
	columns := make([]column, len(heading.cells))
	for i, cell := range heading.cells {
		columns[i] = headings[lettersOf(cell)]
		if columns[i] == "" && strings.TrimSpace(cell) != "" {
			log.Warnf(diag.Place{File: name, Line: heading.line}, "the column %q is left out: jikai does not know that heading", cell)
		}
	}
	for _, r := range records {
		row := sheetRow{at: diag.Place{File: name, Line: r.line}, cells: map[column][]string{}}
		for i, cell := range r.cells {
			cell = plainCell(cell)
			switch {
			case cell == "":
			case i >= len(columns):
				log.Errorf(row.at, "this row has more cells than there are headings; a cell with %q in it needs quotes", separator)
			case strings.Count(cell, "\n") > mostAddressLines:
				log.Errorf(row.at, "a cell here runs on for many lines; is its closing quote missing?")
			case columns[i] != "":
				row.cells[columns[i]] = append(row.cells[columns[i]], cell)
			}
		}
		if len(row.cells) > 0 && !slices.Equal(r.cells, heading.cells) {
			rows = append(rows, row)
		}
	}
	return rows
}

const mostAddressLines = 8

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
