package subscribers

import (
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// cells are what is filled in, by column. Several may share a column, as Address 1 and Address 2 do.
type cells map[column][]string

// add keeps a cell unless it is blank.
func (c cells) add(col column, cell string) {
	cell = strings.TrimSpace(cell)
	if cell != "" {
		c[col] = append(c[col], cell)
	}
}

// get joins all the cells of some columns.
func (c cells) get(cols ...column) string {
	var all []string
	for _, col := range cols {
		all = append(all, c[col]...)
	}
	return whitespace.Collapse(strings.Join(all, " "))
}

// first gives only the first of a column's cells, for things such as phone numbers that cannot be joined.
func (c cells) first(col column) string {
	if len(c[col]) == 0 {
		return ""
	}
	return whitespace.Collapse(c[col][0])
}

// A sheetRow is what a list says of one person.
type sheetRow struct {
	cells
	at        diag.Place
	addresses []cells // each has a colLabel
	opening   string  // its first cell with a letter in it, under whatever heading
	mayBeNote bool    // it could be words that were typed below the list
}

// size counts the columns that are filled.
func (r sheetRow) size() int {
	size := len(r.cells)
	for _, address := range r.addresses {
		size += len(address) - 1 // not its label
	}
	return size
}

// addAddress keeps an address unless it has nothing but its label.
func (r *sheetRow) addAddress(address cells) {
	if len(address) > 1 {
		r.addresses = append(r.addresses, address)
	}
}
