package sheet

import (
	"encoding/xml"
	"math"
	"strconv"
	"strings"
	"time"

	"jikai/build/document/office"
	"jikai/engine/base/date"
	"jikai/engine/base/lazy"
)

// A format is as much of the way in which a number is shown as changes its meaning.
// Decimal places are no part of that: to round 2.695 as the screen does would hide a fault.
type format struct {
	isDate bool
	mask   string // such as "00000-0000", which puts zeros before a postcode
}

func (w *Workbook) readFormats(part string) {
	custom := map[int]format{}
	inCellStyles := false // other lists of styles have elements of the same name
	for token := range w.archive.Tokens(part) {
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "cellXfs" {
			return
		}
		element, ok := token.(xml.StartElement)
		if !ok {
			continue
		}
		id, _ := strconv.Atoi(office.Attr(element.Attr, "numFmtId"))
		switch name := element.Name.Local; {
		case name == "numFmt":
			custom[id] = parseFormat(office.Attr(element.Attr, "formatCode"))
		case name == "cellXfs":
			inCellStyles = true
		case name == "xf" && inCellStyles:
			f, isCustom := custom[id]
			if !isCustom {
				f.isDate = isBuiltInDate(id)
			}
			w.formats = append(w.formats, f)
		}
	}
}

// isBuiltInDate reports whether a format that every spreadsheet knows by number is of a date or a time.
func isBuiltInDate(id int) bool {
	within := func(first, last int) bool { return first <= id && id <= last }
	isEastAsian := within(27, 36) || within(50, 58)
	return within(14, 22) || within(45, 47) || isEastAsian
}

var (
	// ornament matches what a format prints as it stands, and its colours and conditions.
	ornament  = lazy.Compile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)
	zerosMask = lazy.Compile(`^0[0 -]{0,20}0$`)
	unescape  = strings.NewReplacer(`\`, "", `"`, "")
)

func parseFormat(code string) format {
	// A format may have sections, as for short ZIP codes and long: [<=99999]00000;00000-0000.
	first, _, _ := strings.Cut(code, ";")
	if i := strings.LastIndex(first, "]"); i >= 0 {
		first = first[i+1:]
	}
	if mask := unescape.Replace(first); zerosMask.MatchString(mask) {
		return format{mask: mask}
	}
	return format{isDate: strings.ContainsAny(ornament.ReplaceAllString(code, ""), "dmyhDMYH")}
}

// number gives a number as it was typed, as nearly as can be told.
func (w *Workbook) number(value string, style int) string {
	n, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	if err != nil {
		return value
	}
	var f format
	if 0 <= style && style < len(w.formats) {
		f = w.formats[style]
	}
	const lastDay = 2_958_465 // the end of the year 9999
	switch isWhole := n == math.Trunc(n) && n >= 0; {
	case f.isDate && 0 <= n && n <= lastDay:
		return (w.dayZero() + date.Day(n)).String()
	case f.mask != "" && isWhole:
		return fillMask(f.mask, strconv.FormatFloat(n, 'f', 0, 64))
	}
	// A spreadsheet shows 15 figures. Any after those come of storing the number in binary.
	return strconv.FormatFloat(n, 'g', 15, 64)
}

func (w *Workbook) dayZero() date.Day {
	if w.from1904 {
		return date.Of(1904, time.January, 1)
	}
	return date.Of(1899, time.December, 30)
}

// fillMask puts figures in the places of a mask's zeros, from the right.
func fillMask(mask, figures string) string {
	filled := []byte(mask)
	for i := len(filled) - 1; i >= 0 && figures != ""; i-- {
		if filled[i] == '0' {
			last := len(figures) - 1
			filled[i], figures = figures[last], figures[:last]
		}
	}
	return figures + string(filled)
}
