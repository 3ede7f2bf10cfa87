package mailing

import (
	"slices"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/engine/postal/ledger"
	"jikai/engine/postal/seats"
)

const (
	margin   = frame.Inch * 3 / 4
	footRoom = frame.Inch * 7 / 8 // at the bottom of an issue's page, for its number
	slipType = 9 * frame.Pt
)

// A slip is the lines of a copy that are for its reader alone: their balance, their player code,
// and the addresses of the other players in their games.
type slip struct {
	width frame.Length
	lines []frame.Text
}

func newSlip(width frame.Length) *slip { return &slip{width: width} }

func (s *slip) write(face frame.Face, words string) {
	for _, line := range wrap(face, slipType, words, s.width) {
		s.lines = append(s.lines, frame.Text{Face: face, Size: slipType, Text: line})
	}
}

// slipLineHeight is generous, since these lines are copied onto envelopes.
const slipLineHeight = slipType * 4 / 3

// height includes the rule above the lines.
func (s *slip) height() frame.Length { return frame.Length(len(s.lines)+1) * slipLineHeight }

func (j Job) slip(r ledger.Reader, width frame.Length) *slip {
	s := newSlip(width)
	s.write(bold, "For "+r.Name+" alone")
	s.write(regular, j.account(r))
	if r.Code != "" {
		s.write(regular, "Your player code is "+r.Code+". Give it when you phone in orders.")
	}
	for _, table := range j.Mail.TablesOf(r.ID) {
		s.write(regular, "")
		s.write(bold, "The players in "+table.Game)
		for _, place := range table.Seats {
			s.write(regular, j.addressLine(string(place.Power), place))
		}
		for _, place := range table.Called {
			s.write(regular, j.addressLine(string(place.Power)+" (standby)", place))
		}
	}
	return s
}

func (j Job) account(r ledger.Reader) string {
	balance := "Your balance after this issue is " + j.Mail.Unit.Words(r.Balance) + "."
	switch {
	case r.Basis == ledger.Trade:
		return "We trade."
	case j.readsFree(r):
		return "Your copy is free."
	case r.Last:
		return balance + " This is your LAST ISSUE unless you renew."
	}
	return balance
}

func (j Job) addressLine(role string, place seats.Player) string {
	p := j.Roll.Get(place.Person)
	line := strings.Join(slices.Concat([]string{p.Name}, p.Address), ", ")
	if role == "" {
		return line
	}
	return role + ": " + line
}

// pages sets the slip on pages of its own.
func (s *slip) pages(size frame.Size) (pages []*frame.Frame) {
	linesOnPage := int((size.H-2*margin)/slipLineHeight) - 1 // the rule takes one
	for lines := range slices.Chunk(s.lines, linesOnPage) {
		pages = append(pages, &frame.Frame{Size: size, Items: s.draw(lines, margin)})
	}
	return pages
}

// over sets the slip in the empty lower part of a page.
func (s *slip) over(page *frame.Frame, top frame.Length) *frame.Frame {
	both := &frame.Frame{Size: page.Size}
	both.Add(frame.Group{Frame: page})
	both.Add(s.draw(s.lines, top)...)
	return both
}

func (s *slip) draw(lines []frame.Text, top frame.Length) []frame.Item {
	rule := lineAcross(margin, margin+s.width, top)
	items := []frame.Item{frame.Path{Outline: rule, Stroke: &frame.Stroke{Width: frame.Pt / 2}}}
	for i, line := range lines {
		line.At = frame.Point{X: margin, Y: top + frame.Length(i+1)*slipLineHeight + slipType/3}
		if line.Text != "" {
			items = append(items, line)
		}
	}
	return items
}
