package pdf_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"jikai/build/graphics/font"
	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/print/pdf"
	"jikai/build/print/pdf/pdftest"
)

var letter = frame.Size{W: 612 * frame.Pt, H: 792 * frame.Pt}

func line(row int, words string) frame.Text {
	return frame.Text{At: frame.Point{X: frame.Inch, Y: frame.Inch + frame.Length(row)*12*frame.Pt}, Size: 10 * frame.Pt, Text: words}
}

func page(items ...frame.Item) *frame.Frame { return &frame.Frame{Size: letter, Items: items} }

func write(t testing.TB, book *frame.Book) []byte {
	t.Helper()
	data, err := pdf.Write(book, font.Builtin)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantPages(t *testing.T, data []byte, want ...string) {
	t.Helper()
	if got, err := pdftest.Pages(data); err != nil || !slices.Equal(got, want) {
		t.Errorf("pages %q (%v), want %q", got, err, want)
	}
}

func TestTextComesOutAsTyped(t *testing.T) {
	typed := []string{`) Tj (\ {nb} endstream`, "first AVA fleet", "Łódź č Αθήνα Москва", "a 😀 b", "Quiet capitals", "Haloed"}
	var items []frame.Item
	for i, words := range typed {
		text := line(i, words)
		text.Spacing, text.Caps = 700, i == 4
		if i == 5 {
			text.Halo = &frame.Stroke{Color: frame.White, Width: frame.Pt}
		}
		items = append(items, text)
	}
	wantPages(t, write(t, &frame.Book{Pages: []*frame.Frame{page(items...)}}), strings.Join(typed, "\n")+"\n")
}

func TestSharedFramesAreStoredOnce(t *testing.T) {
	inner := &frame.Frame{Size: letter, Shared: true, Items: []frame.Item{line(1, "inner")}}
	shared := page(line(0, "outer"), frame.Group{Frame: inner})
	shared.Shared = true
	half := page(frame.Group{Frame: shared, Scale: frame.Ratio{To: 1, Of: 2}})
	data := write(t, &frame.Book{Pages: []*frame.Frame{shared, half, shared}})
	wantPages(t, data, slices.Repeat([]string{"outer\ninner\n"}, 3)...)
	if n := bytes.Count(data, []byte("/Subtype/Form")); n != 2 {
		t.Errorf("%d forms, want the two frames", n)
	}
}

func TestWriterRepeatsEarlierWorkAndLeaksNothingBack(t *testing.T) {
	shared := page(append(pictures(t), line(1, "abc"))...)
	shared.Shared = true
	public := &frame.Book{Pages: []*frame.Frame{shared}}
	private := &frame.Book{Pages: []*frame.Frame{shared, page(line(1, "xyz Ω"))}}
	writer := pdf.NewWriter(font.Builtin)
	for _, book := range []*frame.Book{public, private} {
		if got, err := writer.Write(book); err != nil || !bytes.Equal(got, write(t, book)) {
			t.Errorf("the book of %d pages differs from one written alone (%v)", len(book.Pages), err)
		}
	}
}

func TestCacheChangesNoByte(t *testing.T) {
	plain := &frame.Frame{Size: letter, Shared: true, Items: []frame.Item{
		shape.Filled(shape.Star(shape.At(frame.Inch, frame.Inch), frame.Inch), frame.Black),
	}}
	lettered := &frame.Frame{Size: letter, Shared: true, Items: []frame.Item{line(1, "é"), frame.Group{Frame: plain}}}
	var cache pdf.Cache
	// Each book names its fonts, characters and frames in an order of its own.
	for i, words := range []string{"abc Ω", "Ω cba", "ü", "abc Ω"} {
		text := line(0, words)
		text.Face.Bold = i == 2
		text.Halo = &frame.Stroke{Color: frame.White, Width: frame.Pt}
		book := &frame.Book{Pages: []*frame.Frame{page(text, frame.Group{Frame: lettered}, frame.Group{Frame: plain})}}
		if got, err := cache.NewWriter(font.Builtin).Write(book); err != nil || !bytes.Equal(got, write(t, book)) {
			t.Errorf("book %d differs from one written alone (%v)", i, err)
		}
	}
}

// pictures returns one of each kind that gofpdf stores differently, all of one width.
func pictures(t *testing.T) []frame.Item {
	var items []frame.Item
	box := image.Rect(0, 0, 8, 8)
	for i, canvas := range []draw.Image{image.NewNRGBA(box), image.NewGray(box), image.NewPaletted(box, palette.Plan9), image.NewRGBA(box), image.NewNRGBA(box)} {
		canvas.Set(i, i, color.White)
		var b bytes.Buffer
		format, err := frame.PNG, png.Encode(&b, canvas)
		if i == 3 {
			b.Reset()
			format, err = frame.JPEG, jpeg.Encode(&b, canvas, nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		items = append(items, frame.Picture{Size: frame.Size{W: frame.Inch, H: frame.Inch}, Image: &frame.Image{Format: format, Data: b.Bytes()}})
	}
	return items
}

func TestSameBytesEveryTime(t *testing.T) {
	book := &frame.Book{Pages: []*frame.Frame{page(append(pictures(t), line(0, "é"))...)}}
	first := write(t, book)
	for range 10 {
		if !bytes.Equal(first, write(t, book)) {
			t.Fatal("two runs differ")
		}
	}
}

func TestTaggedBook(t *testing.T) {
	heading, figure := line(0, "Title"), &frame.Tag{Kind: frame.TagFigure, Alt: "Une carte à lire"}
	heading.Tag = &frame.Tag{Kind: frame.TagHeading}
	data := write(t, &frame.Book{
		Title: "A <zine>", Tagged: true, ActualSize: true,
		Bookmarks: []frame.Bookmark{{Title: "Ωmega (1)", Level: 3}},
		Targets:   map[string]frame.Spot{"end": {Page: 1, Y: 92 * frame.Pt}},
		Pages: []*frame.Frame{
			page(heading, frame.Link{URL: "https://example.org/é (1)"}, frame.Link{URL: "#end"}),
			page(frame.Group{Frame: page(line(0, "label")), Tag: figure}),
		},
	})
	wantPages(t, data, "Title\n", "label\n")
	for _, want := range []string{"/StructTreeRoot", "<pdfuaid:part>1<", "A &lt;zine&gt;", "/PrintScaling/None", `/URI(https://example.org/%C3%A9%20\(1\))`, "/Dest[5 0 R/XYZ 0 700 null]", "+LiberationSerif"} {
		if !bytes.Contains(data, []byte(want)) {
			t.Errorf("the PDF lacks %q", want)
		}
	}
	for phrase, want := range map[string]bool{"ωmega (1)": true, "carte à lire": true, "ti-tle": true, "absent": false} {
		if pdftest.Search(data)(phrase) != want {
			t.Errorf("Contains(%q) is not %v", phrase, want)
		}
	}
}

func TestOnlyATaggedBookOfOurOwnClaimsTheStandards(t *testing.T) {
	blank := &frame.PDFObject{Text: []string{"<</Subtype/Form/BBox[0 0 1 1]>>"}, Stream: []byte{}}
	for name, c := range map[string]struct {
		book frame.Book
		want bool
	}{
		"tagged":       {frame.Book{Tagged: true, Pages: []*frame.Frame{page()}}, true},
		"untagged":     {frame.Book{Pages: []*frame.Frame{page()}}, false},
		"with a guest": {frame.Book{Tagged: true, Pages: []*frame.Frame{page(), page(frame.PDFPage{Form: blank})}}, false},
	} {
		data := write(t, &c.book)
		for _, claim := range []string{"<pdfaid:part>2<", "<pdfaid:conformance>A<", "<pdfuaid:part>1<", "/S/GTS_PDFA1"} {
			if bytes.Contains(data, []byte(claim)) != c.want {
				t.Errorf("%s: that it has %s is not %v", name, claim, c.want)
			}
		}
	}
}

func TestAddedHyphenIsNotCopiedButATypedOneIs(t *testing.T) {
	divided := line(0, "well-man-")
	divided.Hyphen = true
	book := &frame.Book{Pages: []*frame.Frame{page(divided, line(1, "nered and well-"), line(2, "read"))}}
	wantPages(t, write(t, book), "well-mannered and well-\nread\n")
}

func TestOwnFont(t *testing.T) {
	own, err := font.Parse(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	text := line(0, "Own ệ")
	text.Face.Family = "own"
	book := &frame.Book{Pages: []*frame.Frame{page(text)}}
	data, err := pdf.Write(book, font.Builtin.With("own", font.Styles{Regular: own}))
	if err != nil || !bytes.Contains(data, []byte("+GoRegular")) {
		t.Fatalf("the font is not embedded: %v", err)
	}
	wantPages(t, data, "Own ệ\n")
	if _, err := pdf.Write(book, font.Builtin); err == nil {
		t.Error("a family that was not given is no error")
	}
}

func TestDamagedPictureIsAnError(t *testing.T) {
	picture := pictures(t)[0].(frame.Picture)
	picture.Image.Data = picture.Image.Data[:40]
	if _, err := pdf.Write(&frame.Book{Pages: []*frame.Frame{page(picture)}}, font.Builtin); err == nil {
		t.Error("no error")
	}
}

func BenchmarkAddressedCopies(b *testing.B) {
	var issue []*frame.Frame
	for n := range 24 {
		p := page()
		p.Shared = true
		for row := range 55 {
			p.Add(line(row, strings.Repeat(fmt.Sprint("page ", n, " row ", row, " "), 7)))
		}
		issue = append(issue, p)
	}
	book := &frame.Book{}
	for n := range 500 {
		book.Pages = append(append(book.Pages, issue...), page(line(0, fmt.Sprint(n, " Example Road"))))
	}
	for b.Loop() {
		b.ReportMetric(float64(len(write(b, book))), "bytes")
	}
}
