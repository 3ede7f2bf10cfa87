package typeset

import (
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/whitespace"
)

// drawHeader names the issue, and the section that the page starts with, in the top margin.
// It is made once for each section, since cutting a long title short is slow.
func (s *typesetter) drawHeader(out *frame.Frame, p *page) {
	section := p.firstSection()
	if s.headers[section] == nil {
		s.headers[section] = s.header(section)
	}
	out.Add(s.headers[section]...)
}

// header takes nil for a page that starts with no section.
func (s *typesetter) header(section *doc.Section) []frame.Item {
	ruleY := s.area.top - min(s.body.lineHeight(), s.area.top/3)
	y := ruleY - s.runningHead.size*3/5
	m := s.document.Masthead
	room := s.area.width - s.area.gutter
	issue := s.marginText(m.Title, " "+m.Number, frame.Start, y, room*3/5)
	items := []frame.Item{issue}
	if section != nil {
		items = append(items, s.marginText(nameOf(section), "", frame.End, y, room-s.Fonts.Width(&issue)))
	}
	return append(items, s.rule(frame.Point{X: s.area.left, Y: ruleY}, s.area.width, hairline, s.ornaments.rule))
}

// firstSection is the one that a page starts with, or nil.
func (p *page) firstSection() *doc.Section {
	switch {
	case p.guest != nil:
		return p.guest.section
	case len(p.placed) > 0:
		return p.placed[0].band.section
	}
	return nil
}

// drawFooter puts the page's number in the bottom margin, with the date or the mark of a proof.
func (s *typesetter) drawFooter(out *frame.Frame, number int) {
	const proofColor frame.Color = 0xc00000
	bottom := s.area.top + s.area.height
	margin := s.area.paper.H - bottom
	y := bottom + min(2*s.body.lineHeight(), margin*3/5)
	third := s.area.width / 3
	if s.document.Proof {
		mark := s.marginText(s.document.Words.Say("page.proof"), "", frame.Middle, y, s.area.width)
		mark.Face.Bold = true
		mark.Color = proofColor
		out.Add(mark)
	} else if number > 1 {
		out.Add(s.marginText(s.document.Masthead.Date, "", frame.Start, y, 2*third))
	}
	pageNumber := s.marginText(strconv.Itoa(number), "", frame.End, y, third)
	pageNumber.Face.Bold = true
	pageNumber.Color = s.body.color
	out.Add(pageNumber)
}

// marginText returns a line for the top or bottom margin. If it is wider than its room
// the words are cut short, and the ending only when they are gone.
func (s *typesetter) marginText(words, ending string, anchor frame.Anchor, y, room frame.Length) frame.Text {
	const longest = 200 // letters
	letters := []rune(whitespace.Collapse(words))
	text := s.runningHead.run(whitespace.Collapse(words + ending))
	for n := min(len(letters), longest); n > 0 && s.Fonts.Width(&text) > room; n-- {
		text.Text = whitespace.Collapse(strings.TrimSpace(string(letters[:n-1])) + "…" + ending)
	}
	if ending != "" && s.Fonts.Width(&text) > room {
		return s.marginText(ending, "", anchor, y, room)
	}
	text.Anchor = anchor
	text.At = frame.Point{X: s.area.left, Y: y}
	switch anchor {
	case frame.Middle:
		text.At.X += s.area.width / 2
	case frame.End:
		text.At.X += s.area.width
	}
	return text
}
