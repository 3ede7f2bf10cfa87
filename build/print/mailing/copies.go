package mailing

import (
	"fmt"
	"slices"

	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// MostSheets is how thick a folded copy may be and still be sorted by machine without an envelope.
const MostSheets = 6

// Copies makes one addressed copy of the issue for each recipient, each an even number of pages.
// Both halves of the back page show once a copy is folded, so the reader's private slip is inside it.
func (j Job) Copies(issue []*frame.Frame, log *diag.Log) *frame.Book {
	size := issue[0].Size
	readers := j.recipients(log)
	if len(readers) == 0 {
		return j.book("addressed copies", j.noRecipients(size))
	}
	if len(readers)*len(issue) > maxPages {
		return j.tooMany(size, log)
	}
	book := j.book("addressed copies", nil)
	maker := newCopyMaker(issue, j.panel(size, log))
	sheets := 0 // in the thickest copy
	for _, r := range readers {
		pages := maker.pages(j.slip(r, size.W-2*margin), addressOnPanel(r, size, log))
		sheets = max(sheets, len(pages)/2)
		book.Bookmarks = append(book.Bookmarks, frame.Bookmark{Title: r.Name, Spot: frame.Spot{Page: len(book.Pages)}})
		book.Pages = append(book.Pages, pages...)
	}
	if sheets > MostSheets {
		log.Warnf(j.At, "a copy of this issue is %d sheets, so it needs an envelope: a folded self-mailer may have at most %d", sheets, MostSheets)
	}
	return book
}

// A copyMaker adds a reader's slip and address to the issue, on as few sheets as it can.
//
// The panel needs the top half of the back page. An issue with an odd number of pages leaves that
// page free. One with an even number can share it, if its last page is short enough to move below
// the fold. Either way the slip goes at the foot of the page before. Only if one of the two has
// no room does the copy take another sheet.
type copyMaker struct {
	issue []*frame.Frame
	panel *frame.Frame
	blank *frame.Frame

	inside     *movablePage // the page before the back page; nil if the issue leaves no room for the panel
	underPanel []frame.Item // the issue's last page, if it shares the back page
}

// clearance is the space between the issue's words and the slip or the fold.
const clearance = 12 * frame.Pt

func newCopyMaker(issue []*frame.Frame, panel *frame.Frame) *copyMaker {
	size := panel.Size
	m := &copyMaker{issue: issue, panel: panel, blank: &frame.Frame{Size: size}}
	last := newMovablePage(issue[len(issue)-1])
	if len(issue)%2 == 1 {
		m.inside = last
	} else if items, fits := last.between(size.H/2+clearance, size.H-footRoom); fits {
		m.underPanel = items
		m.inside = newMovablePage(issue[len(issue)-2])
	}
	return m
}

// pages returns one reader's copy.
func (m *copyMaker) pages(s *slip, address []frame.Item) []*frame.Frame {
	size := m.panel.Size
	back := &frame.Frame{Size: size}
	back.Add(frame.Group{Frame: m.panel})
	back.Add(address...)

	if m.inside != nil {
		slipTop := size.H - footRoom - s.height()
		if items, fits := m.inside.between(0, slipTop-clearance); fits {
			withSlip := &frame.Frame{Size: size, Items: slices.Concat(items, s.draw(s.lines, slipTop))}
			back.Add(m.underPanel...)
			untouched := (len(m.issue) - 1) / 2 * 2 // all but the last sheet
			return slices.Concat(m.issue[:untouched], []*frame.Frame{withSlip, back})
		}
	}
	pages := slices.Concat(m.issue, s.pages(size))
	if len(pages)%2 == 0 {
		pages = append(pages, m.blank)
	}
	return append(pages, back)
}

// maxPages bounds the pages in all the copies together.
const maxPages = 500_000

// tooMany stands in for the copies, so that an old file is not left to be printed by mistake.
func (j Job) tooMany(size frame.Size, log *diag.Log) *frame.Book {
	why := fmt.Sprintf("the addressed copies would pass the limit of %d pages; print the issue and use the labels", maxPages)
	log.Warnf(j.At, "%s", why)
	s := newSlip(size.W - 2*margin)
	s.write(bold, "Not made: "+why+".")
	return j.book("addressed copies", s.pages(size))
}
