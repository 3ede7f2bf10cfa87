package typeset

import (
	"slices"

	"jikai/build/frame"
)

// How far a float is shrunk, as a percentage: rather than move, and rather than leave a hole.
const (
	slightly = 82
	greatly  = 66
)

// mostWaiting is how many floats the text may get ahead of.
const mostWaiting = 2

// float places a band here if it fits or nearly does. Otherwise it waits for the next page while
// the text goes on, or, if there is too little text to fill this page, it goes above the text.
// It never leaves its section, lest one game's map be read with another's orders.
func (p *pager) float(b *band, following frame.Length) {
	smallHole := p.sheet.height / 8
	room := p.room(b.slabs[0])
	var tail frame.Length // a last line or two, such as a deadline, which must not be left alone on the next page
	if following > 0 && following < smallHole {
		tail = following + 2*p.body.lineHeight()
	}
	switch {
	case len(p.waiting) > 0 && b.isPicture():
	case p.placeWhole(b, slightly, tail):
		return
	case p.fresh() && p.placeWhole(b, greatly, 0):
		return
	case room-following > smallHole && (p.placeWhole(b, greatly, tail) || p.hoist(b)):
		return
	}
	p.waiting = append(p.waiting, b)
	if len(p.waiting) > mostWaiting || room < smallHole && room < following {
		p.turn()
	}
}

func (b *band) isPicture() bool { return b.kind == floating && b.slabs[len(b.slabs)-1].shrink != nil }

// hoist places a picture above the text of its section on this page, and reports whether it could.
func (p *pager) hoist(b *band) bool {
	from := len(p.tiers)
	for from > 0 && p.tiers[from-1].yieldsTo(b) {
		from--
	}
	all, lifted := p.tiers, slices.Clone(p.tiers[from:])
	if p.tiers = p.tiers[:from]; len(lifted) == 0 || !b.isPicture() || !p.placeWhole(b, greatly, 0) {
		p.tiers = all
		return false
	}
	for _, t := range lifted {
		again := *t.band
		again.slabs = slices.Concat(t.columns...)
		p.flow(&again)
	}
	return true
}

// yieldsTo reports whether a picture may go above a tier. Its footnotes would be left behind.
func (t tier) yieldsTo(b *band) bool {
	hasNotes := func(s *slab) bool { return len(s.notes) > 0 }
	return t.band.section == b.section && t.band.kind != opening && !t.band.isPicture() &&
		!slices.ContainsFunc(slices.Concat(t.columns...), hasNotes)
}

// placeWhole places a band unbroken, with its picture shrunk as far as a percentage and
// some room to spare. It reports whether it could, which on a blank page it always can.
func (p *pager) placeWhole(b *band, least int, spare frame.Length) bool {
	if p.blank() {
		least, spare = 0, 0
	}
	slabs := b.slabs
	over := p.top(slabs[0]) + heightOf(slabs) + p.foot.claim(slabs) + spare - p.sheet.height
	if last := slabs[len(slabs)-1]; over > 0 && last.shrink != nil {
		if smaller := last.shrink(last.height-over, least); smaller != nil {
			slabs, over = append(slices.Clone(slabs[:len(slabs)-1]), smaller), 0
		}
	}
	if over > 0 && !p.blank() {
		return false
	}
	p.place(b, spread{[][]*slab{slabs}, len(slabs), heightOf(slabs)})
	return true
}

// clearFloats places all that is waiting.
func (p *pager) clearFloats() {
	for len(p.waiting) > 0 {
		if p.placeWhole(p.waiting[0], greatly, 0) {
			p.waiting = p.waiting[1:]
		} else {
			p.turn()
		}
	}
}

// textFollowing gives, for each band, the height of what comes after it in its section and could fill a hole.
func textFollowing(bands []*band) []frame.Length {
	following := make([]frame.Length, len(bands))
	for i := len(bands) - 2; i >= 0; i-- {
		next := bands[i+1]
		if next.section != bands[i].section {
			continue
		}
		if following[i] = following[i+1]; !next.isPicture() {
			following[i] += heightOf(next.slabs) / frame.Length(next.columns)
		}
	}
	return following
}
