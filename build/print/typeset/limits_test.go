package typeset

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
)

func TestALongTitleIsCutShortOnceAndNotForEachPage(t *testing.T) {
	const pages = 50
	theme := builtin(t, "classic")
	cost := func(title string) float64 {
		d := plainDocument(slices.Repeat([]doc.Block{paragraph("Words."), doc.PageBreak{}}, pages)...)
		d.Sections[0].Title = doc.Plain(title)
		return testing.AllocsPerRun(1, func() { Set(d, theme, Letter, &diag.Log{}) })
	}
	if short, long := cost("Short"), cost(strings.Repeat("Long ", 50)); long > short+50*pages {
		t.Errorf("%v allocations with a short title, and %v with a long one", short, long)
	}
}

func TestAWideTableIsNotMeasuredWholeAtEachSize(t *testing.T) {
	s := &typesetter{Theme: builtin(t, "classic"), document: plainDocument(), missing: newMissing(diag.Place{})}
	row := slices.Repeat([]doc.Text{doc.Plain("cell")}, 64)
	table := doc.Table{Rows: slices.Repeat([][]doc.Text{row}, 50)}
	once := testing.AllocsPerRun(1, func() { s.measureTable(table, fullSize) })
	if fitting := testing.AllocsPerRun(1, func() { s.fitTable(table, Letter.Size().W) }); fitting > 2*once {
		t.Errorf("%v allocations to measure it, and %v to fit it", once, fitting)
	}
}

func TestTooManyPagesAreRefusedUnlessTheyAreSealed(t *testing.T) {
	theme := *builtin(t, "classic")
	theme.page.columns = 1
	theme.body.after = Letter.Size().H // so each paragraph fills more than a page
	text := doc.Text{{Text: "a", At: diag.Place{File: "a.md", Line: 1}}}
	d := plainDocument(slices.Repeat([]doc.Block{doc.Paragraph{Text: text}}, maxPages)...)
	var log diag.Log
	Set(d, &theme, Letter, &log)
	if got := fmt.Sprint(log.Messages()); !strings.Contains(got, "a.md: this takes the issue past the limit of 20000 pages") {
		t.Errorf("messages: %s", got)
	}

	d.Sealed = true
	var sealedLog diag.Log
	if book := Set(d, &theme, Letter, &sealedLog); len(book.Pages) < maxPages || sealedLog.Failed() {
		t.Errorf("from a seal: %d pages, and %v", len(book.Pages), sealedLog.Messages())
	}
}
