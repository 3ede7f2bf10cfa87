package typeset

import (
	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A guestPage is one page of a guest's PDF. It takes a whole page of ours, between our header and footer.
type guestPage struct {
	drawing *frame.Frame
	section *doc.Section
	tag     *frame.Tag // of the section
	isFirst bool
}

// guestSide is the margin beside a guest's page. It is only what a printer cannot reach, since the page has margins of its own.
const guestSide = frame.Inch / 4

// guestIn returns the guest's PDF that a section consists of, if it does.
func guestIn(section *doc.Section) (doc.Guest, bool) {
	if len(section.Blocks) == 0 {
		return doc.Guest{}, false
	}
	guest, ok := section.Blocks[0].(doc.Guest)
	return guest, ok
}

func (p *pager) placeGuest(b *band) {
	p.startBlankPage()
	tag := &frame.Tag{Kind: frame.TagSection}
	for i, drawing := range b.block.(doc.Guest).Pages {
		p.guest = &guestPage{drawing: drawing, section: b.section, tag: tag, isFirst: i == 0}
		p.nextPage()
	}
}

// drawGuest draws a guest's page on the book's last page, as large as it will go and in the middle.
func (s *typesetter) drawGuest(book *frame.Book, g *guestPage) {
	size := g.drawing.Size
	scale := frame.Ratio{To: s.area.height, Of: size.H}
	if room := s.area.paper.W - 2*guestSide; scale.Apply(size.W) > room {
		scale = frame.Ratio{To: room, Of: size.W}
	}
	at := frame.Point{
		X: (s.area.paper.W - scale.Apply(size.W)) / 2,
		Y: s.area.top + (s.area.height-scale.Apply(size.H))/2,
	}
	lastOf(book.Pages).Add(g.drawing.WithLinks(at, scale, g.tag.Child(frame.TagParagraph))...)
	if g.isFirst {
		top := frame.Spot{Page: len(book.Pages) - 1}
		book.Targets[g.section.ID] = top
		book.Bookmarks = append(book.Bookmarks, frame.Bookmark{Title: nameOf(g.section), Spot: top})
	}
}
