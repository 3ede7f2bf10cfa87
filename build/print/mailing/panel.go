package mailing

import (
	"slices"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
)

// A copy is mailed with no envelope, folded once across. The panel is the side that then has
// the address and the stamp: the top half of the back page, so that the fold is along its bottom.
const (
	panelMargin = frame.Inch / 2

	// The post office's machines look for the address between these heights above the fold.
	addressTop    = frame.Inch * 11 / 4
	addressBottom = frame.Inch * 5 / 8
)

// panel is what every back page has: the return address, the class of mail and a place for the stamp.
func (j Job) panel(size frame.Size, log *diag.Log) *frame.Frame {
	const (
		classType      = 11 * frame.Pt
		mostClassLines = 3
	)
	page := &frame.Frame{Size: size, Shared: true}
	halfWidth := size.W/2 - panelMargin
	sender := addressBox{
		at:          frame.Point{X: panelMargin, Y: panelMargin},
		size:        frame.Size{W: halfWidth, H: 90 * frame.Pt},
		largestType: 10 * frame.Pt,
	}
	from, at := j.returnAddress()
	page.Add(sender.fit(from, at, "the return address", log)...)

	faint := &frame.Stroke{Color: 0x808080, Width: frame.Pt / 2}
	right := size.W - panelMargin
	stamp := frame.Size{W: 63 * frame.Pt, H: 72 * frame.Pt}
	page.Add(frame.Path{Outline: frame.Rectangle(frame.Point{X: right - stamp.W, Y: panelMargin}, stamp), Stroke: faint})

	class := wrap(bold, classType, strings.ToUpper(j.class()), halfWidth)
	y := panelMargin + stamp.H + classType/2
	for _, line := range class[:min(len(class), mostClassLines)] {
		y += lineHeight(classType)
		page.Add(frame.Text{At: frame.Point{X: right, Y: y}, Anchor: frame.End, Face: bold, Size: classType, Text: line})
	}

	// The fold is marked only on the left, since the right is kept clear for the post office's bar code.
	page.Add(frame.Path{Outline: lineAcross(panelMargin/2, panelMargin, size.H/2), Stroke: faint})
	return page
}

func (j Job) class() string {
	if j.Settings.Class != nil {
		return *j.Settings.Class
	}
	return j.Words.Say("slip.mail_class")
}

func lineAcross(left, right, y frame.Length) frame.Outline {
	return frame.Outline{
		{Op: frame.Move, To: frame.Point{X: left, Y: y}},
		{Op: frame.Line, To: frame.Point{X: right, Y: y}},
	}
}

// returnAddress returns its lines, and where the GM wrote them.
func (j Job) returnAddress() ([]string, diag.Place) {
	if stated := j.Settings.ReturnAddress; stated.Value != "" {
		return strings.Split(strings.TrimSpace(stated.Value), "\n"), stated.At
	}
	lines := []string{j.Title + " " + j.Number}
	if j.Publisher == "" {
		return lines, j.At
	}
	publisher := j.Roll.Get(j.Publisher)
	return slices.Concat(lines, []string{publisher.Name}, publisher.Address), publisher.At
}

// addressOnPanel sets a reader's address in its place on a back page of some size.
func addressOnPanel(r ledger.Reader, size frame.Size, log *diag.Log) []frame.Item {
	const leeway = 14 * frame.Pt // inside the post office's bounds, for a fold that is a little off
	left := size.W * 3 / 8
	room := addressBox{
		at:          frame.Point{X: left, Y: size.H/2 - addressTop + leeway},
		size:        frame.Size{W: size.W - panelMargin - left, H: addressTop - addressBottom - 2*leeway},
		largestType: 13 * frame.Pt,
	}
	return room.fitReader(r, log)
}
