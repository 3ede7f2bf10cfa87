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
	slips := make([]*slip, len(readers))
	var tallest frame.Length
	for i, r := range readers {
		slips[i] = j.slip(r, size.W-2*margin)
		tallest = max(tallest, slips[i].height())
	}
	// A last page with its back free and room below the text saves every copy a sheet.
	last := issue[len(issue)-1]
	slipBottom := size.H - footRoom
	backIsFree := len(issue)%2 == 1
	slipFits := lowestInk(last, slipBottom)+2*lineHeight(slipType) <= slipBottom-tallest

	book := j.book("addressed copies", nil)
	blank := &frame.Frame{Size: size}
	panel := j.panel(size, log)
	sheets := 0 // in the thickest copy
	for i, r := range readers {
		pages := slices.Clone(issue)
		if backIsFree && slipFits {
			pages[len(pages)-1] = slips[i].over(last, slipBottom-slips[i].height())
		} else {
			pages = append(pages, slips[i].pages(size)...)
		}
		if len(pages)%2 == 0 {
			pages = append(pages, blank)
		}
		pages = append(pages, addressed(panel, r, log))
		sheets = max(sheets, len(pages)/2)
		book.Bookmarks = append(book.Bookmarks, frame.Bookmark{Title: r.Name, Spot: frame.Spot{Page: len(book.Pages)}})
		book.Pages = append(book.Pages, pages...)
	}
	if sheets > MostSheets {
		log.Warnf(j.At, "a copy of this issue is %d sheets, so it needs an envelope: a folded self-mailer may have at most %d", sheets, MostSheets)
	}
	return book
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

// lowestInk is how far down a page anything reaches, leaving out what lies wholly below foot.
func lowestInk(page *frame.Frame, foot frame.Length) (lowest frame.Length) {
	reach := func(top, bottom frame.Length) {
		if top < foot {
			lowest = max(lowest, bottom)
		}
	}
	for _, item := range page.Items {
		switch it := item.(type) {
		case frame.Text:
			reach(it.At.Y-it.Size, it.At.Y+it.Size/4)
		case frame.Picture:
			reach(it.At.Y, it.At.Y+it.Size.H)
		case frame.Group:
			reach(it.At.Y, it.At.Y+it.Scale.Apply(it.Frame.Size.H))
		case frame.Path:
			top, bottom := foot, frame.Length(0)
			for _, segment := range it.Outline {
				if segment.Op != frame.Close {
					top, bottom = min(top, segment.To.Y), max(bottom, segment.To.Y)
				}
			}
			reach(top, bottom)
		}
	}
	return lowest
}
