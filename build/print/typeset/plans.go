package typeset

import (
	"cmp"
	"maps"
	"slices"

	"jikai/build/graphics/frame"
)

// A plan is one way to treat the wide pictures of a section.
type plan struct {
	largest, smallest int // their size, as a percentage of the full size
	movement          movement
}

// A movement is how far a picture may go from its place in the text.
type movement int

const (
	later           movement = iota // to the top of a later page, within its section
	inPlace                         // nowhere: if it needs a new page, the text waits for it
	earlier                         // to the foot of a page, before the text has come to it
	outOfItsSection                 // later, and even into the next section
)

// The sizes at which pictures are tried, as percentages.
const (
	fullSize     = 100
	reducedSize  = 84
	smallestSize = 66
)

// plans are in order of preference, which settles a tie.
var plans = []plan{
	{largest: fullSize, smallest: smallestSize, movement: later},
	{largest: fullSize, smallest: fullSize, movement: later},
	{largest: reducedSize, smallest: smallestSize, movement: later},
	{largest: smallestSize, smallest: smallestSize, movement: later},
	{largest: fullSize, smallest: fullSize, movement: earlier},
	{largest: fullSize, smallest: reducedSize, movement: earlier},
	{largest: fullSize, smallest: smallestSize, movement: earlier},
	{largest: fullSize, smallest: smallestSize, movement: outOfItsSection},
}

// reportPlans are more, since a report has more to get right. None lets a picture leave.
var reportPlans = func() (all []plan) {
	for _, movement := range []movement{later, inPlace} {
		for _, size := range []int{fullSize, 92, reducedSize, 75, smallestSize} {
			all = append(all, plan{largest: size, smallest: smallestSize, movement: movement})
		}
		all = append(all, plan{largest: fullSize, smallest: fullSize, movement: movement})
	}
	for _, size := range []int{fullSize, reducedSize, 75, smallestSize} {
		all = append(all, plan{largest: fullSize, smallest: size, movement: earlier})
	}
	return all
}()

// plansFor returns the plans worth trying for the first of some sections.
func plansFor(sections [][]*band) []plan {
	bands := sections[0]
	switch {
	case !slices.ContainsFunc(bands, (*band).isPicture):
		return plans[:1]
	case startsReport(bands):
		return reportPlans
	case len(sections) > 1 && mayTakePicture(sections[1]):
		return plans
	}
	return plans[:len(plans)-1]
}

// distinct drops each plan that would treat a section just as an earlier one does.
func distinct(choices []plan, bands []*band) (kept []plan) {
	for _, choice := range choices {
		if !slices.ContainsFunc(kept, func(other plan) bool { return choice.actsAs(other, bands) }) {
			kept = append(kept, choice)
		}
	}
	return kept
}

// actsAs reports whether two plans come to the same for some bands, as when both ask for a map smaller than is legible.
func (p plan) actsAs(other plan, bands []*band) bool {
	sizesDiffer := func(b *band) bool {
		if !b.isPicture() {
			return false
		}
		heightAt := lastOf(b.boxes).illustration.heightAt
		return heightAt(p.largest) != heightAt(other.largest) || heightAt(p.smallest) != heightAt(other.smallest)
	}
	return p.movement == other.movement && !slices.ContainsFunc(bands, sizesDiffer)
}

// mayTakePicture reports whether a picture from the section before may move into this one.
// It may not if a reader could take it for the section's own, or the section has pages of its own.
func mayTakePicture(bands []*band) bool {
	return !slices.ContainsFunc(bands, func(b *band) bool {
		return b.isPicture() || b.kind == guestBand || isReport(b.section)
	})
}

// What the faults of a layout cost. For scale, a hole of a fifth of a page costs 400.
const (
	pageCost         = 100
	earlyCost        = 150 // a picture comes before its place in the text
	beforeTextCost   = 300 // it comes before any of its section's text
	scrapCost        = 120 // a few last lines of some text start a page
	splitTableCost   = 300 // a float comes between the rows of a table
	leftSectionCost  = 600 // a picture leaves its section
	loneDeadlineCost = 600 // a deadline starts a page
)

// holeCost prices the percentage of a page that is left empty. It is squared, so that two small
// holes beat one large. Past a quarter of the page it climbs faster, and soon outweighs any other fault.
func holeCost(percent int) int {
	const large = 25
	excess := max(percent-large, 0)
	return percent*percent + 6*excess*excess
}

// shrinkCost prices a picture at a percentage of its full size.
func shrinkCost(percent int) int { return (fullSize - percent) * (fullSize - percent) / 6 }

