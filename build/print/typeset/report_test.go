package typeset

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

const gamesInIssue = 5

// issueOfGames is an editorial and some reports, each with one or two seasons of orders, a map, press and a deadline.
// Each paragraph starts with a label, such as "Orders2.1", which gives its kind, its game and its season.
func issueOfGames(seed uint64) *doc.Document {
	a := newAuthor(seed, false)
	d := plainDocument(paragraph(a.phrase(100 + a.IntN(900))))
	for game := range gamesInIssue {
		labelled := func(role doc.Role, label string, words int) doc.Paragraph {
			return doc.Paragraph{Role: role, Text: doc.Plain(label + " " + a.phrase(words))}
		}
		blocks := []doc.Block{labelled(doc.Headline, "Headline", 4)}
		seasons := []int{14} // the most words in a power's orders
		if a.IntN(2) == 0 {
			seasons = []int{4, 14} // a winter's few builds come first
		}
		for season, longest := range seasons {
			blocks = append(blocks, doc.Heading{Level: 1, Text: doc.Plain("Season")})
			for range 7 {
				orders := labelled(doc.Entry, fmt.Sprintf("Orders%d.%d", game, season), 2+a.IntN(longest))
				orders.Orders = true
				blocks = append(blocks, orders)
			}
		}
		blocks = append(blocks, labelled(doc.Body, fmt.Sprint("Notes", game), 5+a.IntN(120)))
		blocks = append(blocks, figure(500, 520, doc.Plain(fmt.Sprint("Map", game))))
		for range a.IntN(5) {
			blocks = append(blocks, labelled(doc.Press, fmt.Sprint("Press", game), 5+a.IntN(50)))
		}
		blocks = append(blocks, doc.Paragraph{Role: doc.Small, Text: doc.Plain("Key: ZAT the deadline.")})
		blocks = append(blocks, labelled(doc.Deadline, fmt.Sprint("Deadline", game), 3))
		d.Sections = append(d.Sections, report(fmt.Sprint("g", game), blocks...))
	}
	return d
}

func report(id string, blocks ...doc.Block) doc.Section {
	return doc.Section{ID: id, Kind: doc.Game, Title: doc.Plain("A game"), Blocks: blocks}
}

// A labelledLine is a line of a paragraph, known by the paragraph's first word.
type labelledLine struct {
	label string
	page  int // from 1
	ink
}

// labelledLines returns a book's lines in the order that they are read.
func labelledLines(book *frame.Book, theme *Theme) (lines []labelledLine) {
	labels := map[*frame.Tag]string{}
	for n, page := range book.Pages {
		for _, a := range inkOn(page, frame.Point{}, theme) {
			if a.tag == nil || a.words == "" {
				continue
			}
			if labels[a.tag] == "" {
				labels[a.tag] = strings.Fields(a.words)[0]
			}
			lines = append(lines, labelledLine{label: labels[a.tag], page: n + 1, ink: a})
		}
	}
	return lines
}

// pagesWith returns the pages that have a line whose label starts in a given way.
func pagesWith(lines []labelledLine, label string) (pages []int) {
	for _, line := range lines {
		if strings.HasPrefix(line.label, label) {
			pages = append(pages, line.page)
		}
	}
	return slices.Compact(pages)
}

func TestMapNeverSplitsASeasonsOrders(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for seed := range uint64(10) {
			lines := labelledLines(Set(issueOfGames(seed), theme, paper, &diag.Log{}), theme)
			for i, line := range lines {
				isMap := strings.HasPrefix(line.label, "Map")
				if isMap && strings.HasPrefix(lines[i-1].label, "Orders") && lines[i-1].label == lines[i+1].label {
					t.Errorf("seed %d: %s is in the middle of %s", seed, line.label, lines[i-1].label)
				}
			}
		}
	})
}

func TestMapNeverSplitsTheListOfUnits(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for words := 50; words < 1000; words += 45 {
			a := newAuthor(1, false)
			units := slices.Repeat([]doc.Block{doc.Paragraph{Role: doc.Entry, Text: doc.Plain("Units " + a.phrase(12))}}, 7)
			notes, theMap := []doc.Block{paragraph(a.phrase(100))}, []doc.Block{figure(500, 520, doc.Plain("Map"))}
			// The map may wait for the next page, or come early.
			for _, blocks := range [][]doc.Block{slices.Concat(notes, theMap, units), slices.Concat(notes, units, theMap)} {
				d := plainDocument(paragraph(a.phrase(words)))
				d.Sections = append(d.Sections, report("game", blocks...))
				var labels []string
				for _, line := range labelledLines(Set(d, theme, paper, &diag.Log{}), theme) {
					labels = append(labels, line.label)
				}
				if strings.Contains(strings.Join(labels, " "), "Units Map Units") {
					t.Errorf("after %d words, the map is among the units", words)
				}
			}
		}
	})
}

