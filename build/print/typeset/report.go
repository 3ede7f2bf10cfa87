package typeset

// A game's report is read as a whole: a player goes back and forth between the orders and the map,
// and then looks for the deadline. So a report is held to more than an article is.
//
// Two things are never allowed. No float comes between a season's orders, and the text does not
// change between one column and two. The rest are faults with a price, which reportCost adds up
// once a report has been placed, so that the pager can weigh them against the holes that they save.

import (
	"slices"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// What the faults of a report cost, on the scale of those in plans.go.
const (
	mapFacingCost   = 60   // a map is on the page that faces its orders
	mapApartCost    = 1500 // a reader must turn a page to get from one to the other
	chartFacingCost = 300  // the same for a chart, and the tables whose figures it draws
	chartApartCost  = 1000

	turnedShortCost      = 400 // a report that would fit on one page is on two sides of a sheet
	turnedChartCost      = 500 // and its chart is on the second
	earlyMapCost         = 60  // a map comes before its place in the text, where a player is glad enough to see it
	brokenOrdersCost     = 120 // a season's orders run on to the next page
	deadlineUnderMapCost = 100 // the deadline is on a page with the map, and none of the report's words
	strayCost            = 900 // a chart or the deadline is on a page with none of the report's words
)

func isReport(section *doc.Section) bool { return section != nil && section.Kind == doc.Game }

func startsReport(bands []*band) bool { return len(bands) > 0 && isReport(bands[0].section) }

func isOrders(block doc.Block) bool {
	p, isParagraph := block.(doc.Paragraph)
	return isParagraph && p.Orders
}

// markOrders marks the lines of one power's orders. moreFollow is whether another power's come next.
func markOrders(lines []*box, moreFollow bool) {
	for i, line := range lines {
		line.isOrders = true
		line.ordersGoOn = moreFollow || i < len(lines)-1
	}
}

// markEntry marks the lines of one entry. moreFollow is whether another comes next.
func markEntry(lines []*box, moreFollow bool) {
	for i, line := range lines {
		line.entriesGoOn = moreFollow || i < len(lines)-1
	}
}

// outsideEntries returns the most boxes, up to n, after which a float may come. If the nth is in the middle
// of a run of entries, such as a season's orders or the list of units, that is the last break before they start.
func outsideEntries(boxes []*box, n int) int {
	if n == 0 || !boxes[n-1].entriesGoOn {
		return n
	}
	for n > 0 && (boxes[n-1].entriesGoOn || boxes[n-1].keepWithNext) {
		n--
	}
	return n
}

// useOneLayout puts all of a report's text in columns, unless all of it is too short for that.
func useOneLayout(bands []*band) {
	if !slices.ContainsFunc(bands, func(b *band) bool { return b.columns > 1 }) {
		return
	}
	for i, b := range bands {
		if b.inColumns != nil {
			bands[i] = b.inColumns
		}
	}
}

// isMap and isChart tell the two kinds of drawing that span a page.
func (b *band) isMap() bool {
	figure, ok := b.block.(doc.Figure)
	return ok && !figure.Chart
}

func (b *band) isChart() bool {
	figure, ok := b.block.(doc.Figure)
	return ok && figure.Chart
}

// arrangementsOf returns the ways in which a report's bands may be arranged, starting with the way that they were written.
func arrangementsOf(bands []*band) [][]*band {
	arrangements := [][]*band{bands}
	for _, other := range [][]*band{withMapAfterOrders(bands), withChartUnderTable(bands)} {
		if other != nil {
			arrangements = append(arrangements, other)
		}
	}
	return arrangements
}

// withMapAfterOrders brings the map forward to follow the last orders, ahead of the tables and notes.
// It returns nil if that would change nothing.
func withMapAfterOrders(bands []*band) []*band {
	at := slices.IndexFunc(bands, (*band).isMap)
	for i := at - 1; i >= 0; i-- {
		if !bands[i].hasOrders {
			continue
		}
		orders, rest := bands[i].cutAfterOrders()
		if rest == nil && i == at-1 {
			return nil
		}
		return slices.Concat(bands[:i], []*band{orders, bands[at]}, rest, bands[i+1:at], bands[at+1:])
	}
	return nil
}

// withChartUnderTable makes one float of the first chart and the wide table above it,
// so that a chart that goes on to the next page takes its figures along. It returns nil if there is no such pair.
func withChartUnderTable(bands []*band) []*band {
	at := slices.IndexFunc(bands, (*band).isChart)
	if at < 1 {
		return nil
	}
	table, chart := bands[at-1], bands[at]
	if table.kind != floatBand || table.isPicture() || !chart.isPicture() {
		return nil
	}
	both := *chart
	both.boxes = slices.Concat(table.boxes, chart.boxes)
	return slices.Concat(bands[:at-1], []*band{&both}, bands[at+1:])
}

// cutAfterOrders divides a band at the first break after its last orders and the entries that follow them,
// such as the retreats that are due. rest is one band, or none.
func (b *band) cutAfterOrders() (orders *band, rest []*band) {
	n := len(b.boxes)
	for !b.boxes[n-1].isOrders {
		n--
	}
	for n < len(b.boxes) && (b.boxes[n-1].keepWithNext || b.boxes[n-1].entriesGoOn) {
		n++
	}
	if n == len(b.boxes) {
		return b, nil
	}
	return &band{boxes: b.boxes[:n], columns: b.columns, section: b.section, hasOrders: true},
		[]*band{{boxes: b.boxes[n:], columns: b.columns, section: b.section, after: b.after}}
}

// A reportPage is what one page holds of a report.
type reportPage struct {
	number               int
	height               frame.Length // of all that is there
	gapInColumns         frame.Length // by which the last column falls short
	text, orders, tables frame.Length // the height of each; text includes the other two
	maps, charts         int
	hasDeadline          bool
	endsInMiddleOfOrders bool
}

// appendPagesOf sums up the pages of the report that has just been placed, from the last to the first.
func (p *pager) appendPagesOf(pages []reportPage, section *doc.Section) []reportPage {
	for page := &p.page; page != nil; page = page.previous {
		summary := reportPage{number: page.number}
		startsHere := false
		for _, placed := range page.placed {
			if placed.band.section == section {
				summary.add(placed)
				startsHere = startsHere || placed.columns[0][0].isSeparator
			}
		}
		pages = append(pages, summary)
		if startsHere {
			break
		}
	}
	return pages
}

func (page *reportPage) add(placed placedBand) {
	page.height += placed.height
	b := placed.band
	switch {
	case b.isTitle():
		return
	case b.kind == deadlineBand:
		page.hasDeadline = true
		return
	case b.isMap():
		page.maps++
	case b.isChart():
		page.charts++
	}
	if b.columns > 1 {
		page.gapInColumns += placed.height - heightOf(lastOf(placed.columns))
	}
	for _, column := range placed.columns {
		for _, line := range column {
			if line.illustration == nil && !line.isSmallPrint { // a key is no company for a deadline
				page.text += line.height
			}
			if line.isOrders {
				page.orders += line.height
			} else if line.tableHead != nil {
				page.tables += line.height
			}
			page.endsInMiddleOfOrders = line.ordersGoOn
		}
	}
}

// reportCost prices the faults of the report that has just been placed.
func (p *pager) reportCost(section *doc.Section) (cost int) {
	pages := p.appendPagesOf(make([]reportPage, 0, 4), section) // few reports have more
	orders := func(page reportPage) frame.Length { return page.orders }
	tables := func(page reportPage) frame.Length { return page.tables }
	for _, page := range pages {
		if page.maps > 0 {
			cost += distanceCost(pages, page.number, orders, mapFacingCost, mapApartCost)
		}
		if page.charts > 0 {
			cost += distanceCost(pages, page.number, tables, chartFacingCost, chartApartCost)
		}
		cost += holeCost(percentage(page.gapInColumns, p.area.height) / p.typesetter.page.columns)
		if page.endsInMiddleOfOrders {
			cost += brokenOrdersCost
		}
		switch {
		case page.text > 0:
		case page.charts > 0, page.hasDeadline && page.maps == 0:
			cost += strayCost
		case page.hasDeadline:
			cost += deadlineUnderMapCost
		}
	}
	if len(pages) == 2 && !face(pages[0].number, pages[1].number) && pages[0].height+pages[1].height <= p.area.height {
		cost += turnedShortCost
		if pages[0].charts > 0 { // the later page
			cost += turnedChartCost
		}
	}
	return cost
}

// face reports whether two pages lie open together, as 2 and 3 do.
func face(a, b int) bool { return a/2 == b/2 }

// distanceCost prices how far a drawing on one page is from its subject, whose height on each page is given
// by a function. Each part of the subject counts by its height. With no subject, the whole text stands in.
func distanceCost(pages []reportPage, drawnOn int, subject func(reportPage) frame.Length, facingCost, apartCost int) int {
	if !slices.ContainsFunc(pages, func(page reportPage) bool { return subject(page) > 0 }) {
		subject = func(page reportPage) frame.Length { return page.text }
	}
	var total, facing, apart frame.Length
	for _, page := range pages {
		height := subject(page)
		total += height
		switch {
		case page.number == drawnOn:
		case face(page.number, drawnOn):
			facing += height
		default:
			apart += height
		}
	}
	cost := (facingCost*percentage(facing, total) + apartCost*percentage(apart, total)) / 100
	if apart > 0 {
		cost = max(cost, apartCost/4) // a reader who must turn the page for one line must still turn it
	}
	return cost
}
