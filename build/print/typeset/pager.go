package typeset

// The pager decides what goes on each page.
//
// Text is easy: its boxes fill one column and then the next, and a column may end after any box
// that is not kept with the one below. Maps are hard. A map takes more than half a page and cannot
// be divided, so where it falls in the text there is often no room for it. It can then be shrunk,
// or wait for the next page while the text goes on, or come a little early. Each has a cost, and
// the best choice for one game depends on where the next game would then start.
//
// So the pager does not look for one right answer. It works in two layers:
//
//   - A pager, in this file and floats.go, follows one plan and never goes back. It stacks bands
//     down the page, turns the page when it is full, and adds up a cost for each fault that it
//     commits: a hole, a shrunken map, a deadline alone at the top of a page. A game's report
//     has faults of its own, such as a map out of sight of its orders (report.go).
//   - paginate, in plans.go, copies the pager at the start of each section, and runs each copy by
//     a different plan. It keeps the cheapest few, and at the end takes the cheapest of all.
//
// Three things make that safe and quick:
//
//   - A pager never alters a band or a box, since other pagers are trying the same ones. To shrink
//     a picture it makes a new box.
//   - Finished pages are a list that is linked backwards, so copies share them.
//   - A blank page always takes at least one box, whatever rule that breaks, so paging always ends.

import (
	"cmp"
	"slices"

	"jikai/build/graphics/frame"
)

// A page is what has been placed on one side of a sheet.
type page struct {
	previous *page
	number   int // from 1
	placed   []placedBand
	notes    []*box     // the footnotes at its foot
	guest    *guestPage // if it is one, and then it has nothing else
}

// A placedBand is as much of a band as is on one page.
type placedBand struct {
	columnSet
	band *band
	top  frame.Length
}

// A pager stacks bands on pages by one plan.
type pager struct {
	*typesetter
	plan plan
	cost int // of the faults so far

	page                    // the one being filled
	footnotes footnoteQueue // those that are due on it

	waiting      []*band      // for the next page: floats, and titles taken from the foot of this one
	nextPicture  *band        // one that the plan lets come before its place in the text
	placedEarly  *band        // the last picture that did
	deadlineRoom frame.Length // to leave below the last text or float of a section
}

// placeBody places the bands of a section's body from one index up to another.
func (p *pager) placeBody(body, deadlines []*band, from, to int) {
	for i := from; i < to; i++ {
		b := body[i]
		if b.startsPage {
			p.breakPage()
		}
		if b.kind == longBand || b.hasOrders {
			p.placeAllWaiting()
		}
		if i == len(body)-1 {
			p.deadlineRoom = p.roomFor(deadlines)
		}
		p.nextPicture = p.pictureAhead(body[i:])
		switch {
		case b == p.placedEarly:
			// It is on a page already.
		case b.kind == guestBand:
			p.placeGuest(b)
		case b.kind == floatBand:
			p.float(b)
		default:
			p.flow(b)
		}
	}
}

// endSection places what still waits when a section's body has been placed, and then its deadlines.
func (p *pager) endSection(body, deadlines []*band) {
	if p.pictureMayLeave() {
		p.cost += leftSectionCost
	} else {
		p.placeAllWaiting()
	}
	p.deadlineRoom = 0
	for _, b := range deadlines {
		p.flow(b)
		if len(p.placed) == 1 {
			p.cost += loneDeadlineCost
		}
	}
	if startsReport(body) {
		p.cost += p.reportCost(body[0].section)
	}
	p.footnotes.queued = nil
}

// splitDeadlines parts a section into its body and the deadlines at its end.
func splitDeadlines(bands []*band) (body, deadlines []*band) {
	end := len(bands)
	for end > 1 && bands[end-1].kind == deadlineBand {
		end--
	}
	return bands[:end], bands[end:]
}

// roomFor is a height that is enough for some bands of one column, whatever is above them.
func (p *pager) roomFor(bands []*band) (room frame.Length) {
	for _, b := range bands {
		room += max(b.boxes[0].gap, p.body.lineHeight()) + heightOf(b.boxes)
	}
	return room
}

