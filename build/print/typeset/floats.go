package typeset

// A float is a wide picture or short table that is placed whole. If there is no room for it
// where it falls, it moves to a place that has room, and the text closes up behind it.

import (
	"slices"

	"jikai/build/graphics/frame"
)

// mostWaiting is how many floats the text may get ahead of.
const mostWaiting = 2

// float places a band here if it fits. Otherwise it waits for the next page while the text goes on.
// Floats keep their order, except that a table may pass a picture.
func (p *pager) float(b *band) {
	reserved := p.roomForEarlyPicture(b, b.boxes[0])
	if reserved > 0 && heightOf(b.boxes)+reserved > p.roomFrom(b.boxes[0]) {
		p.placeEarly()
	}
	mustFollow := func(earlier *band) bool { return b.isPicture() || !earlier.isPicture() }
	if !slices.ContainsFunc(p.waiting, mustFollow) {
		placed := p.placeWhole(b, len(p.waiting) == 0)
		if placed {
			return
		}
	}
	p.waiting = append(p.waiting, b)
	if p.plan.movement == inPlace {
		p.placeAllWaiting()
	} else if len(p.waiting) > mostWaiting {
		p.turnPage()
	}
}

// placeWaiting places the floats that wait, as far as they fit on this page.
func (p *pager) placeWaiting() {
	for len(p.waiting) > 0 {
		placed := p.placeWhole(p.waiting[0], len(p.waiting) == 1)
		if !placed {
			return
		}
		p.waiting = p.waiting[1:]
	}
}

// placeAllWaiting places every float that waits, on as many pages as it takes.
func (p *pager) placeAllWaiting() {
	p.placeWaiting()
	for len(p.waiting) > 0 {
		p.turnPage()
	}
}

// pictureMayLeave reports whether all that waits at the end of a section is a picture that the plan lets go on waiting.
func (p *pager) pictureMayLeave() bool {
	return p.plan.movement == outOfItsSection && len(p.waiting) == 1 && p.waiting[0].isPicture()
}

// placeWhole places a band unbroken and reports whether it could, which on a blank page it always can.
// The last float of a section leaves room for the deadline.
func (p *pager) placeWhole(b *band, isLast bool) bool {
	room := p.roomWith(b.boxes)
	wanted := room
	if isLast && b.kind == floatBand {
		wanted -= p.deadlineRoom
	}
	smallest := p.plan.smallest
	if p.holdsOnlyTitles() {
		smallest = smallestSize // the next page would have no more room
	}
	boxes, size := b.fitted(wanted, smallest, p.plan.largest)
	if boxes == nil && p.isBlank() {
		boxes, size = b.fitted(room, anySize, p.plan.largest)
		if boxes == nil {
			boxes = b.boxes
		}
	}
	if boxes == nil {
		return false
	}
	p.cost += shrinkCost(size)
	p.place(b, oneColumn(boxes))
	return true
}

// pictureAhead returns the picture, not far on, that the plan lets come before some bands.
func (p *pager) pictureAhead(bands []*band) *band {
	if p.plan.movement != earlier || bands[0].isTitle() || bands[0].isPicture() {
		return nil
	}
	farthest := p.area.height
	if isReport(bands[0].section) {
		farthest *= 3 // its map belongs with its orders, however much follows them
	}
	var distance frame.Length
	for i, b := range bands {
		afterBreak := i > 0 && b.startsPage
		if b == p.placedEarly || distance > farthest || afterBreak {
			return nil
		}
		if b.isPicture() {
			return b
		}
		distance += heightOf(b.boxes) / frame.Length(b.columns)
	}
	return nil
}

// roomForEarlyPicture returns the room to keep below a band for the next picture, or 0 if this page cannot take it.
func (p *pager) roomForEarlyPicture(above *band, first *box) frame.Length {
	if p.nextPicture == nil || len(p.waiting) > 0 {
		return 0
	}
	boxes, _ := p.nextPicture.fitted(p.roomFrom(first), p.plan.smallest, p.plan.smallest)
	if boxes == nil {
		return 0
	}
	return p.gapBetween(above, boxes[0]) + heightOf(boxes)
}

// withoutSplitEntries takes the columns that come before a float, and gives up
// any of a run of entries at their end, if the rest would come after the float.
func (p *pager) withoutSplitEntries(boxes []*box, set columnSet, columns int, reserved frame.Length) columnSet {
	switch n := outsideEntries(boxes, set.count); n {
	case set.count:
		return set
	case 0:
		return columnSet{}
	default:
		return p.fillPage(boxes[:n], columns, reserved)
	}
}

// placeEarly puts the next picture in the room that was kept for it.
func (p *pager) placeEarly() {
	cost := earlyCost
	if isReport(p.nextPicture.section) && p.nextPicture.isMap() {
		cost = earlyMapCost
	} else if p.endsInTitle() {
		cost = beforeTextCost
	}
	placed := p.placeWhole(p.nextPicture, false)
	if placed {
		p.placedEarly = p.nextPicture
		p.nextPicture = nil
		p.cost += cost
	}
}

// fitted returns a band's boxes in no more than a height, or nil if that cannot be done. If the band
// ends with a picture, that is made as large as it can be between two sizes, and its size is returned.
func (b *band) fitted(height frame.Length, smallest, largest int) (boxes []*box, size int) {
	excess := heightOf(b.boxes) - height
	last := lastOf(b.boxes)
	if last.illustration == nil && excess <= 0 {
		return b.boxes, fullSize
	}
	smaller := last.shrunk(last.height-excess, smallest, largest)
	if smaller == nil {
		return nil, fullSize
	}
	above := slices.Clip(b.boxes[:len(b.boxes)-1])
	return append(above, smaller), percentage(smaller.height, last.height)
}
