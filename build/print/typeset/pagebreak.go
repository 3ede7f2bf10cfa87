package typeset

import "jikai/build/document/doc"

// A page break makes no band of its own. It marks the next band, which may be in the next section.

func isPageBreak(block doc.Block) bool {
	_, is := block.(doc.PageBreak)
	return is
}

// takePageBreak makes a band start a page, if a page break has come since the last band.
// A deadline stays with its report, and leaves the break to whatever follows it.
func (s *typesetter) takePageBreak(b *band) *band {
	if s.pageBreakDue && len(b.boxes) > 0 && b.kind != deadlineBand {
		b.startsPage = true
		if b.inColumns != nil {
			b.inColumns.startsPage = true
		}
		s.pageBreakDue = false
	}
	return b
}

// breakPage starts a new page, after all the floats that came before the break.
// The hole that it leaves was asked for, and costs nothing.
func (p *pager) breakPage() {
	p.placeAllWaiting()
	if !p.holdsOnlyTitles() {
		cost := p.cost
		p.turnPage()
		p.cost = cost + pageCost
	}
}
