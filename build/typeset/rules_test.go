package typeset

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"jikai/build/doc"
	"jikai/build/frame"
	"jikai/build/pdf"
	"jikai/build/pdf/pdftest"
	"jikai/engine/diag"
)

// eachLook runs a test in both themes, on both papers.
func eachLook(t *testing.T, test func(t *testing.T, theme *Theme, paper Paper)) {
	for _, name := range []string{"classic", "typewriter"} {
		for _, paper := range []Paper{Letter, A4} {
			t.Run(name+"/"+string(paper), func(t *testing.T) { test(t, builtin(t, name), paper) })
		}
	}
}

func pageTexts(t *testing.T, d *doc.Document, theme *Theme, paper Paper) []string {
	t.Helper()
	data, err := pdf.Write(Set(d, theme, paper, &diag.Log{}), theme.Fonts)
	if err != nil {
		t.Fatal(err)
	}
	pages, err := pdftest.Pages(data)
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

// essay is headings and paragraphs, with a map now and then.
func essay(seed uint64, maps bool) *doc.Document {
	a, d := newAuthor(seed, false), plainDocument()
	for i := range 6 {
		section := doc.Section{ID: fmt.Sprint("s", i), Title: doc.Plain(fmt.Sprint("Part ", i, " begins"))}
		for n := range 2 + a.IntN(12) {
			if a.IntN(4) == 0 {
				section.Blocks = append(section.Blocks, doc.Heading{Level: 1, Text: doc.Plain(a.phrase(3))})
			}
			section.Blocks = append(section.Blocks, paragraph(a.phrase(10+a.IntN(110))))
			if maps && n == 1 {
				section.Blocks = append(section.Blocks, figure(500, 430, doc.Plain("A map")))
			}
		}
		d.Sections = append(d.Sections, section)
	}
	return d
}

func TestNoWidowOrphanOrStrandedHeading(t *testing.T) {
	type line struct {
		page int
		y    frame.Length
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for seed := range uint64(6) {
			var order []*frame.Tag
			lines := map[*frame.Tag][]line{}
			for n, page := range Set(essay(seed, seed%2 == 0), theme, paper, &diag.Log{}).Pages {
				for _, a := range inkOn(page, frame.Point{}, theme) {
					if a.tag != nil && lines[a.tag] == nil {
						order = append(order, a.tag)
					}
					lines[a.tag] = append(lines[a.tag], line{n, a.top})
				}
			}
			parted := func(a, b line) bool { return a.page != b.page || b.y <= a.y }
			for i, tag := range order {
				own := lines[tag]
				last := len(own) - 1
				if tag.Kind == frame.TagParagraph && last > 0 && (parted(own[0], own[1]) || parted(own[last-1], own[last])) {
					t.Errorf("seed %d: a lone line on page %d", seed, own[0].page+1)
				}
				if tag.Kind >= frame.TagHeading && parted(own[last], lines[order[i+1]][0]) {
					t.Errorf("seed %d: a stranded heading on page %d", seed, own[0].page+1)
				}
			}
		}
	})
}

// feet returns where the text ends in the left and right halves of a page.
func feet(page *frame.Frame, theme *Theme) (left, right frame.Length) {
	for _, a := range inkOn(page, frame.Point{}, theme) {
		if a.tag != nil && a.left < page.Size.W/2 {
			left = max(left, a.bottom)
		} else if a.tag != nil {
			right = max(right, a.bottom)
		}
	}
	return left, right
}

func checkHoles(t *testing.T, book *frame.Book, theme *Theme, paper Paper) {
	t.Helper()
	sheet := theme.page.on(paper)
	for n, page := range book.Pages[:len(book.Pages)-1] {
		if hole := sheet.top + sheet.height - max(feet(page, theme)); hole > share(sheet.height, 36) {
			t.Errorf("a hole of %d points on page %d", hole/frame.Pt, n+1)
		}
	}
}

func TestNoLargeHole(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for seed := range uint64(10) {
			checkHoles(t, Set(essay(seed, true), theme, paper, &diag.Log{}), theme, paper)
		}
	})
}

func TestLastColumnsAreBalanced(t *testing.T) {
	theme := builtin(t, "classic")
	for words := 200; words < 700; words += 37 {
		pages := Set(plainDocument(paragraph(newAuthor(1, false).phrase(words))), theme, Letter, &diag.Log{}).Pages
		if left, right := feet(pages[len(pages)-1], theme); max(left-right, right-left) > 2*theme.body.lineHeight() {
			t.Errorf("%d words: the columns end at %d and %d", words, left, right)
		}
	}
}