// finish ends the last page, and returns them all.
func (p *pager) finish() (pages []*page) {
	p.startBlankPage()
	for page := p.previous; page != nil; page = page.previous {
		pages = append(pages, page)
	}
	slices.Reverse(pages)
	return pages
}

// startBlankPage turns pages until all that has been placed, or waits, is behind.
func (p *pager) startBlankPage() {
	for !p.isBlank() {
		p.turnPage()
	}
}

// bottom is how far down the page has been filled.
func (p *page) bottom() frame.Length {
	if len(p.placed) == 0 {
		return 0
	}
	last := lastOf(p.placed)
	return last.top + last.height
}

// topFor is where a band would start if it were placed next, given its first box.
func (p *pager) topFor(first *box) frame.Length {
	if len(p.placed) == 0 {
		return 0
	}
	return p.bottom() + p.gapBetween(lastOf(p.placed).band, first)
}

// gapBetween is the space between a band and the first box of the next.
func (p *pager) gapBetween(above *band, first *box) frame.Length {
	gap := max(above.after, first.gap)
	if !above.isTitle() && above.section != nil {
		gap = max(gap, p.body.lineHeight()/2)
	}
	return gap
}

// roomFrom is the height that is left from a band's first box down to the footnotes so far.
func (p *pager) roomFrom(first *box) frame.Length {
	return p.area.height - p.topFor(first) - p.footnotes.heightWith(nil)
}

// roomWith is the height that would be left for some boxes, once their own footnotes were added.
func (p *pager) roomWith(boxes []*box) frame.Length {
	return p.area.height - p.topFor(boxes[0]) - p.footnotes.heightWith(boxes)
}

func (p *pager) isBlank() bool { return len(p.placed) == 0 && len(p.footnotes.boxes) == 0 }

// holdsOnlyTitles is true of a blank page too. Turning such a page would gain no room.
func (p *pager) holdsOnlyTitles() bool {
	return !slices.ContainsFunc(p.placed, func(placed placedBand) bool { return !placed.band.isTitle() })
}

func (p *pager) endsInTitle() bool {
	return len(p.placed) > 0 && lastOf(p.placed).band.isTitle()
}

// usualBands is as many as most pages have.
const usualBands = 4

// place puts some of a band below what is on the page.
func (p *pager) place(b *band, set columnSet) {
	if p.placed == nil {
		p.placed = make([]placedBand, 0, usualBands)
	}
	p.placed = append(p.placed, placedBand{columnSet: set, band: b, top: p.topFor(set.columns[0][0])})
	for _, column := range set.columns {
		p.footnotes.add(column)
	}
}

// fewLines is the number of lines below which columns look like a scrap.
const fewLines = 4

// flow places a band, over as many pages as it takes.
func (p *pager) flow(b *band) {
	b, boxes := p.rejoin(b)
	for len(boxes) > 0 {
		reserved := p.roomForEarlyPicture(b, boxes[0])
		set := p.fillPage(boxes, b.columns, reserved)
		floatComesNext := reserved > 0 || len(p.waiting) > 0
		if floatComesNext && set.count < len(boxes) {
			set = p.withoutSplitEntries(boxes, set, b.columns, reserved)
		}
		if set.count < len(boxes) && !p.mayBreak(b, set, reserved) {
			set = columnSet{}
		}
		if set.count > 0 {
			p.place(b, set)
		}
		boxes = boxes[set.count:]
		if len(boxes) == 0 {
			startsPage := len(p.placed) == 1
			if startsPage && b.kind == textBand && p.isShallow(set) {
				p.cost += scrapCost
			}
			return
		}
		if floatComesNext && boxes[0].resumesTable(nil) {
			p.cost += splitTableCost
		}
		if reserved > 0 {
			p.placeEarly()
		}
		p.turnPage()
	}
}

func (p *pager) isShallow(set columnSet) bool { return set.height < fewLines*p.body.lineHeight() }

// mayBreak reports whether the first part of a band may be left on this page.
// A title is not divided, and columns are not begun at the very foot of a page.
func (p *pager) mayBreak(b *band, part columnSet, reserved frame.Length) bool {
	if b.isTitle() && !p.isBlank() {
		return false
	}
	lowOnPage := p.bottom()+reserved > p.area.height/2
	return b.columns == 1 || !lowOnPage || !p.isShallow(part)
}

