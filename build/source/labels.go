package source

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
)

// MailSettings are the keys of zine.toml about subscriptions, labels and copies.
type MailSettings struct {
	Unit          ledger.Unit // whether balances are kept in money or in issues
	Sheet         Sheet
	Nudge         frame.Point // moves every label, for a printer that feeds askew
	FirstLabel    int         // counted from 1, across and then down
	Class         *string     // of postage, printed on an addressed copy; nil for the usual words
	ReturnAddress diag.Text   // in place of the publisher's own
}

// A Sheet is the geometry of a sheet of labels.
type Sheet struct {
	Name          string
	Paper         Paper
	Columns, Rows int
	Label         frame.Size
	Corner        frame.Point // of the first label
	Pitch         frame.Size  // from one label's corner to the next's
}

// Labels is how many a sheet holds.
func (s Sheet) Labels() int { return s.Columns * s.Rows }

// Page is the size of a sheet.
func (s Sheet) Page() frame.Size {
	if s.Paper == A4 {
		return frame.Size{W: mm(210), H: mm(297)}
	}
	return frame.Size{W: inches(8.5), H: inches(11)}
}

// fits reports whether every label lies on the paper.
func (s Sheet) fits() bool {
	const slack = frame.Pt / 10 // for lengths that were rounded
	page := s.Page()
	right := s.Corner.X + frame.Length(s.Columns-1)*s.Pitch.W + s.Label.W
	bottom := s.Corner.Y + frame.Length(s.Rows-1)*s.Pitch.H + s.Label.H
	startsOnPage := s.Corner.X >= 0 && s.Corner.Y >= 0
	return startsOnPage && right <= page.W+slack && bottom <= page.H+slack
}

// stockSheet takes a maker's measurements, in the given unit. On all such sheets the rows touch.
func stockSheet(name string, paper Paper, columns, rows int, unit func(float64) frame.Length, width, height, left, top, pitch float64) Sheet {
	return Sheet{
		Name:    name,
		Paper:   paper,
		Columns: columns,
		Rows:    rows,
		Label:   frame.Size{W: unit(width), H: unit(height)},
		Corner:  frame.Point{X: unit(left), Y: unit(top)},
		Pitch:   frame.Size{W: unit(pitch), H: unit(height)},
	}
}

// StockSheets are the sheets that are known by their makers' numbers.
var StockSheets = []Sheet{
	stockSheet("5160", Letter, 3, 10, inches, 2.625, 1, 0.1875, 0.5, 2.75),
	stockSheet("5161", Letter, 2, 10, inches, 4, 1, 0.15625, 0.5, 4.1875),
	stockSheet("5163", Letter, 2, 5, inches, 4, 2, 0.15625, 0.5, 4.1875),
	stockSheet("L7160", A4, 3, 7, mm, 63.5, 38.1, 7.21, 15.15, 66.04),
	stockSheet("L7163", A4, 2, 7, mm, 99.06, 38.1, 4.67, 15.15, 101.6),
}

const (
	// MaxNudge is how far the labels may be moved either way.
	MaxNudge = frame.Inch / 2
	// smallestLabel is the least width and height of a label that can hold an address.
	smallestLabel = frame.Inch / 2
)

func (l *loader) mailSettings(zine *conf.Table) MailSettings {
	mail := zine.Get("mail").Table()
	m := MailSettings{
		Unit:          conf.OneOf(zine.Get("count_in"), ledger.Money, ledger.Money, ledger.Issues),
		Sheet:         l.sheet(zine.Get("labels")),
		Nudge:         frame.Point{X: nudge(mail.Get("nudge_x")), Y: nudge(mail.Get("nudge_y"))},
		FirstLabel:    1,
		ReturnAddress: mail.Get("return_address").Text(),
	}
	if first := mail.Get("first_label"); first.Present() {
		m.FirstLabel = max(first.IntIn(1, m.Sheet.Labels()), 1)
	}
	if class := mail.Get("class"); class.Present() {
		m.Class = new(class.String())
	}
	return m
}

// sheet reads the key "labels": a maker's number, or a table of measurements.
// The default is the first stock sheet of the zine's paper size.
func (l *loader) sheet(v conf.Value) Sheet {
	onOurPaper := func(s Sheet) bool { return s.Paper == l.Look.Paper }
	usual := StockSheets[slices.IndexFunc(StockSheets, onOurPaper)]
	if v.Kind() == conf.KindTable {
		return l.customSheet(v.Table(), usual)
	}
	var names []string
	for _, s := range StockSheets {
		names = append(names, s.Name)
	}
	chosen := conf.OneOf(v, usual.Name, names...)
	return StockSheets[slices.Index(names, chosen)]
}

// customSheet reads a table of measurements. After a fault it returns the usual sheet.
func (l *loader) customSheet(t *conf.Table, usual Sheet) Sheet {
	const mostAcross = 40
	faults := l.log.Errors()
	s := Sheet{
		Name:    "custom",
		Paper:   conf.OneOf(t.Get("paper"), l.Look.Paper, Letter, A4),
		Columns: t.Need("columns").IntIn(1, mostAcross),
		Rows:    t.Need("rows").IntIn(1, mostAcross),
		Label:   frame.Size{W: readLength(t.Need("width")), H: readLength(t.Need("height"))},
		Corner:  frame.Point{X: readLength(t.Need("left")), Y: readLength(t.Need("top"))},
	}
	s.Pitch = s.Label
	if across := t.Get("pitch_x"); across.Present() {
		s.Pitch.W = readLength(across)
	}
	if down := t.Get("pitch_y"); down.Present() {
		s.Pitch.H = readLength(down)
	}
	switch {
	case l.log.Errors() > faults || t.Broken(): // already reported
	case min(s.Label.W, s.Label.H) < smallestLabel:
		l.log.Errorf(t.At(), "a label must be at least half an inch wide and high")
	case s.Pitch.W < s.Label.W || s.Pitch.H < s.Label.H:
		l.log.Errorf(t.At(), "these labels overlap: a pitch is from one label's edge to the same edge of the next")
	case !s.fits():
		l.log.Errorf(t.At(), "these labels do not fit on a sheet of %s paper", s.Paper)
	default:
		return s
	}
	return usual
}

func nudge(v conf.Value) frame.Length {
	n := readLength(v)
	if max(n, -n) > MaxNudge {
		v.Errorf("a nudge is at most half an inch, or 12.7 mm; for more, describe a sheet of your own in [labels]")
	}
	return n
}