func TestLinesAreJustifiedAndHyphenated(t *testing.T) {
	theme := builtin(t, "classic")
	s := &setter{Theme: theme, missing: newMissing(diag.Place{})}
	const width = 200 * frame.Pt
	lines := s.prose(doc.Plain(newAuthor(1, false).phrase(400)), &theme.body).lines(measure{width: width}, &frame.Tag{})
	hyphens := 0
	for _, line := range lines[:len(lines)-1] {
		all := inkOn(&line.Frame, frame.Point{}, theme)
		last := all[len(all)-1]
		if last.right < width-frame.Pt/10 || last.right > width+2*frame.Pt {
			t.Errorf("%q ends at %d", all[0].words, last.right)
		}
		if last.words == "-" {
			hyphens++
		}
	}
	if hyphens == 0 || hyphens > len(lines)/3 {
		t.Errorf("%d hyphens in %d lines", hyphens, len(lines))
	}
}

func TestOrdersBreakBetweenOrders(t *testing.T) {
	orders := strings.Repeat("A Mun S A Par-Bur, F Nth C A Yor-Bel, A Vie H, ", 8) + "F Bre-Mid."
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		page := pageTexts(t, plainDocument(doc.Paragraph{Role: doc.Entry, Text: doc.Plain(orders)}), theme, paper)[0]
		for line := range strings.Lines(page[strings.Index(page, "A Mun"):strings.Index(page, "F Bre")]) {
			if line = strings.TrimSpace(line); !strings.HasSuffix(line, ",") {
				t.Errorf("a line ends inside an order: %q", line)
			}
		}
	})
}

func TestTextCopiesOutInOrder(t *testing.T) {
	words := newAuthor(1, false).phrase(1500)
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		book := Set(plainDocument(paragraph(words)), theme, paper, &diag.Log{})
		if !slices.Contains(spoken(book, theme), words+" ") {
			t.Error("the paragraph does not read as it was typed")
		}
	})
}

func TestLongTableRepeatsItsHead(t *testing.T) {
	table := doc.Table{Head: []doc.Text{doc.Plain("Trader"), doc.Plain("Marks")}}
	for i := range 300 {
		table.Rows = append(table.Rows, []doc.Text{doc.Plain("Acme"), doc.Plain(strconv.Itoa(i))})
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for n, page := range pageTexts(t, plainDocument(table), theme, paper) {
			if heads := strings.Count(page, "Trader Marks\nAcme"); heads != theme.page.columns {
				t.Errorf("page %d has %d heads", n+1, heads)
			}
		}
	})
}

func TestContentsAndBookmarksNameTheRightPages(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		d := essay(3, true)
		book, pages := Set(d, theme, paper, &diag.Log{}), pageTexts(t, d, theme, paper)
		contents := strings.ReplaceAll(pages[0], " .", "")
		for _, section := range d.Sections {
			title, spot := section.Title.String(), book.Targets[section.ID]
			if !strings.Contains(pages[spot.Page], "\n"+title+"\n") || !strings.Contains(contents, fmt.Sprint(title, " ", spot.Page+1, "\n")) {
				t.Errorf("%q is not on page %d, or the contents do not say so", title, spot.Page+1)
			}
			if !slices.Contains(book.Bookmarks, frame.Bookmark{Title: title, Spot: spot}) {
				t.Errorf("%q has no bookmark", title)
			}
		}
	})
}

func TestFootnoteIsOnThePageOfItsMark(t *testing.T) {
	a := newAuthor(1, false)
	var blocks []doc.Block
	for i := range 25 {
		note := &doc.Footnote{Blocks: []doc.Block{paragraph(fmt.Sprint("note", i, "x"))}}
		blocks = append(blocks, doc.Paragraph{Text: append(doc.Plain(fmt.Sprint(a.phrase(90), " mark", i, "x")), doc.Span{Note: note})})
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for _, page := range pageTexts(t, plainDocument(blocks...), theme, paper) {
			for i := range blocks {
				if strings.Contains(page, fmt.Sprint("mark", i, "x")) != strings.Contains(page, fmt.Sprint(i+1, ". note", i, "x")) {
					t.Errorf("note %d is apart from its mark", i+1)
				}
			}
		}
	})
}

func TestEveryPageOfAProofSaysSo(t *testing.T) {
	d := essay(1, false)
	for _, d.Proof = range []bool{true, false} {
		for n, page := range pageTexts(t, d, builtin(t, "classic"), Letter) {
			if strings.Contains(page, "PROOF") != d.Proof {
				t.Errorf("proof is %v, but page %d says otherwise", d.Proof, n+1)
			}
		}
	}
}

func TestFailedOrderIsUnderlined(t *testing.T) {
	theme := builtin(t, "classic")
	s := &setter{Theme: theme, missing: newMissing(diag.Place{})}
	line := s.prose(doc.Plain("A Vie H, ").Add(doc.Failed, "A Par-Bur").Add(0, "."), &theme.entry).lines(measure{width: 200 * frame.Pt}, &frame.Tag{})[0]
	order, rule := inkOn(&line.Frame, frame.Point{}, theme)[1], line.Items[2].(frame.Path).Outline
	if len(line.Items) != 4 || rule[0].To.X != order.left || rule[1].To.X != order.right || rule[0].To.Y <= line.baseline {
		t.Errorf("the rule %v is not under %+v alone", rule, order)
	}
}

