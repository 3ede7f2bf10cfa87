package typeset

import (
	"slices"

	"jikai/build/frame"
)

// A page is what has been placed on one sheet.
type page struct {
	tiers []tier
	notes []*slab
}

// A tier is as much of a band as is on one page.
type tier struct {
	spread
	band *band
	top  frame.Length
}

// A pager stacks bands on pages.
type pager struct {
	*setter
	done []page
	page
	foot    foot
	waiting []*band // floats, and titles taken from the foot of a page, in order
}

func (s *setter) paginate(bands []*band) []page {
	p := &pager{setter: s, foot: foot{setter: s}}
	following := textFollowing(bands)
	for i, b := range bands {
		if i > 0 && b.section != bands[i-1].section {
			p.clearFloats()
		}
		if b.kind == floating {
			p.float(b, following[i])
		} else {
			p.flow(b)
		}
	}
	p.clearFloats()
	for !p.blank() {
		p.turn()
	}
	return p.done
}

// bottom is where the last tier ends.
func (p *pager) bottom() frame.Length {
	if len(p.tiers) == 0 {
		return 0
	}
	last := p.tiers[len(p.tiers)-1]
	return last.top + last.height
}

// top is where a slab would start if it were placed next.
func (p *pager) top(first *slab) frame.Length {
	if len(p.tiers) == 0 {
		return 0
	}
	last := p.tiers[len(p.tiers)-1].band
	gap := max(last.after, first.gap)
	if last.kind != opening && last.section != nil {
		gap = max(gap, p.body.lineHeight()/2)
	}
	return p.bottom() + gap
}

// room is the height left for slabs, above the footnotes so far.
func (p *pager) room(first *slab) frame.Length {
	return p.sheet.height - p.top(first) - p.foot.claim(nil)
}

func (p *pager) blank() bool { return len(p.tiers) == 0 && len(p.foot.slabs) == 0 }

// fresh reports whether the page holds titles at most, so that turning it would gain nothing.
func (p *pager) fresh() bool {
	return !slices.ContainsFunc(p.tiers, func(t tier) bool { return t.band.kind != opening })
}

func (p *pager) place(b *band, s spread) {
	p.tiers = append(p.tiers, tier{s, b, p.top(s.columns[0][0])})
	for _, column := range s.columns {
		p.foot.add(column)
	}
}

// shallowestColumns is in lines.
const shallowestColumns = 5

// flow places a band, over as many pages as it takes.
func (p *pager) flow(b *band) {
	slabs := p.rejoin(b)
	for len(slabs) > 0 {
		s := p.fill(slabs, b.columns)
		// A title is not divided, and columns are not begun at the very foot of a page.
		sliver := b.columns > 1 && s.count > 0 && heightOf(s.columns[0]) < shallowestColumns*p.body.lineHeight()
		if s.count < len(slabs) && (b.kind == opening && !p.blank() || sliver && p.bottom() > p.sheet.height/2) {
			s = spread{}
		}
		if s.count > 0 {
			p.place(b, s)
		}
		if slabs = slabs[s.count:]; len(slabs) > 0 {
			p.turn()
		}
	}
}

// rejoin takes back the columns before a float that had to wait, so that the text on either side reads as one.
func (p *pager) rejoin(b *band) []*slab {
	if len(p.tiers) == 0 {
		return b.slabs
	}
	last := p.tiers[len(p.tiers)-1]
	if b.columns == 1 || last.band.columns != b.columns || last.band.section != b.section {
		return b.slabs
	}
	p.tiers = p.tiers[:len(p.tiers)-1]
	b.slabs[0].gap = max(b.slabs[0].gap, last.band.after, p.body.lineHeight()/2)
	return append(slices.Concat(last.columns...), b.slabs...)
}

// fill deals as many slabs as fit on the page with their footnotes.
func (p *pager) fill(slabs []*slab, columns int) spread {
	height := p.room(slabs[0])
	if deal(slabs, columns, height, false).count < len(slabs) {
		closeHoles(slabs, columns, height)
	}
	for {
		s := deal(slabs, columns, height, p.fresh())
		dealt := s.height
		if s.count == len(slabs) || len(s.columns) < columns || height-heightOf(s.columns[columns-1]) > shallowestColumns*p.body.lineHeight() {
			s = s.balanced(slabs, columns).evenedOut(slabs[:s.count], columns, p.body.lineHeight())
		}
		switch room := p.sheet.height - p.top(slabs[0]) - p.foot.claim(slabs[:s.count]); {
		case s.count == 0 && p.blank():
			return spread{[][]*slab{slabs[:1]}, 1, heightOf(slabs[:1])}
		case s.count == 0:
			return s
		case s.height <= room:
			if s.count < len(slabs) && room-s.height < 2*p.body.lineHeight() {
				s.height = room // the columns are stretched to the foot of the page
			}
			return s
		}
		height = dealt - 1
	}
}

func (p *pager) endsInTitle() bool {
	return len(p.tiers) > 0 && p.tiers[len(p.tiers)-1].band.kind == opening
}

// turn ends the page and starts the next with whatever was waiting.
func (p *pager) turn() {
	for again := true; again; again = slices.ContainsFunc(p.waiting, func(b *band) bool { return b.kind == opening }) {
		p.takeBackTitles()
		p.page.notes = p.foot.take(p.sheet.height-p.bottom(), len(p.tiers) == 0)
		p.done, p.page = append(p.done, p.page), page{}
		for len(p.waiting) > 0 {
			least := slightly
			if p.fresh() {
				least = greatly
			}
			if !p.placeWhole(p.waiting[0], least, 0) {
				break
			}
			p.waiting = p.waiting[1:]
		}
	}
}

// takeBackTitles lifts titles off the foot of the page, to wait ahead of their section's floats.
func (p *pager) takeBackTitles() {
	for p.endsInTitle() && !p.fresh() {
		p.waiting = slices.Insert(p.waiting, 0, p.tiers[len(p.tiers)-1].band)
		p.tiers = p.tiers[:len(p.tiers)-1]
	}
}