// rejoin returns the band to place, and its boxes in a list that fillPage may reorder.
// If the float before the band has gone elsewhere, it takes back the columns before that float,
// so that the text on either side reads as one.
func (p *pager) rejoin(b *band) (*band, []*box) {
	inColumns := cmp.Or(b.inColumns, b)
	if len(p.placed) == 0 || inColumns.columns == 1 {
		return b, reorderable(b.boxes)
	}
	above := lastOf(p.placed)
	if above.band.columns != inColumns.columns || above.band.section != b.section {
		return b, reorderable(b.boxes)
	}
	p.placed = p.placed[:len(p.placed)-1]
	joined := *inColumns
	joined.section = b.section
	first := *inColumns.boxes[0]
	first.gap = p.gapBetween(above.band, &first)
	boxes := make([]*box, 0, above.count+len(inColumns.boxes))
	for _, column := range above.columns {
		boxes = append(boxes, column...)
	}
	return &joined, append(append(boxes, &first), inColumns.boxes[1:]...)
}

// reorderable copies boxes if there is a picture among them. Nothing else is ever moved.
func reorderable(boxes []*box) []*box {
	if hasPicture(boxes) {
		return slices.Clone(boxes)
	}
	return boxes
}

// fillPage returns as many boxes as fit on the page with their footnotes, above some reserved room.
// It may reorder boxes, to move a picture past some text.
func (p *pager) fillPage(boxes []*box, columns int, reserved frame.Length) columnSet {
	line := p.body.lineHeight()
	force := p.holdsOnlyTitles() && reserved == 0
	height := p.roomFrom(boxes[0]) - reserved
	if _, fits := fitsColumns(boxes, columns, height); !fits {
		closeHoles(boxes, columns, height)
	}
	// The boxes that fit may cite footnotes, which take room from them. Try with less until both fit.
	for {
		set := fillColumns(boxes, columns, height, force)
		if set.count == 0 {
			if force && p.isBlank() {
				return oneColumn(boxes[:1])
			}
			return set
		}
		filled := set.height
		isLastPart := set.count == len(boxes)
		endsShort := len(set.columns) < columns || height-heightOf(lastOf(set.columns)) > fewLines*line
		if isLastPart || endsShort {
			set = set.evened(boxes[:set.count], columns, height, line)
		}

		room := p.roomWith(boxes[:set.count]) - reserved
		floatFollows := reserved > 0 || len(p.waiting) > 0
		if isLastPart && !force && !floatFollows {
			room -= p.deadlineRoom // if that does not fit, a few lines go over with the deadline
		}
		if set.height <= room {
			if !isLastPart && reserved == 0 && room-set.height < 2*line {
				set.height = room // the columns are stretched to the foot of the page
			}
			return set
		}
		height = filled - 1
	}
}

// turnPage ends the page and starts the next with whatever was waiting.
// While a title still waits it turns again, since no text may get ahead of its title.
func (p *pager) turnPage() {
	for {
		p.takeBackTitles()
		left := p.area.height - p.bottom()
		p.page.notes = p.footnotes.take(left, len(p.placed) == 0)
		hole := percentage(left-heightOf(p.page.notes), p.area.height)
		p.cost += pageCost + holeCost(hole)

		p.nextPage()
		p.placeWaiting()
		if !slices.ContainsFunc(p.waiting, (*band).isTitle) {
			return
		}
	}
}

// nextPage puts the page with the finished ones, as it is.
func (p *pager) nextPage() {
	finished := p.page
	p.page = page{previous: &finished, number: finished.number + 1}
}

// takeBackTitles lifts titles off the foot of the page. Each waits ahead
// of its own section's floats, but behind a picture from the section before.
func (p *pager) takeBackTitles() {
	for p.endsInTitle() && !p.holdsOnlyTitles() {
		title := lastOf(p.placed).band
		at := 0
		for at < len(p.waiting) && p.waiting[at].isPicture() && p.waiting[at].section != title.section {
			at++
		}
		p.waiting = slices.Insert(p.waiting, at, title)
		p.placed = p.placed[:len(p.placed)-1]
	}
}
