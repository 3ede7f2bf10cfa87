package typeset

import (
	"cmp"
	"slices"

	"jikai/build/graphics/frame"
)

// A page is what has been placed on one sheet.
type page struct {
	before *page
	tiers  []tier
	notes  []*slab
}

// A tier is as much of a band as is on one page.
type tier struct {
	spread
	band *band
	top  frame.Length
}

// A pager stacks bands on pages. It never alters a band or a slab, since other pagers try the same ones.
type pager struct {
	*setter
	plan plan
	cost int
	page
	foot foot

	waiting     []*band      // floats, and titles taken from the foot of a page, in order
	coming      *band        // a picture that may be placed early
	placedEarly *band        // the last that was
	tail        frame.Length // the room to leave for the deadline, once the section's last text is reached
}

// section places the bands of one section.
func (p *pager) section(bands []*band) {
	end := len(bands)
	for end > 1 && bands[end-1].kind == closing {
		end--
	}
	for i, b := range bands[:end] {
		if b.kind == long {
			p.clearFloats()
		}
		if i == end-1 {
			p.tail = p.roomFor(bands[end:])
		}
		switch p.coming = p.pictureAhead(bands[i:end]); {
		case b == p.placedEarly:
		case b.kind == floating:
			p.float(b)
		default:
			p.flow(b)
		}
	}
	if p.plan.drift == astray && len(p.waiting) == 1 && p.waiting[0].isPicture() {
		p.cost += astrayCost
	} else {
		p.clearFloats()
	}
	p.tail = 0
	for _, b := range bands[end:] {
		if p.flow(b); len(p.tiers) == 1 {
			p.cost += strandedCost
		}
	}
}

// roomFor is enough for some bands of one column, below anything.
func (p *pager) roomFor(bands []*band) (room frame.Length) {
	for _, b := range bands {
		room += max(b.slabs[0].gap, p.body.lineHeight()) + heightOf(b.slabs)
	}
	return room
}

// finish ends the last page, and returns them all.
func (p *pager) finish() (pages []*page) {
	for !p.blank() {
		p.turn()
	}
	for page := p.before; page != nil; page = page.before {
		pages = append(pages, page)
	}
	slices.Reverse(pages)
	return pages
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
	return p.bottom() + p.gap(p.tiers[len(p.tiers)-1].band, first)
}

// gap is the space between a band and the first slab of the next.
func (p *pager) gap(above *band, first *slab) frame.Length {
	gap := max(above.after, first.gap)
	if above.kind != opening && above.section != nil {
		gap = max(gap, p.body.lineHeight()/2)
	}
	return gap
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
const shallowestColumns = 4

// flow places a band, over as many pages as it takes.
func (p *pager) flow(b *band) {
	b, slabs := p.rejoin(b)
	for len(slabs) > 0 {
		reserved := p.reserve(b, slabs[0])
		s := p.fill(slabs, b.columns, reserved)
		// A title is not divided, and columns are not begun at the very foot of a page.
		shallow := s.height < shallowestColumns*p.body.lineHeight()
		sliver := b.columns > 1 && shallow && p.bottom()+reserved > p.sheet.height/2
		if s.count < len(slabs) && (b.kind == opening && !p.blank() || sliver) {
			s = spread{}
		}
		if s.count > 0 {
			p.place(b, s)
		}
		if slabs = slabs[s.count:]; len(slabs) == 0 {
			if len(p.tiers) == 1 && b.kind == running && shallow {
				p.cost += scrapCost
			}
			return
		}
		if slabs[0].resumesTable(nil) && (reserved > 0 || len(p.waiting) > 0) {
			p.cost += splitTableCost
		}
		if reserved > 0 {
			p.placeEarly()
		}
		p.turn()
	}
}

// rejoin returns the band to place, and a copy of its slabs. It takes back the columns before
// a float that has gone elsewhere, so that the text on either side reads as one.
func (p *pager) rejoin(b *band) (*band, []*slab) {
	columned := cmp.Or(b.narrow, b)
	if len(p.tiers) == 0 || columned.columns == 1 {
		return b, slices.Clone(b.slabs)
	}
	last := p.tiers[len(p.tiers)-1]
	if last.band.columns != columned.columns || last.band.section != b.section {
		return b, slices.Clone(b.slabs)
	}
	p.tiers = p.tiers[:len(p.tiers)-1]
	joined, first := *columned, *columned.slabs[0]
	joined.section, first.gap = b.section, p.gap(last.band, &first)
	return &joined, slices.Concat(slices.Concat(last.columns...), []*slab{&first}, columned.slabs[1:])
}

// fill deals as many slabs as fit on the page with their footnotes, above some reserved room.
func (p *pager) fill(slabs []*slab, columns int, reserved frame.Length) spread {
	line, force := p.body.lineHeight(), p.fresh() && reserved == 0
	height := p.room(slabs[0]) - reserved
	if deal(slabs, columns, height, false).count < len(slabs) {
		closeHoles(slabs, columns, height)
	}
	for {
		s := deal(slabs, columns, height, force)
		if s.count == 0 && force && p.blank() {
			return single(slabs[:1])
		} else if s.count == 0 {
			return s
		}
		dealt, ends := s.height, s.count == len(slabs)
		if ends || len(s.columns) < columns || height-heightOf(s.columns[columns-1]) > shallowestColumns*line {
			s = s.evened(slabs[:s.count], columns, height, line)
		}
		room := p.sheet.height - p.top(slabs[0]) - p.foot.claim(slabs[:s.count]) - reserved
		if ends && !force && reserved == 0 && len(p.waiting) == 0 {
			room -= p.tail // or else a few lines go over with the deadline
		}
		if s.height <= room {
			if !ends && reserved == 0 && room-s.height < 2*line {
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
		p.cost += pageCost + holeCost(percentage(p.sheet.height-p.bottom()-heightOf(p.page.notes), p.sheet.height))
		done := p.page
		p.page = page{before: &done}
		p.placeWaiting()
	}
}

// takeBackTitles lifts titles off the foot of the page, to wait ahead of their section's floats.
func (p *pager) takeBackTitles() {
	for p.endsInTitle() && !p.fresh() {
		title, at := p.tiers[len(p.tiers)-1].band, 0
		for at < len(p.waiting) && p.waiting[at].isPicture() && p.waiting[at].section != title.section {
			at++
		}
		p.waiting = slices.Insert(p.waiting, at, title)
		p.tiers = p.tiers[:len(p.tiers)-1]
	}
}
