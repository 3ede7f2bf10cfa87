package typeset

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
	"jikai/build/print/pdf/pdftest"
	"jikai/engine/base/diag"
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

func TestRunningHeadKeepsTheNumber(t *testing.T) {
	d := essay(1, false)
	d.Masthead.Title = strings.Repeat("The Long Convoy ", 8)
	if page := pageTexts(t, d, builtin(t, "classic"), Letter)[1]; !strings.Contains(page, "… No. 8") {
		t.Errorf("page 2 starts %.200q", page)
	}
}
