// Package pdf draws a book of frames as a PDF.
//
// gofpdf does four things for us. It writes the document's skeleton: the pages, their tree and the
// file's information. It writes the bookmarks. It turns PNG and JPEG files into PDF images. And it
// cuts each font down to the characters that are used.
//
// We write the rest ourselves, because gofpdf cannot, or cannot do it the same way twice:
//
//   - What is drawn on each page (paint.go, text.go). gofpdf does not kern, justify a line of mixed
//     styles, or fall back on a second font, and it works in floating point, where we need whole
//     numbers to get the same bytes on every processor.
//   - The tags and links that a screen reader follows, and the metadata and colour profile
//     that PDF/A asks for (structure.go, links.go, metadata.go, srgb.go). gofpdf has no calls for tags.
//   - The descriptions of the fonts (fonts.go, subset.go). gofpdf's fail the PDF/UA standard, and are slow to make.
//   - Shared frames, such as a base map, stored once (resources.go). gofpdf's own templates
//     come out under different names and in a different order from run to run.
//   - The pages of a guest's PDF, which package guest has read (guest.go).
//   - The file's final form (output.go), with compressed objects, and a compressor whose bytes
//     do not change with the release of Go. A published issue must rebuild to the same bytes.
//
// So a PDF is made in two passes. gofpdf writes a draft, with blank pages. We split the draft
// into its objects (draft.go), put in our drawing, add our own objects, and write them all out again.
package pdf

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/parallel"
)

// Write returns the PDF of a book, the same bytes on every machine.
func Write(book *frame.Book, fonts *font.Set) ([]byte, error) {
	return NewWriter(fonts).Write(book)
}

// A Writer writes the PDFs of several books that have much in common, as an issue has with its
// booklet and its addressed copies. It prepares each shared frame and font only once.
//
// Each PDF holds the shared frames, pictures and characters of the books written before it,
// so a book with anything private in it must come last.
type Writer struct{ resources *resources }

// NewWriter takes fonts that hold every family that its books name.
func NewWriter(fonts *font.Set) *Writer { return new(Cache).NewWriter(fonts) }

// NewWriter returns a Writer that shares its work with the Cache's others.
func (c *Cache) NewWriter(fonts *font.Set) *Writer { return &Writer{newResources(fonts, c)} }

// Write returns the PDF of the next book.
func (shared *Writer) Write(book *frame.Book) ([]byte, error) {
	if len(book.Pages) == 0 {
		return nil, errors.New("a PDF needs at least one page")
	}
	w := &bookWriter{book: book, resources: shared.resources, structure: newStructure(len(book.Pages))}
	draft, err := w.draft()
	if err != nil {
		return nil, fmt.Errorf("cannot write the PDF: %w", err)
	}
	f, err := readDraft(draft)
	if err != nil {
		return nil, err
	}
	w.compressContents()
	w.resources.finish(f)
	for n, content := range w.contents {
		f.objects[contentRef(n)] = content
	}
	w.finishCatalog(f)
	return f.bytes(), nil
}

// A bookWriter writes the PDF of one book.
type bookWriter struct {
	book      *frame.Book
	resources *resources
	structure *structure
	contents  []object // what each page draws
}

// draft has gofpdf write the document.
func (w *bookWriter) draft() (data []byte, err error) {
	defer blameInput(&err)
	doc := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: pageSize(w.book.Pages[0])})
	doc.SetCompression(false)
	doc.SetCatalogSort(true)
	w.describe(doc)
	bookmarks := w.book.Bookmarks
	var scratch []byte
	level := -1 // of the last bookmark
	for n, page := range w.book.Pages {
		doc.AddPageFormat("P", pageSize(page))
		scratch = w.paintPage(scratch[:0], n, page)
		w.contents = append(w.contents, object{dict: "<<>>", stream: bytes.Clone(scratch)})
		for len(bookmarks) > 0 && bookmarks[0].Page <= n {
			level = min(bookmarks[0].Level, level+1) // gofpdf tangles an outline that skips a level
			doc.Bookmark(utf16Text(bookmarks[0].Title), level, points(bookmarks[0].Y))
			bookmarks = bookmarks[1:]
		}
	}
	if err := w.resources.register(doc); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = doc.Output(&out)
	return out.Bytes(), err
}

// blameInput, when deferred, turns a panic into an error.
// gofpdf trusts the insides of a font or picture, and a zine can bring its own.
func blameInput(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("a font or picture is damaged (%v)", cause)
	}
}

// paintPage appends the content of the book's page n.
func (w *bookWriter) paintPage(out []byte, n int, page *frame.Frame) []byte {
	p := newPainter(w.resources, out)
	p.op("q 1 J 1 j") // round caps and joins, which the shared frames inherit
	// With the origin at the top left, a frame's point (x, y) is the PDF's (x, -y).
	p.op("cm", frame.Pt, 0, 0, frame.Pt, 0, page.Size.H)
	if w.book.Tagged {
		p.tags = w.structure.page(n)
		p.items(page.Items, frame.Point{})
	} else {
		p.group(frame.Group{Frame: page}, frame.Point{})
	}
	return append(p.finish(), "Q\n"...)
}

// compressContents compresses what the pages draw. A shared page of a tagged book is kept for the next books too,
// which would otherwise paint and compress it again. Its tags do no harm there.
func (w *bookWriter) compressContents() {
	parallel.Each(len(w.contents), func(n int) { w.contents[n] = w.contents[n].deflated() })
	for n, page := range w.book.Pages {
		if w.book.Tagged && page.Shared {
			w.resources.paintedPages[page] = w.contents[n]
		}
	}
}

// describe gives gofpdf the book's title, author and date.
func (w *bookWriter) describe(doc *gofpdf.Fpdf) {
	doc.SetCreationDate(w.date())
	doc.SetModificationDate(w.date())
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
