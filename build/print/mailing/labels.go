package mailing

import (
	"fmt"
	"strconv"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
)

// A label's type keeps this far from its edges, since printers feed sheets a little askew.
const (
	sideInset = 9 * frame.Pt
	topInset  = 5 * frame.Pt
)

// noteType is the size of the short line above a label's address.
const noteType = 7 * frame.Pt

// Labels lays out one label for each recipient, across and then down.
func (j Job) Labels(log *diag.Log) *frame.Book {
	sheet := j.Settings.Sheet
	var pages []*frame.Frame
	for i, r := range j.recipients(log) {
		slot := (i + j.Settings.FirstLabel - 1) % sheet.Labels()
		if i == 0 || slot == 0 {
			pages = append(pages, &frame.Frame{Size: sheet.Page()})
		}
		pages[len(pages)-1].Add(j.label(r, labelCorner(j.Settings, slot), log)...)
	}
	if pages == nil {
		pages = j.noRecipients(sheet.Page())
	}
	return j.book("labels", pages)
}

// labelCorner is the top left of a sheet's label, counted from 0.
func labelCorner(settings source.MailSettings, slot int) frame.Point {
	sheet := settings.Sheet
	return frame.Point{
		X: sheet.Corner.X + settings.Nudge.X + frame.Length(slot%sheet.Columns)*sheet.Pitch.W,
		Y: sheet.Corner.Y + settings.Nudge.Y + frame.Length(slot/sheet.Columns)*sheet.Pitch.H,
	}
}

// label puts the reader's standing and any note above the address, where the post office allows other printing.
func (j Job) label(r ledger.Reader, at frame.Point, log *diag.Log) (items []frame.Item) {
	size := j.Settings.Sheet.Label
	inset := max(topInset, size.H/14)
	left, width := at.X+sideInset, size.W-2*sideInset
	top := at.Y + inset
	shortLine := func(face frame.Face, words string) {
		line := frame.Text{At: frame.Point{X: left + width, Y: top + baseline(noteType)}, Anchor: frame.End, Face: face, Text: words}
		line.Size = sizeToFit(face, noteType, words, width)
		if font.Width(face, line.Size, words) > width {
			log.Warnf(r.At, "%q is too long for %s's label, and is cut short", words, r.Name)
			line.Text = shape.Style{Face: face, Size: line.Size}.Shorten(words, width)
		}
		items = append(items, line)
		top += lineHeight(noteType)
	}
	if r.Last {
		shortLine(bold, j.standing(r))
	} else {
		shortLine(regular, j.standing(r))
	}
	if note := r.LabelNotes.In(j.Issue); note != "" {
		warnOfMissing([]string{note}, r.At, log)
		shortLine(regular, note)
	}
	address := addressBox{
		at:          frame.Point{X: left, Y: top},
		size:        frame.Size{W: width, H: at.Y + size.H - inset - top},
		largestType: min(max(size.H/10, 10*frame.Pt), 13*frame.Pt),
	}
	return append(items, address.fitReader(r, log)...)
}

// readsFree includes every reader of a zine that has no price.
func (j Job) readsFree(r ledger.Reader) bool {
	neverRunsOut := r.Balance == 0 && !r.Last
	return r.Basis == ledger.Free || neverRunsOut
}

// standing says in a word or two how a reader's subscription stands.
func (j Job) standing(r ledger.Reader) string {
	switch {
	case r.Basis == ledger.Trade:
		return j.Words.Say("slip.trade")
	case j.readsFree(r):
		return j.Words.Say("slip.free")
	case r.Last:
		return j.Words.Say("slip.last_issue")
	}
	return j.Mail.Unit.In(j.Words, r.Balance)
}

// TestSheet outlines and numbers every label, for printing on plain paper.
func TestSheet(settings source.MailSettings) *frame.Book {
	sheet := settings.Sheet
	page := &frame.Frame{Size: sheet.Page()}
	for slot := range sheet.Labels() {
		at := labelCorner(settings, slot)
		page.Add(frame.Path{Outline: frame.Rectangle(at, sheet.Label), Stroke: &frame.Stroke{Width: frame.Pt / 2}})
		page.Add(frame.Text{
			At:     frame.Point{X: at.X + sheet.Label.W - sideInset/2, Y: at.Y + sheet.Label.H - topInset},
			Anchor: frame.End,
			Face:   bold,
			Size:   noteType,
			Text:   strconv.Itoa(slot + 1),
		})
	}
	advice := testAdvice(settings)
	for slot, lines := range advice[:min(len(advice), sheet.Labels())] {
		at := labelCorner(settings, slot)
		room := addressBox{
			at:          frame.Point{X: at.X + sideInset, Y: at.Y + 2*topInset},
			size:        frame.Size{W: sheet.Label.W - 2*sideInset, H: sheet.Label.H - 4*topInset},
			largestType: 8 * frame.Pt,
		}
		page.Add(room.fit(lines, diag.Place{}, "", new(diag.Log))...) // advice that is cut short is no fault of the GM's
	}
	return &frame.Book{Title: "Label test sheet", Pages: []*frame.Frame{page}, ActualSize: true}
}

// testAdvice is the lines that are printed in the first few labels of the test sheet.
func testAdvice(settings source.MailSettings) [][]string {
	sheet := settings.Sheet
	return [][]string{
		{
			"Test sheet for " + sheet.Name + " labels",
			"Print at actual size, on plain paper,",
			"and hold it against a sheet of labels.",
		},
		{
			"To move the print, set nudge_x (right)",
			"and nudge_y (down) under [mail] in zine.toml.",
			fmt.Sprintf("They are now %s and %s.", millimetres(settings.Nudge.X), millimetres(settings.Nudge.Y)),
		},
		{
			"Each box should measure",
			millimetres(sheet.Label.W) + " by " + millimetres(sheet.Label.H) + ".",
			"If not, the printer is scaling the page.",
		},
	}
}

func millimetres(l frame.Length) string {
	sign := ""
	if l < 0 {
		sign, l = "-", -l
	}
	tenths := (l*254 + frame.Inch/2) / frame.Inch
	return fmt.Sprintf("%s%d.%d mm", sign, tenths/10, tenths%10)
}
