package typeset

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
)

// draw adds a page to the book, in the order that it is read.
func (s *setter) draw(book *frame.Book, p *page) {
	out := &frame.Frame{Size: s.sheet.size, Shared: true}
	book.Pages = append(book.Pages, out)
	s.runningHeads(out, p, len(book.Pages))
	if len(p.tiers) > 0 && p.tiers[0].columns[0][0].separates {
		p.tiers[0].columns[0][0].Items = nil // the running head's rule does its job
	}
	for _, t := range p.tiers {
		pitch := s.sheet.column(t.band.columns) + s.sheet.gutter
		for i, column := range t.columns {
			drawColumn(book, column, frame.Point{X: s.sheet.left + frame.Length(i)*pitch, Y: s.sheet.top + t.top}, t.height)
		}
	}
	if len(p.notes) > 0 {
		height := heightOf(p.notes)
		at := frame.Point{X: s.sheet.left, Y: s.sheet.top + s.sheet.height - height}
		if len(p.tiers) == 0 {
			at.Y = s.sheet.top + s.body.lineHeight()
		}
		out.Add(s.rule(frame.Point{X: at.X, Y: at.Y - s.body.lineHeight()/3}, s.sheet.width/5, hairline, s.body.color))
		drawColumn(book, p.notes, at, height)
	}
	s.folio(out, len(book.Pages))
}

func drawColumn(book *frame.Book, column []*slab, at frame.Point, height frame.Length) {
	number := len(book.Pages) - 1
	out, ys := book.Pages[number], tops(column, height)
	drawStrips(out, column, ys, at)
	var above *slab
	for i, s := range column {
		y := at.Y + ys[i]
		if s.resumesTable(above) {
			out.Add(frame.Group{At: frame.Point{X: at.X, Y: y - s.head.height}, Frame: &s.head.Frame})
		}
		out.Add(frame.Group{At: frame.Point{X: at.X, Y: y}, Frame: &s.Frame})
		if s.target != "" {
			book.Targets[s.target] = frame.Spot{Page: number, Y: y}
		}
		if s.mark != nil {
			book.Bookmarks = append(book.Bookmarks, frame.Bookmark{Title: s.mark.Title, Level: s.mark.Level, Spot: frame.Spot{Page: number, Y: y}})
		}
		above = s
	}
}

// drawStrips draws each bar and tint in one piece, the outer ones first.
func drawStrips(out *frame.Frame, column []*slab, ys []frame.Length, at frame.Point) {
	for i, s := range column {
		var starting []*strip
		for st := s.strips; st != nil && (i == 0 || !column[i-1].strips.within(st)); st = st.outer {
			starting = append(starting, st)
		}
		for _, st := range slices.Backward(starting) {
			last := i
			for last+1 < len(column) && column[last+1].strips.within(st) {
				last++
			}
			size := frame.Size{W: st.width, H: ys[last] + column[last].height - ys[i]}
			out.Add(box(frame.Point{X: at.X + st.x, Y: at.Y + ys[i]}, size, st.color))
		}
	}
}

func (s *strip) within(outer *strip) bool {
	for ; s != nil; s = s.outer {
		if s == outer {
			return true
		}
	}
	return false
}

// runningHeads names the issue and the section at the top of every page but the first.
func (s *setter) runningHeads(out *frame.Frame, p *page, number int) {
	if number == 1 {
		return
	}
	ruleY := s.sheet.top - min(s.body.lineHeight(), s.sheet.top/3)
	y := ruleY - s.runningHead.size*3/5
	m, room := s.document.Masthead, s.sheet.width-s.sheet.gutter
	issue := s.margin(m.Title, " "+m.Number, frame.Start, y, room*3/5)
	out.Add(issue)
	if len(p.tiers) > 0 && p.tiers[0].band.section != nil {
		out.Add(s.margin(nameOf(p.tiers[0].band.section), "", frame.End, y, room-s.Fonts.Width(&issue)))
	}
	out.Add(s.rule(frame.Point{X: s.sheet.left, Y: ruleY}, s.sheet.width, hairline, s.ornaments.rule))
}

// folio numbers the page at its foot, and marks a proof.
func (s *setter) folio(out *frame.Frame, number int) {
	const proofColor frame.Color = 0xc00000
	below := s.sheet.size.H - s.sheet.top - s.sheet.height
	y := s.sheet.size.H - below + min(2*s.body.lineHeight(), below*3/5)
	third := s.sheet.width / 3
	if s.document.Proof {
		mark := s.margin("PROOF: not for mailing", "", frame.Middle, y, s.sheet.width)
		mark.Face.Bold, mark.Color = true, proofColor
		out.Add(mark)
	} else if number > 1 {
		out.Add(s.margin(s.document.Masthead.Date, "", frame.Start, y, 2*third))
	}
	folio := s.margin(strconv.Itoa(number), "", frame.End, y, third)
	folio.Face.Bold, folio.Color = true, s.body.color
	out.Add(folio)
}

// margin returns a line for the top or bottom margin. If it is wider than its room
// the words are cut short, and the ending only when they are gone.
func (s *setter) margin(words, ending string, anchor frame.Anchor, y, room frame.Length) frame.Text {
	const longest = 200 // letters
	letters := []rune(oneLine(words))
	text := s.runningHead.run(oneLine(words + ending))
	for n := min(len(letters), longest); n > 0 && s.Fonts.Width(&text) > room; n-- {
		text.Text = oneLine(strings.TrimSpace(string(letters[:n-1])) + "…" + ending)
	}
	if ending != "" && s.Fonts.Width(&text) > room {
		return s.margin(ending, "", anchor, y, room)
	}
	text.Anchor = anchor
	text.At = frame.Point{X: s.sheet.left + s.sheet.width*frame.Length(anchor)/2, Y: y}
	return text
}
