package typeset

import (
	"slices"

	"jikai/build/graphics/frame"
)

// draw adds a page to the book, in the order that it is read.
func (s *typesetter) draw(book *frame.Book, p *page) {
	out := &frame.Frame{Size: s.area.paper, Shared: true}
	book.Pages = append(book.Pages, out)
	number := len(book.Pages)
	if number > 1 {
		s.drawHeader(out, p)
	}
	if len(p.placed) > 0 {
		if first := p.placed[0].columns[0][0]; first.isSeparator {
			first.Items = nil // the header's rule does its job
		}
	}
	for _, placed := range p.placed {
		pitch := s.area.columnWidth(placed.band.columns) + s.area.gutter
		for i, column := range placed.columns {
			at := frame.Point{X: s.area.left + frame.Length(i)*pitch, Y: s.area.top + placed.top}
			drawColumn(book, column, at, placed.height)
		}
	}
	if p.guest != nil {
		s.drawGuest(book, p.guest)
	}
	if len(p.notes) > 0 {
		s.drawFootnotes(book, p)
	}
	s.drawFooter(out, number)
}

// drawFootnotes puts a page's footnotes at its foot, or at its top if it has nothing else.
func (s *typesetter) drawFootnotes(book *frame.Book, p *page) {
	height := heightOf(p.notes)
	at := frame.Point{X: s.area.left, Y: s.area.top + s.area.height - height}
	if len(p.placed) == 0 {
		at.Y = s.area.top + s.body.lineHeight()
	}
	above := frame.Point{X: at.X, Y: at.Y - s.body.lineHeight()/3}
	lastOf(book.Pages).Add(s.rule(above, s.area.width/5, hairline, s.body.color))
	drawColumn(book, p.notes, at, height)
}

// drawColumn draws on the book's last page, and records the targets and bookmarks that it passes.
func drawColumn(book *frame.Book, column []*box, at frame.Point, height frame.Length) {
	out := lastOf(book.Pages)
	tops := topsOf(column, height)
	drawBackgrounds(out, column, tops, at)
	var above *box
	for i, b := range column {
		y := at.Y + tops[i]
		if b.resumesTable(above) {
			out.Add(frame.Group{At: frame.Point{X: at.X, Y: y - b.tableHead.height}, Frame: &b.tableHead.Frame})
		}
		out.Add(frame.Group{At: frame.Point{X: at.X, Y: y}, Frame: &b.Frame})
		spot := frame.Spot{Page: len(book.Pages) - 1, Y: y}
		if _, taken := book.Targets[b.target]; b.target != "" && !taken { // of two like headings, links lead to the first
			book.Targets[b.target] = spot
		}
		if b.bookmark != nil {
			bookmark := *b.bookmark
			bookmark.Spot = spot
			book.Bookmarks = append(book.Bookmarks, bookmark)
		}
		above = b
	}
}

// drawBackgrounds draws each bar and tint in one piece, the outer ones first.
func drawBackgrounds(out *frame.Frame, column []*box, tops []frame.Length, at frame.Point) {
	var above *background
	for i, b := range column {
		var starting []*background
		for bg := b.background; bg != nil && !above.within(bg); bg = bg.outer {
			starting = append(starting, bg)
		}
		for _, bg := range slices.Backward(starting) {
			last := i
			for last+1 < len(column) && column[last+1].background.within(bg) {
				last++
			}
			size := frame.Size{W: bg.width, H: tops[last] + column[last].height - tops[i]}
			out.Add(filledRect(frame.Point{X: at.X + bg.x, Y: at.Y + tops[i]}, size, bg.color))
		}
		above = b.background
	}
}
