// Package typeset lays a document out as pages.
//
// Text becomes pieces, pieces are broken into lines, and each line, table row or picture is a slab.
// A band is a list of slabs that share a number of columns. A pager stacks bands on pages,
// by several plans, and the pages with the fewest faults are drawn.
package typeset

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// A Paper is a size of sheet, by its name in zine.toml.
type Paper string

const (
	Letter Paper = "letter"
	A4     Paper = "a4"
)

// Size is the sheet's size, upright.
func (p Paper) Size() frame.Size {
	if p == A4 {
		return frame.Size{W: 595_280, H: 841_890}
	}
	return frame.Size{W: 612 * frame.Pt, H: 792 * frame.Pt}
}

// Set lays out a document, and warns of each character that no font has.
// The book's pages are Shared, so that another book can repeat them cheaply.
func Set(d *doc.Document, theme *Theme, paper Paper, log *diag.Log) *frame.Book {
	s := &setter{
		Theme: theme, document: d, sheet: theme.page.on(paper),
		notes: map[*doc.Footnote]*note{}, missing: newMissing(d.Masthead.At),
	}
	sections := [][]*band{s.frontMatter()}
	for i := range d.Sections {
		sections = append(sections, s.section(&d.Sections[i]))
	}
	book := &frame.Book{
		Title: issueName(d.Masthead), Author: d.Author, Day: d.Day,
		Targets: map[string]frame.Spot{}, Tagged: true,
	}
	for _, page := range s.paginate(sections) {
		s.draw(book, page)
	}
	s.numberContents(book)
	s.missing.report(log)
	return book
}

// A setter holds what is known while one document is laid out.
type setter struct {
	*Theme
	document *doc.Document
	sheet    sheet

	notes    map[*doc.Footnote]*note
	contents []contentsLine
	missing  *missing
}

// A sheet is the geometry of a page.
type sheet struct {
	size          frame.Size
	left, top     frame.Length
	width, height frame.Length // inside the margins
	gutter        frame.Length
}

// column is the width of each of n columns.
func (s sheet) column(n int) frame.Length {
	return (s.width - frame.Length(n-1)*s.gutter) / frame.Length(n)
}

// issueName is the title and number, as in "Hai! Jikai! No. 8".
func issueName(m doc.Masthead) string { return strings.TrimSpace(m.Title + " " + m.Number) }

// share returns a percentage of a length.
func share(n frame.Length, percent int) frame.Length { return n * frame.Length(percent) / 100 }

// scaled returns n * to / of.
func scaled(n, to, of frame.Length) frame.Length { return frame.Ratio{To: to, Of: of}.Apply(n) }
