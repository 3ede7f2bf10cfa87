package pdf_test

import (
	"bytes"
	"image"
	"image/png"
	"runtime"
	"testing"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf"
)

// taggedBook has one page with a number of empty paragraphs.
func taggedBook(paragraphs int) *frame.Book {
	section := &frame.Tag{Kind: frame.TagSection}
	p := page()
	for range paragraphs {
		p.Add(frame.Text{Tag: section.Child(frame.TagParagraph)})
	}
	return &frame.Book{Pages: []*frame.Frame{p}, Tagged: true}
}

func TestAnElementNeedsNoObjectOfItsOwnInMemory(t *testing.T) {
	const elements = 20_000
	book := taggedBook(elements)
	if n := testing.AllocsPerRun(1, func() { write(t, book) }); n > 3*elements/2 {
		t.Errorf("%v allocations for %d elements", n, elements)
	}
}

func TestATaggedBookCanBeWrittenAgain(t *testing.T) {
	want := write(t, taggedBook(1200))
	book := taggedBook(1200)
	write(t, &frame.Book{Pages: []*frame.Frame{page(book.Pages[0].Items[600:]...)}, Tagged: true})
	if !bytes.Equal(write(t, book), want) {
		t.Error("the PDF differs for the one that was written before it")
	}
}

func TestATransparentPictureIsUnpackedForOnlyTheFirstBook(t *testing.T) {
	pixels := image.NewNRGBA(image.Rect(0, 0, 1500, 1500))
	var data bytes.Buffer
	if err := png.Encode(&data, pixels); err != nil {
		t.Fatal(err)
	}
	picture := frame.Picture{Size: letter, Image: &frame.Image{Format: frame.PNG, Data: data.Bytes()}}
	writer := pdf.NewWriter(font.Builtin)
	allocated := func() int {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := writer.Write(&frame.Book{Pages: []*frame.Frame{page(picture)}}); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return int(after.TotalAlloc - before.TotalAlloc)
	}
	if first, second := allocated(), allocated(); second > len(pixels.Pix) {
		t.Errorf("the first book took %d bytes, and the second %d", first, second)
	}
}
