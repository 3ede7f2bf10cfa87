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
				own := slices.Compact(lines[tag])
				last := len(own) - 1
				hasLoneLine := last > 0 && (parted(own[0], own[1]) || parted(own[last-1], own[last]))
				if tag.Kind == frame.TagParagraph && hasLoneLine {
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

// holes returns how much is left empty at the foot of each page but the last, as a percentage.
func holes(book *frame.Book, theme *Theme, paper Paper) (all []int) {
	area := theme.page.on(paper)
	for _, page := range book.Pages[:len(book.Pages)-1] {
		all = append(all, percentage(area.top+area.height-max(feet(page, theme)), area.height))
	}
	return all
}

const largeHole = 20

func checkHoles(t *testing.T, book *frame.Book, theme *Theme, paper Paper) {
	t.Helper()
	if all := holes(book, theme, paper); slices.Max(all) > largeHole {
		t.Errorf("the pages have holes of %v percent", all)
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

func TestFootnotesAreNumberedInTheOrderOfReading(t *testing.T) {
	marked := func(note doc.Text) doc.Text {
		return doc.Text{{Text: "Words"}, {Note: &doc.Footnote{Blocks: []doc.Block{doc.Paragraph{Text: note}}}}}
	}
	d := plainDocument(
		doc.Paragraph{Text: marked(append(doc.Plain("above"), marked(doc.Plain("inner"))...))},
		doc.Table{Rows: [][]doc.Text{{marked(doc.Plain("cell"))}}},
	)
	d.Sections = append(d.Sections, doc.Section{ID: "next", Blocks: []doc.Block{doc.Paragraph{Text: marked(doc.Plain("later"))}}})
	text := strings.Join(pageTexts(t, d, builtin(t, "classic"), Letter), " ")
	for _, want := range []string{"1. above", "2. cell", "3. inner", "4. later"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in %q", want, text)
		}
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

// reports is an issue of games, each with orders, a map, press and a deadline.
func reports(seed uint64) *doc.Document {
	a, d := newAuthor(seed, false), plainDocument(paragraph(newAuthor(seed, false).phrase(100+int(seed)*83%900)))
	role := func(role doc.Role, words string) doc.Block { return doc.Paragraph{Role: role, Text: doc.Plain(words)} }
	for i := range 5 {
		blocks := []doc.Block{role(doc.Headline, a.phrase(5))}
		for range 7 + a.IntN(8) {
			blocks = append(blocks, role(doc.Entry, a.phrase(6+a.IntN(14))))
		}
		blocks = append(blocks, figure(500, 520, doc.Plain(fmt.Sprint("Map ", i))))
		for range a.IntN(5) {
			blocks = append(blocks, role(doc.Press, a.phrase(5+a.IntN(50))))
		}
		blocks = append(blocks, role(doc.Deadline, fmt.Sprint("Deadline ", i)))
		d.Sections = append(d.Sections, doc.Section{ID: fmt.Sprint("g", i), Title: doc.Plain(fmt.Sprint("Game ", i)), Blocks: blocks})
	}
	return d
}

func TestReportsFillTheirPagesAndEndWithTheirDeadlines(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		var all []int
		for seed := range uint64(12) {
			book := Set(reports(seed), theme, paper, &diag.Log{})
			all = append(all, holes(book, theme, paper)...)
			said := spoken(book, theme)
			for i := range 5 {
				at := func(what string, i int) int { return slices.Index(said, fmt.Sprint(what, " ", i, " ")) }
				end := len(said)
				if i < 4 {
					end = at("Game", i+1)
				}
				if at("Map", i) < at("Game", i) || at("Deadline", i) < at("Map", i) || at("Deadline", i) != end-1 {
					t.Errorf("seed %d: game %d is out of order", seed, i)
				}
			}
		}
		// A short report with a large map can leave no good way, since the map must stay with it.
		slices.Sort(all)
		if all[len(all)*97/100] > largeHole || slices.Max(all) > 35 {
			t.Errorf("the pages have holes of %v percent", all)
		}
	})
}

func TestMovedPictureLeavesNoMark(t *testing.T) {
	theme, a := builtin(t, "classic"), newAuthor(1, false)
	for words := 60; words < 200; words += 9 {
		picture := doc.Picture{Image: grey(800, 600), Alt: "Grey"}
		page := Set(plainDocument(paragraph(a.phrase(words)), picture, paragraph(a.phrase(150))), theme, Letter, &diag.Log{}).Pages[0]
		all := slices.DeleteFunc(inkOn(page, frame.Point{}, theme), func(a ink) bool { return a.tag == nil })
		for i, a := range all[1:] {
			if step := a.top - all[i].top; a.tag == all[i].tag && step > percentOf(theme.body.lineHeight(), 110) {
				t.Errorf("%d words: a gap of %d before %q", words, step, a.words)
			}
		}
		last := all[len(all)-1].tag
		if last.Kind == frame.TagFigure {
			last = all[len(all)-2].tag
		}
		first := all[slices.IndexFunc(all, func(a ink) bool { return a.tag == last })]
		area := theme.page.on(Letter)
		if indent := (first.left - area.left) % (area.columnWidth(2) + area.gutter); indent != theme.body.indent {
			t.Errorf("%d words: the second paragraph is indented by %d", words, indent)
		}
	}
}

func TestEachPictureIsPrintedOnceAndInOrder(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for seed := range uint64(12) {
			a := newAuthor(seed, false)
			var blocks []doc.Block
			var want []string
			for i := range 4 {
				want = append(want, fmt.Sprint("Map ", i, " "))
				blocks = append(blocks, paragraph(a.phrase(a.IntN(400))), doc.Code{Text: strings.Repeat("wide ", 16)},
					paragraph(a.phrase(a.IntN(100))), figure(500, frame.Length(200+a.IntN(350)), doc.Plain(want[i])))
			}
			got := spoken(Set(plainDocument(blocks...), theme, paper, &diag.Log{}), theme)
			got = slices.DeleteFunc(got, func(s string) bool { return !strings.HasPrefix(s, "Map ") })
			if !slices.Equal(got, want) {
				t.Errorf("seed %d: the captions are %q", seed, got)
			}
		}
	})
}

func TestLargeMapStraysRatherThanLeaveAHole(t *testing.T) {
	world := figure(500, 600, doc.Plain("The world"))
	world.Frame.Add(frame.Text{Size: 5 * frame.Pt, Text: "Tasmania"})
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for words := 0; words < 900; words += 100 {
			a := newAuthor(1, false)
			d := plainDocument(paragraph(a.phrase(words)))
			d.Sections = append(d.Sections,
				doc.Section{ID: "game", Title: doc.Plain("Game"), Blocks: []doc.Block{paragraph(a.phrase(60)), world}},
				doc.Section{ID: "essay", Title: doc.Plain("Essay"), Blocks: []doc.Block{paragraph(a.phrase(900))}})
			book := Set(d, theme, paper, &diag.Log{})
			said := spoken(book, theme)
			if all := holes(book, theme, paper); slices.Max(all) > 28 || slices.Index(said, "The world ") == slices.Index(said, "Essay ")+1 {
				t.Errorf("%d words: holes of %v percent, or the map is under the essay's title", words, all)
			}
		}
	})
}
