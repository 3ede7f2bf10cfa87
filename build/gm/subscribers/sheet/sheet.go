// Package sheet reads the rows of a spreadsheet, from text with separators or from an .xlsx file.
// It knows nothing of what the columns mean.
package sheet

import (
	"slices"
	"strings"

	"jikai/engine/base/lazy"
)

// MaxColumns is the most cells that a row may have, up to its last that is filled.
const MaxColumns = 1000

// A Row has at least one cell that is not blank.
type Row struct {
	Line   int // where it starts in a text, or its number in a workbook
	Cells  []string
	Hidden bool
}

// IsBlank reports whether there is nothing but space in some cells.
func IsBlank(cells ...string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return strings.TrimSpace(cell) != "" })
}

// notCalculated stands for a formula whose value was not saved with it.
const notCalculated = "#NOT-CALCULATED!"

var errorValue = lazy.Compile(`^(#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)|Err:\d{3}|` + notCalculated + `)$`)

// IsError reports whether a cell holds what a spreadsheet shows when a formula has no value, such as #REF!.
func IsError(cell string) bool { return errorValue.MatchString(cell) }
