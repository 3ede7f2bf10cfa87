package typeset

import (
	"cmp"
	"slices"

	"jikai/build/frame"
)

// A plan is one way to treat the wide pictures of a section. Sizes are percentages of the full size.
type plan struct {
	most, least int
	early       bool // a picture may go at the foot of a page before the text has come to it
}

// The sizes at which pictures are tried.
const (
	full     = 100
	reduced  = 84
	smallest = 66
)

var plans = []plan{
	{full, smallest, false}, {full, full, false}, {reduced, smallest, false}, {smallest, smallest, false},
	{full, full, true}, {full, reduced, true}, {full, smallest, true},
}

// What the faults of a layout cost. A hole costs the square of the percentage of the page that it takes.
const (
	pageCost       = 100
	earlyCost      = 150 // a picture comes before its place in the text
	beforeTextCost = 450 // and before any of the text
	scrapCost      = 120 // a few last lines of some text start a page
	splitTableCost = 300 // a float comes between the rows of a table
	strandedCost   = 600 // a deadline starts a page
)

func holeCost(percent int) int   { return percent * percent }
func shrinkCost(percent int) int { return (full - percent) * (full - percent) / 6 }

// paginate tries each section by each plan, and returns the pages that cost least in all.
// So a map may be set small to spare the game after it a hole.
func (s *setter) paginate(sections [][]*band) []*page {
	best := []*pager{{setter: s, foot: foot{setter: s}}}
	for _, bands := range sections {
		choices := plans[:1]
		if slices.ContainsFunc(bands, (*band).isPicture) {
			choices = plans
		}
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
	var taken [depths]bool
	var kept []*pager
	for _, p := range tried {
		if depth := min(p.bottom()*depths/p.sheet.height, depths-1); !taken[depth] {
			taken[depth], kept = true, append(kept, p)
		}
	}
	return kept
}

// fork returns a pager that goes on to the next section by a plan, and leaves this one as it is.
func (p *pager) fork(plan plan) *pager {
	fork := *p
	fork.plan, fork.tiers = plan, slices.Clone(p.tiers)
	fork.foot.slabs, fork.foot.placed = slices.Clip(p.foot.slabs), map[*note]bool{}
	return &fork
}

func percentage(part, whole frame.Length) int { return int(part * 100 / max(whole, 1)) }
