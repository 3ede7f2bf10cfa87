// Package typeset lays a document out as pages.
//
// The work has four stages, each with files of its own:
//
//  1. Lines. A paragraph is measured (measure.go) and cut into pieces at every place where a line
//     could end (pieces.go). The best of those places are chosen (breaks.go), and the lines set (lines.go).
//  2. Boxes. Each line, table row or picture becomes a box, which is never divided. A builder turns
//     the document's blocks into one long column of boxes (blocks.go, list.go, table.go, figure.go).
//  3. Pages. A section's boxes are grouped in bands, each with one number of columns (section.go).
//     The pager stacks the bands on pages in several ways, and keeps the best (pager.go).
//  4. Drawing. The chosen pages become frames, with running heads and page numbers (draw.go).
//
// Every length is a whole number, so the same document gives the same pages on every processor.
package typeset

import (
	"cmp"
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
	s := &typesetter{
		Theme:    theme,
		document: d,
		area:     theme.page.on(paper),
		notes:    map[*doc.Footnote]*note{},
		headers:  map[*doc.Section][]frame.Item{},
		missing:  newMissing(d.Masthead.At),
	}
	sections := s.sections(log)
	book := &frame.Book{
		Title:    issueName(d.Masthead),
		Author:   d.Author,
		Language: d.Words.Language(),
		Day:      d.Day,
		Targets:  map[string]frame.Spot{},
		Tagged:   true,
	}
	for _, page := range s.paginate(sections) {
		s.draw(book, page)
	}
	s.numberContents(book)
	s.missing.report(log)
	return book
}

// maxPages bounds an issue that is within the limits on its words, but whose theme has huge type. docs/limits.md states it.
const maxPages = 20_000

// sections returns the bands of the front matter and of each section. If they would fill too many pages, it returns only the first.
func (s *typesetter) sections(log *diag.Log) [][]*band {
	sections := [][]*band{s.frontMatter()}
	var height frame.Length
	for i := range s.document.Sections {
		section := &s.document.Sections[i]
		bands := s.section(section)
		for _, b := range bands {
			height += heightOf(b.boxes) / frame.Length(max(b.columns, 1))
		}
		if height/s.area.height > maxPages && !s.document.Sealed {
			log.Errorf(diag.Place{File: fileOf(section)},
				"this takes the issue past the limit of %d pages; print less, or give the theme smaller type", maxPages)
			return sections[:1]
		}
		sections = append(sections, bands)
	}
	return sections
}

// fileOf returns the file in which a section's first words were typed, if any say.
func fileOf(section *doc.Section) (file string) {
	doc.EachText(section.Blocks, func(text doc.Text) {
		for _, span := range text {
			file = cmp.Or(file, span.At.File)
		}
	})
	return file
}

// A typesetter holds what is known while one document is laid out.
type typesetter struct {
	*Theme
	document *doc.Document
	area     pageArea

	notes         map[*doc.Footnote]*note
	headers       map[*doc.Section][]frame.Item
	contentsLines []contentsLine
	missing       *missing
	pageBreakDue  bool // the next band is to start a page
}

// A pageArea is the part of a page that lies inside its margins.
type pageArea struct {
	paper         frame.Size
	left, top     frame.Length
	width, height frame.Length
	gutter        frame.Length // between two columns
}

// columnWidth is the width of each of n columns.
func (a pageArea) columnWidth(n int) frame.Length {
	return (a.width - frame.Length(n-1)*a.gutter) / frame.Length(n)
}

// issueName is the title and number, as in "Hai! Jikai! No. 8".
func issueName(m doc.Masthead) string { return strings.TrimSpace(m.Title + " " + m.Number) }

// percentOf returns a percentage of a length.
func percentOf(n frame.Length, percent int) frame.Length { return n * frame.Length(percent) / 100 }

// percentage says what percentage one length is of another.
func percentage(part, whole frame.Length) int { return int(part * 100 / max(whole, 1)) }

// scaled returns n * to / of.
func scaled(n, to, of frame.Length) frame.Length { return frame.Ratio{To: to, Of: of}.Apply(n) }
