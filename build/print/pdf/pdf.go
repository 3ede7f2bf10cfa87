// Package pdf draws a book of frames as a PDF.
//
// gofpdf writes the document, with its pages, pictures and bookmarks, and cuts the fonts down.
// A last pass adds those fonts, the shared frames and the tags that gofpdf has no words for,
// and takes out what would differ from run to run.
package pdf

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
)

// Write returns the PDF of a book, the same bytes on every machine.
func Write(book *frame.Book, fonts *font.Set) ([]byte, error) {
	return NewPress(fonts).Write(book)
}

// A Press writes books one after another, and prepares only once the shared frames and fonts that
// they have in common. Each PDF holds those of the books before it, so a private book must come last.
type Press struct{ resources *resources }

// NewPress takes fonts that hold every family that its books name.
func NewPress(fonts *font.Set) *Press { return &Press{newResources(fonts)} }

// Write returns the PDF of the next book.
func (p *Press) Write(book *frame.Book) ([]byte, error) {
	if len(book.Pages) == 0 {
		return nil, errors.New("a PDF needs at least one page")
	}
	w := &writer{book: book, resources: p.resources, structure: newStructure(len(book.Pages))}
	draft, err := w.draft()
	if err != nil {
		return nil, fmt.Errorf("cannot write the PDF: %w", err)
	}
	f, err := readDraft(draft)
	if err == nil {
		err = w.resources.finish(f)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot finish the PDF: %w", err)
	}
	w.finishCatalog(f)
	return f.bytes(), nil
}

type writer struct {
	book      *frame.Book
	resources *resources
	structure *structure
}

// draft has gofpdf write the document.
func (w *writer) draft() (data []byte, err error) {
	defer func() {
		// gofpdf trusts the insides of a font or picture, and a zine can bring its own.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a font or picture is damaged (%v)", cause)
		}
	}()
	doc := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: pageSize(w.book.Pages[0])})
	doc.SetCompression(false)
	doc.SetCatalogSort(true)
	w.describe(doc)
	bookmarks := w.book.Bookmarks
	var scratch []byte
	level := -1
	for n, page := range w.book.Pages {
		doc.AddPageFormat("P", pageSize(page))
		scratch = w.paintPage(scratch[:0], n, page)
		doc.RawWriteStr(string(scratch))
		for ; len(bookmarks) > 0 && bookmarks[0].Page <= n; bookmarks = bookmarks[1:] {
			level = min(bookmarks[0].Level, level+1) // gofpdf tangles an outline that skips a level
			doc.Bookmark(utf16Text(bookmarks[0].Title), level, points(bookmarks[0].Y))
		}
	}
	if err := w.resources.register(doc); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = doc.Output(&out)
	return out.Bytes(), err
}

func (w *writer) paintPage(out []byte, n int, page *frame.Frame) []byte {
	p := newPainter(w.resources, out)
	// With the origin at the top left, a frame's point (x, y) is the PDF's (x, -y).
	p.op("cm", frame.Pt, 0, 0, frame.Pt, 0, page.Size.H)
	if w.book.Tagged {
		p.tags = w.structure.page(n)
		p.items(page.Items, frame.Point{})
	} else {
		p.group(frame.Group{Frame: page}, frame.Point{})
	}
	return p.finish()
}

func (w *writer) describe(doc *gofpdf.Fpdf) {
	day := time.Unix(0, 0).UTC() // gofpdf would read the clock in place of a zero time
	if w.book.Day != 0 {
		day = w.book.Day.Time()
	}
	doc.SetCreationDate(day)
	doc.SetModificationDate(day)
	doc.SetProducer(producer, false)
	doc.SetTitle(utf16Text(w.book.Title), false)
	if w.book.Author != "" {
		doc.SetAuthor(utf16Text(w.book.Author), false)
	}
}

func pageSize(page *frame.Frame) gofpdf.SizeType {
	return gofpdf.SizeType{Wd: points(page.Size.W), Ht: points(page.Size.H)}
}

func points(n frame.Length) float64 { return float64(n) / float64(frame.Pt) }
