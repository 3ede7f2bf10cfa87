package typeset

import (
	"slices"

	"jikai/build/graphics/frame"
)

// mostWaiting is how many floats the text may get ahead of.
const mostWaiting = 2

// float places a band here if it fits. Otherwise it waits for the next page while the text goes on.
// Floats keep their order, except that a table may pass a picture.
func (p *pager) float(b *band) {
	if reserved := p.reserve(b, b.slabs[0]); reserved > 0 && heightOf(b.slabs)+reserved > p.room(b.slabs[0]) {
		p.placeEarly()
	}
	blocks := func(earlier *band) bool { return b.isPicture() || !earlier.isPicture() }
	if !slices.ContainsFunc(p.waiting, blocks) && p.placeWhole(b, len(p.waiting) == 0) {
		return
	}
	if p.waiting = append(p.waiting, b); len(p.waiting) > mostWaiting {
		p.turn()
	}
}

// placeWaiting places the floats that wait, as far as they fit.
func (p *pager) placeWaiting() {
	for len(p.waiting) > 0 && p.placeWhole(p.waiting[0], len(p.waiting) == 1) {
		p.waiting = p.waiting[1:]
	}
}

// clearFloats places all that is waiting.
func (p *pager) clearFloats() {
	for p.placeWaiting(); len(p.waiting) > 0; {
		p.turn()
	}
}

// placeWhole places a band unbroken and reports whether it could, which on a blank page it always can.
// The last of a section leaves room for the deadline.
func (p *pager) placeWhole(b *band, last bool) bool {
	room := p.sheet.height - p.top(b.slabs[0]) - p.foot.claim(b.slabs)
	wanted := room
	if last && b.kind == floating {
		wanted -= p.tail
	}
	least := p.plan.least
	if p.fresh() {
		least = smallest
	}
	slabs, size := b.fitted(wanted, least, p.plan.most)
	if slabs == nil && p.blank() {
		if slabs, size = b.fitted(room, 0, p.plan.most); slabs == nil {
			slabs = b.slabs
		}
	}
	if slabs == nil {
		return false
	}
	p.cost += shrinkCost(size)
	p.place(b, single(slabs))
	return true
}

// pictureAhead returns the picture, less than a page on, that the plan lets come before some bands.
func (p *pager) pictureAhead(bands []*band) *band {
	if p.plan.drift != early || bands[0].kind == opening || bands[0].isPicture() {
		return nil
	}
	var distance frame.Length
	for _, b := range bands {
		if b == p.placedEarly {
			break
		}
		if b.isPicture() {
			return b
		}
		if distance += heightOf(b.slabs) / frame.Length(b.columns); distance > p.sheet.height {
			break
		}
	}
	return nil
}

// reserve returns the room to keep below a band for the coming picture, or 0 if this page cannot take it.
func (p *pager) reserve(above *band, first *slab) frame.Length {
	if p.coming == nil || len(p.waiting) > 0 {
		return 0
	}
	slabs, _ := p.coming.fitted(p.room(first), p.plan.least, p.plan.least)
	if slabs == nil {
		return 0
	}
	return p.gap(above, slabs[0]) + heightOf(slabs)
}

// placeEarly puts the coming picture in the room that was reserved.
func (p *pager) placeEarly() {
	cost := earlyCost
	if p.endsInTitle() {
		cost = beforeTextCost
	}
	if p.placeWhole(p.coming, false) {
		p.placedEarly, p.coming, p.cost = p.coming, nil, p.cost+cost
	}
}

func (b *band) isPicture() bool { return b.kind == floating && b.slabs[len(b.slabs)-1].exhibit != nil }

// fitted returns a band's slabs in no more than a height, or nil. If it ends with a picture,
// that is made as large as it can be between two sizes, and its size is returned.
func (b *band) fitted(height frame.Length, least, most int) ([]*slab, int) {
	last, over := len(b.slabs)-1, heightOf(b.slabs)-height
	picture := b.slabs[last]
	if picture.exhibit == nil && over <= 0 {
		return b.slabs, full
	}
	smaller := picture.shrunk(picture.height-over, least, most)
	if smaller == nil {
		return nil, full
	}
	return append(b.slabs[:last:last], smaller), percentage(smaller.height, picture.height)
}
