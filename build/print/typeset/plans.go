package typeset

import (
	"cmp"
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
	earlier                         // or to the foot of a page, before the text has come to it
	outOfItsSection                 // or into the next section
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

// plansFor returns the plans worth trying for the first of some sections. A picture may move
// only into a section that has none, lest one game's map be taken for another's.
func plansFor(sections [][]*band) []plan {
	hasPicture := func(bands []*band) bool { return slices.ContainsFunc(bands, (*band).isPicture) }
	switch {
	case !hasPicture(sections[0]):
		return plans[:1]
	case len(sections) == 1 || hasPicture(sections[1]):
		return plans[:len(plans)-1]
	}
	return plans
}

// What the faults of a layout cost. For scale, a hole of a fifth of a page costs 400.
const (
	pageCost         = 100
	earlyCost        = 150 // a picture comes before its place in the text
	beforeTextCost   = 450 // it comes before any of its section's text
	scrapCost        = 120 // a few last lines of some text start a page
	splitTableCost   = 300 // a float comes between the rows of a table
	leftSectionCost  = 600 // a picture leaves its section
	loneDeadlineCost = 600 // a deadline starts a page
)

// holeCost prices the percentage of a page that is left empty. It is squared, so that two small holes beat one large.
func holeCost(percent int) int { return percent * percent }

// shrinkCost prices a picture at a percentage of its full size.
func shrinkCost(percent int) int { return (fullSize - percent) * (fullSize - percent) / 6 }

// paginate tries each section by each plan, and returns the pages that cost least in all.
// So a map may be set small to spare the game after it a hole.
func (s *typesetter) paginate(sections [][]*band) []*page {
	best := []*pager{{typesetter: s, footnotes: footnoteQueue{typesetter: s}}}
	for i, bands := range sections {
		choices := plansFor(sections[i:])
		var tried []*pager
		for _, p := range best {
			for _, plan := range choices {
				trial := p.fork(plan)
				trial.section(bands)
				tried = append(tried, trial)
			}
		}
		best = cheapestOfEachEnding(tried)
	}
	return best[0].finish()
}

// cheapestOfEachEnding keeps the number of layouts small. Two that end about as far down a page
// will fare alike from then on, so only the cheaper is kept. The cheapest of all comes first.
func cheapestOfEachEnding(tried []*pager) []*pager {
	const depths = 16 // into which a page is divided
	type ending struct {
		depth   frame.Length
		waiting int
	}
	slices.SortStableFunc(tried, func(a, b *pager) int { return cmp.Compare(a.cost, b.cost) })
	seen := map[ending]bool{}
	var kept []*pager
	for _, p := range tried {
		end := ending{depth: p.bottom() * depths / p.area.height, waiting: len(p.waiting)}
		if !seen[end] {
			seen[end] = true
			kept = append(kept, p)
		}
	}
	return kept
}

// fork returns a pager that goes on to the next section by a plan, and leaves this one as it is.
func (p *pager) fork(plan plan) *pager {
	fork := *p
	fork.plan = plan
	fork.placed = slices.Clone(p.placed)
	fork.waiting = slices.Clone(p.waiting)
	fork.footnotes.boxes = slices.Clip(p.footnotes.boxes)
	fork.footnotes.queued = map[*note]bool{}
	return &fork
}
