package mailing

import (
	"slices"

	"jikai/build/graphics/frame"
	"jikai/engine/postal/ledger"
)

const (
	margin   = frame.Inch * 3 / 4
	footRoom = frame.Inch * 7 / 8 // at the bottom of an issue's page, for its number
	slipType = 9 * frame.Pt
)

// A slip is a reader's Notice, set in lines to go inside their copy.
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
	s.write(bold, j.Words.Say("slip.heading", "name", r.Name))
	notice := j.Notice(r)
	if notice.Note != "" {
		s.write(regular, notice.Note)
	}
	s.write(regular, notice.Account)
	if notice.Code != "" {
		s.write(regular, notice.Code)
	}
	for _, game := range notice.Games {
		s.write(regular, "")
		s.write(bold, game.Heading)
		for _, line := range game.Lines {
			s.write(regular, line)
		}
	}
	return s
}

// pages sets the slip on pages of its own.
func (s *slip) pages(size frame.Size) (pages []*frame.Frame) {
	linesOnPage := int((size.H-2*margin)/slipLineHeight) - 1 // the rule takes one
	for lines := range slices.Chunk(s.lines, linesOnPage) {
		pages = append(pages, &frame.Frame{Size: size, Items: s.draw(lines, margin)})
	}
	return pages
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