// paginate tries each section by each plan, and returns the pages that cost least in all.
// So a map may be set small to spare the game after it a hole.
func (s *typesetter) paginate(sections [][]*band) []*page {
	best := []*pager{{typesetter: s, page: page{number: 1}, footnotes: footnoteQueue{typesetter: s}}}
	// Up to the last report, any section may start a new page, if that brings a report to a better place.
	lastReport := len(sections) - 1
	for lastReport >= 0 && !startsReport(sections[lastReport]) {
		lastReport--
	}
	for i, bands := range sections {
		choices := distinct(plansFor(sections[i:]), bands)
		arrangements := [][]*band{bands}
		if i <= lastReport {
			best = cheapestOfEachEnding(append(best, onNewPages(best)...))
		}
		if startsReport(bands) {
			arrangements = arrangementsOf(bands)
		}
		var tried []*pager
		for _, p := range best {
			for _, arrangement := range arrangements {
				tried = append(tried, p.tryPlans(arrangement, choices)...)
			}
		}
		best = cheapestOfEachEnding(tried)
	}
	pages := best[0].finish()
	for _, page := range pages[:len(pages)-1] {
		s.spreadOut(page)
	}
	return pages
}

// tryPlans returns a copy of the pager for each plan, with a section placed by it.
// Plans differ only once they come to a float, unless they bring it forward, so what lies before that is placed once.
func (p *pager) tryPlans(bands []*band, choices []plan) []*pager {
	body, deadlines := splitDeadlines(bands)
	firstFloat := max(0, slices.IndexFunc(body, func(b *band) bool { return b.kind == floatBand }))
	atFirstFloat := p.fork(choices[0])
	atFirstFloat.placeBody(body, deadlines, 0, firstFloat)

	tried := make([]*pager, len(choices))
	for i, plan := range choices {
		start, next := atFirstFloat, firstFloat
		if plan.movement == earlier {
			start, next = p, 0
		}
		tried[i] = start.fork(plan)
		tried[i].placeBody(body, deadlines, next, len(body))
		tried[i].endSection(body, deadlines)
	}
	return tried
}

// spreadOut shares some of the room that is left at the foot of a page among the gaps round its
// floats and above its sections, where it shows less. A page that was meant to end early is left as it is.
func (s *typesetter) spreadOut(p *page) {
	mayWiden := func(i int) bool {
		above, below := p.placed[i-1].band, p.placed[i].band
		if above.isTitle() || below.kind == deadlineBand {
			return false
		}
		return above.section != below.section || above.kind == floatBand || below.kind == floatBand
	}
	var gaps frame.Length
	for i := 1; i < len(p.placed); i++ {
		if mayWiden(i) {
			gaps++
		}
	}
	line := s.body.lineHeight()
	spare := s.area.height - p.bottom()
	if len(p.notes) > 0 {
		spare -= heightOf(p.notes) + line
	}
	if gaps == 0 || spare <= 0 || spare > s.area.height/3 {
		return
	}
	each := min(spare/gaps, line*3/2)
	var added frame.Length
	for i := 1; i < len(p.placed); i++ {
		if mayWiden(i) {
			added += each
		}
		p.placed[i].top += added
	}
}

// onNewPages returns a copy of each pager that has left the rest of its page empty.
func onNewPages(pagers []*pager) (turned []*pager) {
	for _, p := range pagers {
		if !p.holdsOnlyTitles() {
			fork := p.fork(p.plan)
			fork.turnPage()
			turned = append(turned, fork)
		}
	}
	return turned
}

// cheapestOfEachEnding keeps the number of layouts small. Two that end about as far down a page,
// on the same side of the sheet, will fare alike from then on, so only the cheaper is kept.
// Nor is one kept that is too far behind ever to catch up. The cheapest of all comes first.
func cheapestOfEachEnding(tried []*pager) []*pager {
	const (
		depths         = 16   // into which a page is divided
		farthestBehind = 2500 // more than any one fault costs, but for a very large hole
	)
	type ending struct {
		depth   frame.Length
		waiting int
		isLeft  bool
	}
	slices.SortStableFunc(tried, func(a, b *pager) int { return cmp.Compare(a.cost, b.cost) })
	seen := map[ending]bool{}
	var kept []*pager
	for _, p := range tried {
		if p.cost > tried[0].cost+farthestBehind {
			break
		}
		end := ending{depth: p.bottom() * depths / p.area.height, waiting: len(p.waiting), isLeft: p.number%2 == 0}
		if !seen[end] {
			seen[end] = true
			kept = append(kept, p)
		}
	}
	return kept
}

// fork returns a pager that goes on by a plan, and leaves this one as it is.
func (p *pager) fork(plan plan) *pager {
	fork := *p
	fork.plan = plan
	fork.placed = append(make([]placedBand, 0, len(p.placed)+usualBands/2), p.placed...)
	fork.waiting = slices.Clone(p.waiting)
	fork.footnotes.boxes = slices.Clip(p.footnotes.boxes)
	fork.footnotes.queued = maps.Clone(p.footnotes.queued)
	return &fork
}