func TestMissingCharacterIsReportedAtItsLine(t *testing.T) {
	at := diag.Place{File: "content/issues/8/editorial.md", Line: 14}
	d := plainDocument(doc.Paragraph{Text: doc.Text{{Text: "Ελλάδα 😀", At: at}, {Text: "漢 😀", At: at}}}, paragraph("😀 again"))
	var log diag.Log
	Set(d, builtin(t, "classic"), Letter, &log)
	const want = "content/issues/8/editorial.md:14: warning: no font has 漢 (U+6F22), 😀 (U+1F600); the PDF shows □ instead"
	if got := log.Messages(); len(got) != 1 || got[0].String() != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestSameDocumentSamePages(t *testing.T) {
	theme, d := builtin(t, "classic"), newAuthor(7, true).document(4, 10)
	if !reflect.DeepEqual(Set(d, theme, A4, &diag.Log{}), Set(d, theme, A4, &diag.Log{})) {
		t.Error("two runs differ")
	}
}

func TestEmptyDocumentHasAPage(t *testing.T) {
	if pages := pageTexts(t, &doc.Document{}, builtin(t, "classic"), Letter); len(pages) != 1 {
		t.Errorf("%d pages", len(pages))
	}
}

func TestMapStaysWithItsGame(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		a, d := newAuthor(1, false), plainDocument()
		for i := range 12 {
			name := fmt.Sprint("Game ", i, ".")
			blocks := []doc.Block{paragraph(a.phrase(100 + 40*i)), figure(500, 520, doc.Plain("Map of "+name)), paragraph("The deadline.")}
			d.Sections = append(d.Sections, doc.Section{ID: fmt.Sprint("g", i), Title: doc.Plain(name), Blocks: blocks})
		}
		book := Set(d, theme, paper, &diag.Log{})
		checkHoles(t, book, theme, paper)
		title := ""
		for _, words := range spoken(book, theme) {
			if strings.HasPrefix(words, "Game ") {
				title = words
			} else if strings.HasPrefix(words, "Map of ") && words != "Map of "+title {
				t.Errorf("%q is under the title %q", words, title)
			}
		}
	})
}

func TestThemeServesManyIssuesAtOnce(t *testing.T) {
	theme, d := builtin(t, "classic"), essay(2, true)
	files := make([][]byte, 4)
	var group sync.WaitGroup
	for i := range files {
		group.Go(func() { files[i], _ = pdf.Write(Set(d, theme, A4, &diag.Log{}), theme.Fonts) })
	}
	group.Wait()
	if distinct := slices.CompactFunc(files, bytes.Equal); len(distinct) != 1 || len(distinct[0]) == 0 {
		t.Error("the PDFs differ, or are missing")
	}
}

func TestDeadlineIsNotLeftAloneAfterAMap(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for words := 0; words < 1000; words += 20 {
			d := plainDocument(paragraph(newAuthor(1, false).phrase(words)), figure(500, 520, nil), doc.Paragraph{Role: doc.Deadline, Text: doc.Plain("Deadline")})
			pages := Set(d, theme, paper, &diag.Log{}).Pages
			if last := (&frame.Book{Pages: pages[len(pages)-1:]}); slices.Equal(spoken(last, theme), []string{"Deadline "}) {
				t.Errorf("%d words: the deadline has a page to itself", words)
			}
		}
	})
}

func TestFinePrintIsNotShrunk(t *testing.T) {
	theme, world := builtin(t, "classic"), figure(500, 600, nil)
	world.Frame.Add(frame.Text{Size: 5 * frame.Pt, Text: "Tasmania"})
	for words := 0; words < 1000; words += 50 {
		for _, page := range Set(plainDocument(paragraph(newAuthor(1, false).phrase(words)), world), theme, Letter, &diag.Log{}).Pages {
			for _, a := range inkOn(page, frame.Point{}, theme) {
				if a.tag != nil && a.tag.Kind == frame.TagFigure && a.right-a.left < 479*frame.Pt {
					t.Errorf("%d words: the map is %d wide", words, a.right-a.left)
				}
			}
		}
	}
}

func TestWideTableRepeatsItsFirstColumn(t *testing.T) {
	table := doc.Table{Head: []doc.Text{doc.Plain("Trader")}, Rows: [][]doc.Text{{doc.Plain("Acme")}}}
	for range 34 {
		table.Head, table.Rows[0] = append(table.Head, doc.Plain("Piastres")), append(table.Rows[0], doc.Plain("1000"))
	}
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		page := pageTexts(t, plainDocument(table), theme, paper)[0]
		if parts := strings.Count(page, "Trader Piastres"); parts < 2 || strings.Count(page, "Acme 1000") != parts || strings.Count(page, "1000") != 34 {
			t.Errorf("the table prints as:\n%s", page)
		}
	})
}