func TestReportsKeepTheirMapsInSightAndLeaveNoLargeHoles(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		const issues = 10
		var apart int
		var allHoles []int
		for seed := range uint64(issues) {
			book := Set(issueOfGames(seed), theme, paper, &diag.Log{})
			checkPages(t, book, theme, paper)
			allHoles = append(allHoles, holes(book, theme, paper)...)
			lines := labelledLines(book, theme)
			for game := range gamesInIssue {
				on := func(label string) []int { return pagesWith(lines, fmt.Sprint(label, game)) }
				mapPage, deadlinePage := on("Map")[0], on("Deadline")[0]
				if lastOf(on("Orders"))/2 != mapPage/2 {
					apart++
				}
				if !slices.Contains(slices.Concat(on("Orders"), on("Notes"), on("Press"), on("Map")), deadlinePage) {
					t.Errorf("seed %d: the deadline of game %d is alone on page %d", seed, game, deadlinePage)
				}
			}
		}
		// Five maps in a row, with nothing else to fill the pages, cannot all be in sight
		// of their orders without large holes, and the holes are held to be worse.
		if apart > issues*gamesInIssue/4 {
			t.Errorf("%d maps of %d are out of sight of their orders", apart, issues*gamesInIssue)
		}
		slices.Sort(allHoles)
		if allHoles[len(allHoles)*9/10] > largeHole || slices.Max(allHoles) > 35 {
			t.Errorf("the pages have holes of %v percent", allHoles)
		}
	})
}

func TestMapIsInSightOfItsOrdersWhereItFits(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for seed := range uint64(20) {
			d := issueOfGames(seed)
			d.Sections = d.Sections[:2]
			book := Set(d, theme, paper, &diag.Log{})
			lines := labelledLines(book, theme)
			// High on a right-hand page, the only cure would be to leave more than a quarter of it empty.
			area := theme.page.on(paper)
			start := book.Targets["g0"]
			if start.Page%2 == 0 && start.Y < area.top+area.height*3/4 {
				continue
			}
			mapPage := pagesWith(lines, "Map")[0]
			orders := pagesWith(lines, "Orders")
			if !slices.ContainsFunc(orders, func(page int) bool { return page/2 == mapPage/2 }) {
				t.Errorf("seed %d: the map is on page %d, and the orders on %v", seed, mapPage, orders)
			}
		}
	})
}

func TestReportDoesNotChangeItsColumns(t *testing.T) {
	theme := builtin(t, "classic")
	column := theme.page.on(Letter).columnWidth(2)
	for seed := range uint64(10) {
		for _, line := range labelledLines(Set(issueOfGames(seed), theme, Letter, &diag.Log{}), theme) {
			isText := strings.HasPrefix(line.label, "Press") || strings.HasPrefix(line.label, "Notes")
			if isText && line.right-line.left > column+2*frame.Pt {
				t.Fatalf("seed %d: %q runs across page %d", seed, line.words, line.page)
			}
		}
	}
}

func TestChartAndDeadlineDoNotStray(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for words := 50; words < 1000; words += 45 {
			a := newAuthor(1, false)
			holdings := doc.Table{Head: slices.Repeat([]doc.Text{doc.Plain("Currency")}, 9)}
			for range 7 {
				holdings.Rows = append(holdings.Rows, slices.Repeat([]doc.Text{doc.Plain("Held")}, 9))
			}
			chart := figure(500, 230, doc.Plain("Chart"))
			chart.Chart = true
			d := plainDocument(paragraph(a.phrase(words)))
			d.Sections = append(d.Sections, report("bourse", paragraph("Trades "+a.phrase(80)), holdings, chart,
				doc.Paragraph{Role: doc.Deadline, Text: doc.Plain("Deadline")}))
			lines := labelledLines(Set(d, theme, paper, &diag.Log{}), theme)
			text := slices.Concat(pagesWith(lines, "Trades"), pagesWith(lines, "Held"))
			for _, label := range []string{"Chart", "Deadline"} {
				if page := pagesWith(lines, label)[0]; !slices.Contains(text, page) {
					t.Errorf("after %d words, the %s is on page %d, and the report on %v", words, label, page, text)
				}
			}
		}
	})
}
