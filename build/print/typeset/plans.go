package typeset

import (
	"cmp"
	"slices"

	"jikai/build/graphics/frame"
)

// A plan is one way to treat the wide pictures of a section. Sizes are percentages of the full size.
type plan struct {
	most, least int
	drift       drift
}

// A drift is how far a picture may go from its place in the text.
type drift int

const (
	late   drift = iota // to the top of a later page, within its section
	early               // or to the foot of a page, before the text has come to it
	astray              // or into the next section
)

// The sizes at which pictures are tried.
const (
	full     = 100
	reduced  = 84
	smallest = 66
)

var plans = []plan{
	{full, smallest, late}, {full, full, late}, {reduced, smallest, late}, {smallest, smallest, late},
	{full, full, early}, {full, reduced, early}, {full, smallest, early},
	{full, smallest, astray},
}

// plansFor returns the plans worth trying for the first of some sections. A picture
// strays only into a section that has none, lest one game's map be taken for another's.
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

// What the faults of a layout cost. A hole costs the square of the percentage of the page that it takes.
const (
	pageCost       = 100
	earlyCost      = 150 // a picture comes before its place in the text
	beforeTextCost = 450 // and before any of the text
	scrapCost      = 120 // a few last lines of some text start a page
	splitTableCost = 300 // a float comes between the rows of a table
	astrayCost     = 600 // a picture leaves its section
	strandedCost   = 600 // a deadline starts a page
)

func holeCost(percent int) int   { return percent * percent }
func shrinkCost(percent int) int { return (full - percent) * (full - percent) / 6 }

// paginate tries each section by each plan, and returns the pages that cost least in all.
// So a map may be set small to spare the game after it a hole.
func (s *setter) paginate(sections [][]*band) []*page {
	best := []*pager{{setter: s, foot: foot{setter: s}}}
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
		best = cheapestByDepth(tried)
	}
	return best[0].finish()
}

// cheapestByDepth keeps one of the layouts that end about as far down a page, since what follows
// will fare alike after each. The cheapest of all comes first.
func cheapestByDepth(tried []*pager) []*pager {
	const depths = 16
	slices.SortStableFunc(tried, func(a, b *pager) int { return cmp.Compare(a.cost, b.cost) })
	type ending struct {
		depth   frame.Length
		waiting int
	}
	taken := map[ending]bool{}
	var kept []*pager
	for _, p := range tried {
		if end := (ending{p.bottom() * depths / p.sheet.height, len(p.waiting)}); !taken[end] {
			taken[end], kept = true, append(kept, p)
		}
	}
	return kept
}

// fork returns a pager that goes on to the next section by a plan, and leaves this one as it is.
func (p *pager) fork(plan plan) *pager {
	fork := *p
	fork.plan, fork.tiers, fork.waiting = plan, slices.Clone(p.tiers), slices.Clone(p.waiting)
	fork.foot.slabs, fork.foot.placed = slices.Clip(p.foot.slabs), map[*note]bool{}
	return &fork
}

func percentage(part, whole frame.Length) int { return int(part * 100 / max(whole, 1)) }
