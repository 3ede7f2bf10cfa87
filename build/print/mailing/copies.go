package mailing

import (
	"fmt"
	"slices"
	"strings"

	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
	"jikai/engine/postal/ledger"
)

// MostSheets is how thick a folded copy may be and still be sorted by machine without an envelope.
const MostSheets = 6

// The mailing panel is the top half of the back page, so that the fold is along its bottom.
const (
	panelEdge     = frame.Inch / 2
	addressTop    = frame.Inch * 11 / 4 // above the fold
	addressBottom = frame.Inch * 5 / 8
)

// Copies makes one addressed copy of the issue for each recipient, each an even number of pages.
// Both halves of the back page show once a copy is folded, so the reader's private slip is inside it.
func (j Job) Copies(issue []*frame.Frame, log *diag.Log) *frame.Book {
	size, readers := issue[0].Size, j.recipients(log)
	if len(readers) == 0 {
		return j.book("addressed copies", j.nobody(size))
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
	slipTop := size.H - footRoom - tallest
	tucked := len(issue)%2 == 1 && depth(last, size.H-footRoom)+2*leading(slipType) <= slipTop

	book, blank, panel, sheets := j.book("addressed copies", nil), &frame.Frame{Size: size}, j.panel(size, log), 0
	for i, r := range readers {
		var pages []*frame.Frame
		if tucked {
			pages = append(slices.Clone(issue[:len(issue)-1]), slips[i].over(last, size.H-footRoom-slips[i].height()))
		} else {
			pages = slices.Concat(issue, slips[i].pages(size))
		}
		if len(pages)%2 == 0 {
			pages = append(pages, blank)
		}
		book.Bookmarks = append(book.Bookmarks, frame.Bookmark{Title: r.Name, Spot: frame.Spot{Page: len(book.Pages)}})
		book.Pages, sheets = append(append(book.Pages, pages...), addressed(panel, r, log)), max(sheets, (len(pages)+1)/2)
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

// panel is what every back page has: the return address, the class of mail and a place for the stamp.
func (j Job) panel(size frame.Size, log *diag.Log) *frame.Frame {
	const stampW, stampH, classType = 63 * frame.Pt, 72 * frame.Pt, 11 * frame.Pt
	page := &frame.Frame{Size: size, Shared: true}
	from, at := j.returnAddress()
	sender := box{frame.Point{X: panelEdge, Y: panelEdge}, frame.Size{W: size.W/2 - panelEdge, H: 90 * frame.Pt}, 10 * frame.Pt}
	page.Add(sender.fit(from, at, "the return address", log)...)

	stamp := frame.Point{X: size.W - panelEdge - stampW, Y: panelEdge}
	faint := &frame.Stroke{Color: 0x808080, Width: frame.Pt / 2}
	page.Add(frame.Path{Outline: frame.Rectangle(stamp, frame.Size{W: stampW, H: stampH}), Stroke: faint})
	class := wrap(bold, classType, strings.ToUpper(j.Settings.Class.Value), size.W/2-panelEdge)
	for i, line := range class[:min(len(class), 3)] {
		y := stamp.Y + stampH + leading(classType)*frame.Length(i+1) + classType/2
		page.Add(frame.Text{At: frame.Point{X: size.W - panelEdge, Y: y}, Anchor: frame.End, Face: bold, Size: classType, Text: line})
	}
	// Only on the left: the right of the fold is kept clear for the post office's bar code.
	fold := frame.Outline{{Op: frame.Move, To: frame.Point{X: panelEdge / 2, Y: size.H / 2}}, {Op: frame.Line, To: frame.Point{X: panelEdge, Y: size.H / 2}}}
	page.Add(frame.Path{Outline: fold, Stroke: faint})
	return page
}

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

func addressed(panel *frame.Frame, r ledger.Reader, log *diag.Log) *frame.Frame {
	const clear = 14 * frame.Pt // inside the post office's bounds, for a fold that is a little off
	size := panel.Size
	at := frame.Point{X: size.W * 3 / 8, Y: size.H/2 - addressTop + clear}
	room := box{at, frame.Size{W: size.W - panelEdge - at.X, H: addressTop - addressBottom - 2*clear}, 13 * frame.Pt}
	page := &frame.Frame{Size: size, Items: []frame.Item{frame.Group{Frame: panel}}}
	page.Add(room.fit(addressOf(r), r.At, r.Name+"'s address", log)...)
	return page
}

// depth is how far down a page anything reaches, leaving out what lies wholly below foot.
func depth(page *frame.Frame, foot frame.Length) (deepest frame.Length) {
	reach := func(top, bottom frame.Length) {
		if top < foot {
			deepest = max(deepest, bottom)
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
	return deepest
}
