package sheet

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"path"
	"strconv"
	"strings"

	"jikai/build/document/office"
	"jikai/engine/base/conf"
	"jikai/engine/base/lazy"
)

// Limits on a workbook. docs/limits.md states them.
var limits = office.Limits{PartBytes: 32 << 20, UnpackedBytes: 64 << 20, Elements: 2_000_000, Depth: 200}

// A Workbook is an .xlsx file. It is read here, from the container that Word files have too,
// since a library for it would add to the start of every command.
type Workbook struct {
	Sheets []Sheet

	archive  *office.Archive
	strings  []string // cells refer to these by number
	formats  []format // and to these, by the number of their style
	from1904 bool     // its dates count from then, as on early Macs
	given    int      // the size of all the cells that have been read
}

// A Sheet is one tab of a workbook.
type Sheet struct {
	Name   string
	Hidden bool
	part   string
}

// IsWorkbook reports whether a file is a spreadsheet program's own, of any kind, and not text.
func IsWorkbook(data []byte) bool {
	isZip := bytes.HasPrefix(data, []byte("PK\x03\x04")) // all four, since a heading could start with PK
	return isZip || office.IsOldOrLocked(data)
}

// Open reads all of a workbook but its rows. An error is worded to follow the file's name.
func Open(data []byte) (*Workbook, error) {
	if office.IsOldOrLocked(data) {
		return nil, errors.New("this is in the old .xls format, or is locked with a password; save it as .xlsx or CSV, with no password")
	}
	archive, err := office.Open(data, limits)
	if err != nil {
		return nil, err
	}
	w := &Workbook{archive: archive}
	if main := archive.MainPart("xl/workbook.xml"); path.Ext(main) != ".bin" {
		w.readSheets(main, w.followLinks(main))
	}
	if w.Err() == nil && len(w.Sheets) == 0 {
		return nil, whatElse(archive)
	}
	return w, w.Err()
}

// whatElse says what to do with an archive that is no workbook.
func whatElse(archive *office.Archive) error {
	switch {
	case bytes.Contains(archive.Unpack("mimetype"), []byte("opendocument.spreadsheet")):
		return errors.New("this is an OpenDocument spreadsheet (.ods); open it and use Save As to make an .xlsx or CSV file")
	case archive.Has("Index/Document.iwa"), archive.Has("Index.zip"):
		return errors.New("this is a Numbers file; open it and use File > Export To, to make an Excel or CSV file")
	}
	return errors.New("this is not an .xlsx workbook; open it and use Save As to make an .xlsx or CSV file")
}

// Err returns the first error in reading the file. No rows are given after one.
func (w *Workbook) Err() error { return w.archive.Err() }

// followLinks reads the parts that all sheets share, and returns the sheets' own by their ids.
func (w *Workbook) followLinks(main string) (sheetParts map[string]string) {
	sheetParts = map[string]string{}
	for _, link := range w.archive.Links(main) {
		switch link.Kind {
		case "worksheet":
			sheetParts[link.ID] = link.Target
		case "sharedStrings":
			w.readStrings(link.Target)
		case "styles":
			w.readFormats(link.Target)
		}
	}
	return sheetParts
}

func (w *Workbook) readSheets(main string, parts map[string]string) {
	for token := range w.archive.Tokens(main) {
		element, _ := token.(xml.StartElement)
		attr := func(name string) string { return office.Attr(element.Attr, name) }
		switch element.Name.Local {
		case "workbookPr":
			w.from1904 = w.from1904 || isOn(attr("date1904"))
		case "sheet":
			if part, hasCells := parts[attr("id")]; hasCells { // a chart may have a tab of its own
				hidden := cmp.Or(attr("state"), "visible") != "visible"
				w.Sheets = append(w.Sheets, Sheet{Name: plainText(attr("name")), Hidden: hidden, part: part})
			}
		}
	}
}

func isOn(attribute string) bool { return attribute == "1" || attribute == "true" }

func (w *Workbook) readStrings(part string) {
	var text textGatherer
	for token := range w.archive.Tokens(part) {
		text.see(token)
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "si" {
			w.strings = append(w.strings, text.take())
		}
	}
}

// A textGatherer collects a cell's value, which may come in pieces if parts of it are styled.
type textGatherer struct {
	text       []byte
	inValue    bool
	inPhonetic bool // a guide to pronouncing Japanese, which is not part of the text
}

func (g *textGatherer) see(token xml.Token) {
	switch token := token.(type) {
	case xml.StartElement:
		g.cross(token.Name.Local, true)
	case xml.EndElement:
		g.cross(token.Name.Local, false)
	case xml.CharData:
		if g.inValue && !g.inPhonetic {
			g.text = append(g.text, token...)
		}
	}
}

func (g *textGatherer) cross(element string, inward bool) {
	switch element {
	case "t", "v":
		g.inValue = inward
	case "rPh":
		g.inPhonetic = inward
	}
}

// take returns the text so far, and starts again.
func (g *textGatherer) take() string {
	text := plainText(string(g.text))
	g.text = g.text[:0]
	return text
}

// escaped matches a character that XML cannot hold, as Excel writes it: _x000D_.
var escaped = lazy.Compile(`_x[0-9A-Fa-f]{4}_`)

func plainText(text string) string {
	if strings.Contains(text, "_x") {
		text = escaped.ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16)
			return string(rune(code))
		})
	}
	return conf.Tidy(text)
}
