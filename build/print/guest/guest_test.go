package guest

import (
	"bytes"
	"compress/zlib"
	"encoding/ascii85"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/build/print/pdf/pdftest"
)

// onePage is a PDF whose objects are the catalog, the tree of pages, a page, its drawing, and then any others, from 5.
func onePage(catalog, page string, others ...string) []byte {
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R" + catalog + ">>",
		"<</Type/Pages/Kids[3 0 R]/Count 1/MediaBox[0 0 400 600]>>",
		"<</Type/Page/Parent 2 0 R/Contents 4 0 R" + page + ">>",
		pdftest.Stream("", "BT /A 12 Tf (Dear reader) Tj ET"),
	}
	return pdftest.Assemble("/Info<</Author(SECRET author)>>", append(objects, others...)...)
}

func load(t testing.TB, data []byte) (*doc.Guest, []string) {
	t.Helper()
	g, warnings, err := Load("Guest.pdf", data)
	if err != nil {
		t.Fatal(err)
	}
	return g, warnings
}

// everything returns the text and uncompressed data of all the objects that a guest's pages lead to.
func everything(g *doc.Guest) string {
	var all strings.Builder
	seen := map[*frame.PDFObject]bool{}
	var visit func(o *frame.PDFObject)
	visit = func(o *frame.PDFObject) {
		if seen[o] {
			return
		}
		seen[o] = true
		fmt.Fprintf(&all, "%s %s", o.Text, o.Stream)
		if unpacked, err := zlib.NewReader(bytes.NewReader(o.Stream)); err == nil {
			io.Copy(&all, unpacked)
		}
		for _, target := range o.Refs {
			visit(target)
		}
	}
	for _, page := range g.Pages {
		visit(page.Items[0].(frame.PDFPage).Form)
	}
	return all.String()
}

func photograph() string {
	var plain bytes.Buffer
	jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 8, 8)), nil)
	const exif = "\xff\xe1\x00\x14Exif\x00\x00SECRET place"
	return plain.String()[:2] + exif + plain.String()[2:] + "SECRET trailer"
}

// laden has something that must not be published in every place that one can be.
func laden() []byte {
	const picture = "/Subtype/Image/Width 8/Height 8/ColorSpace/DeviceGray/BitsPerComponent 8"
	var lettered strings.Builder
	encoder := ascii85.NewEncoder(&lettered)
	io.WriteString(encoder, photograph())
	encoder.Close()
	return onePage(
		"/OpenAction 5 0 R/Metadata 6 0 R/Names<</EmbeddedFiles<</Names[(a) 7 0 R]>>>>",
		"/AA<</O 5 0 R>>/Metadata 6 0 R/PieceInfo<</App<</Private(SECRET)>>>>"+
			"/Resources<</Font<</A 9 0 R>>/XObject<</I 10 0 R/J 11 0 R/K 12 0 R>>/Properties<</P<</Odd 5 0 R/Other 7 0 R/Up 1 0 R>>>>>>"+
			"/Annots[<</Subtype/FileAttachment/F 4/Rect[0 0 9 9]/FS 7 0 R>><</Subtype/Text/Contents(SECRET comment)/Rect[0 0 9 9]>>"+
			"<</Subtype/Link/Rect[0 0 9 9]/A 5 0 R>><</Subtype/Link/Rect[0 0 9 9]/A<</S/URI/URI(javascript:SECRET)>>>>]",
		"<</S/JavaScript/JS(SECRET script)>>",
		pdftest.Stream("/Type/Metadata", "SECRET metadata"),
		"<</Type/Filespec/F(SECRET name)/EF<</F 8 0 R>>>>",
		pdftest.Stream("/Type/EmbeddedFile", "SECRET attachment"),
		"<</Type/Font/Subtype/Type1/BaseFont/Palatino/Metadata 6 0 R>>",
		pdftest.Stream(picture+"/Filter/DCTDecode/AF[7 0 R]", photograph()),
		pdftest.Stream(picture+"/Filter[/ASCII85Decode/DCTDecode]", lettered.String()+"~>"),
		pdftest.Stream("/Subtype/Form/BBox[0 0 1 1]/PTEX.FileName(SECRET path)/F(SECRET file)/Resources<</XObject<</K 12 0 R>>>>", "0 g"),
	)
}

func TestOnlyThePagesAreKept(t *testing.T) {
	g, warnings := load(t, laden())
	kept := everything(g) + string(g.Data)
	for _, secret := range []string{"SECRET", fmt.Sprintf("%x", "SECRET"), "/JS", "/EF"} {
		if strings.Contains(kept, secret) {
			t.Errorf("%q is kept", secret)
		}
	}
	for _, wanted := range []string{"Dear reader", "/Palatino", "/DCTDecode"} {
		if !strings.Contains(kept, wanted) {
			t.Errorf("%q is lost", wanted)
		}
	}
	if strings.Contains(kept, "ASCII85") {
		t.Error("a photograph was not unpacked, so it cannot have been cleaned")
	}
	if len(g.Pages[0].Items) != 1 {
		t.Errorf("the page has %v, and no link was safe", g.Pages[0].Items[1:])
	}
	if len(warnings) != 1 || !strings.Contains(warnings[0], "(2 in all)") {
		t.Errorf("the warnings are %q", warnings)
	}
	if bytes.Contains(g.Data, []byte("pdfaid")) || bytes.Contains(g.Data, []byte("pdfuaid")) {
		t.Error("the file claims a standard")
	}
}

func TestPublishedFileGivesTheSamePagesAgain(t *testing.T) {
	g, _ := load(t, laden())
	again, _ := load(t, laden())
	opened, err := Open("Guest.pdf", g.Name, g.Data)
	if err != nil || !reflect.DeepEqual(g, again) || !reflect.DeepEqual(g, opened) {
		t.Errorf("the readings differ (%v)", err)
	}
}

func TestPageIsCroppedAndTurnedWithItsLinks(t *testing.T) {
	// The link is 20 by 10, and 30 from the left and 40 from the bottom of the cropped page, which is 300 by 500.
	const link = "/CropBox[50 50 350 550]/Annots[<</Subtype/Link/Rect[80 90 100 100]/A<</S/URI/URI(https://example.org/)>>>>]"
	for degrees, want := range map[int][6]frame.Length{ // the page's size, and the link's corner and size
		0:   {300, 500, 30, 450, 20, 10},
		90:  {500, 300, 40, 30, 10, 20},
		180: {300, 500, 250, 40, 20, 10},
		-90: {500, 300, 450, 250, 10, 20},
	} {
		g, _ := load(t, onePage("", fmt.Sprintf("%s/Rotate %d", link, degrees)))
		page := g.Pages[0]
		area := page.Items[1].(frame.Link)
		got := [6]frame.Length{page.Size.W, page.Size.H, area.At.X, area.At.Y, area.Size.W, area.Size.H}
		for i := range got {
			got[i] /= frame.Pt
		}
		if got != want || area.URL != "https://example.org/" {
			t.Errorf("turned by %d: got %v to %s, want %v", degrees, got, area.URL, want)
		}
	}
}

func TestFilledInFieldIsPrinted(t *testing.T) {
	g, warnings := load(t, onePage("",
		"/Annots[<</Subtype/Widget/F 4/Rect[100 200 140 220]/AS/On/AP<</N<</On 5 0 R/Off 6 0 R>>>>>><</Subtype/Stamp/F 6/Rect[0 0 9 9]/AP<</N 6 0 R>>>>]",
		pdftest.Stream("/BBox[10 10 30 20]", "(ticked) Tj"),
		pdftest.Stream("/BBox[0 0 1 1]", "(hidden) Tj")))
	kept := everything(g)
	const doubledAndMoved = "2.000000 0.000000 0.000000 2.000000 80.000000 180.000000 cm"
	if !strings.Contains(kept, "ticked") || !strings.Contains(kept, doubledAndMoved) || strings.Contains(kept, "hidden") {
		t.Errorf("the page is %s", kept)
	}
	if warnings != nil {
		t.Error(warnings)
	}
}

func deflated(data []byte) string {
	var out bytes.Buffer
	w, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	w.Write(data)
	w.Close()
	return out.String()
}

func withDrawing(drawing string) []byte {
	return bytes.Replace(onePage("", "", drawing), []byte("/Contents 4"), []byte("/Contents 5"), 1)
}

// alike is a PDF of pages that all have the same entries, and may refer to one shared object, which is number 3.
func alike(pages int, entries, shared string) []byte {
	kids := ""
	for n := range pages {
		kids += fmt.Sprintf("%d 0 R ", n+4)
	}
	objects := []string{
		"<</Type/Catalog/Pages 2 0 R>>",
		fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 400 600]>>", kids, pages),
		shared,
	}
	each := []string{"<</Type/Page/Parent 2 0 R" + entries + ">>"}
	return pdftest.Assemble("", append(objects, slices.Repeat(each, pages)...)...)
}

func TestASealedFileIsNotHeldToLimitsThatCameLater(t *testing.T) {
	const link = "<</Subtype/Link/Rect[0 0 9 9]/A<</URI(https://example.org/)>>>>"
	longAddress := "<</Subtype/Link/A<</URI(" + strings.Repeat("\x01", maxContentBytes/MaxPages+1) + ")>>>>"
	for name, data := range map[string][]byte{
		"many links":     alike(MaxLinks/mostAnnotations+1, "/Annots 3 0 R", "["+strings.Repeat(link, mostAnnotations)+"]"),
		"much shared":    alike(MaxPages, "/Resources 3 0 R", "<</X["+strings.Repeat("1 ", maxValues/MaxPages)+"]>>"),
		"long addresses": alike(MaxPages, "/Annots 3 0 R", "["+longAddress+"]"),
	} {
		if _, _, err := Load("guest.pdf", data); err == nil {
			t.Errorf("%s: as a new file, it is not refused", name)
		}
		if _, err := Open("guest.pdf", "guest-0.pdf", data); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestStructureIsAllButTheStreams(t *testing.T) {
	for file, want := range map[string]int{
		"<<>>":                            4,
		"a stream\n12345 endstream b":     len("a stream b"),
		"stream\n1endstream stream\n2":    len("stream stream"),
		"(upstream) stream\r\n1endstream": len("(upstream) stream"),
	} {
		if got := StructureBytes([]byte(file)); got != want {
			t.Errorf("%q: got %d, want %d", file, got, want)
		}
	}
}

func TestFaults(t *testing.T) {
	var chain []string
	for n := range maxDepth {
		chain = append(chain, fmt.Sprintf("[%d 0 R]", n+6))
	}
	sound := pdftest.Typed("One", "Two")
	const usesFive = "/Resources<</XObject<</I 5 0 R>>>>"
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"empty":            {nil, "it is not a PDF"},
		"a Word file":      {[]byte("PK\x03\x04"), "it is not a PDF"},
		"cut short":        {sound[:len(sound)/3], "it is damaged"},
		"no drawing":       {bytes.Replace(sound, []byte("/Contents 5"), []byte("/Contents 9"), 1), "it is damaged: what a page draws is missing"},
		"garbled drawing":  {withDrawing(pdftest.Stream("/Filter/FlateDecode", "x\x9c\xff\xff\xff\xff")), "it is damaged"},
		"no picture":       {onePage("", usesFive), "a font or picture is missing"},
		"garbled picture":  {onePage("", usesFive, pdftest.Stream("/Filter/FlateDecode", "x\x9c\xff\xff\xff\xff")), "a font or picture is garbled"},
		"no pages":         {pdftest.Typed(), "it has no pages"},
		"password to open": {locked(t, "sesame"), "it is locked with a password"},
		"password to copy": {locked(t, ""), "it is locked with a password"},
		"hidden layer":     {onePage("/OCProperties<</D<</OFF[5 0 R]>>>>", "", "<</Type/OCG>>"), "it has hidden layers"},
		"large":            {make([]byte, MaxBytes+1), "larger than the limit of 50 MB"},
		"long":             {pdftest.Typed(slices.Repeat([]string{"Page"}, MaxPages+1)...), "201 pages, which is more than the limit of 200"},
		"a huge page":      {onePage("", "/MediaBox[0 0 20000 600]"), "a page of 20000 by 600 points"},
		"deep":             {onePage("", "/Resources<</ColorSpace<</C 5 0 R>>>>", chain...), "more than the limit of 100 deep"},
		"many links":       {alike(MaxLinks/mostAnnotations+1, "/Annots 3 0 R", "["+strings.Repeat("<</Subtype/Link>>", mostAnnotations)+"]"), "limit of 50000 links"},
		"much shared":      {alike(MaxPages, "/Resources 3 0 R", "<</X["+strings.Repeat("1 ", maxValues/MaxPages)+"]>>"), "limit of 2000000 values"},
		"tightly packed":   {withDrawing(pdftest.Stream("/Filter/FlateDecode", deflated(make([]byte, maxContentBytes+1)))), "more than the limit of 100 MB"},
	} {
		if _, _, err := Load("guest.pdf", c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func locked(t *testing.T, toOpen string) []byte {
	made := gofpdf.New("P", "pt", "A5", "")
	made.SetProtection(gofpdf.CnProtectPrint, toOpen, "owner")
	made.AddPage()
	var out bytes.Buffer
	if err := made.Output(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestTitleComesFromTheFilesName(t *testing.T) {
	for name, want := range map[string]string{
		"content/issues/8/notes-from_abroad.pdf": "Notes from abroad",
		"The Anglo-French Game.PDF":              "The Anglo-French Game",
		"-.pdf":                                  "-.pdf",
	} {
		if got := doc.GuestTitle(name); got != want {
			t.Errorf("%q gives %q, want %q", name, got, want)
		}
	}
}

// FuzzLoad holds that whatever is accepted makes a file that can be read again, with as many pages.
func FuzzLoad(f *testing.F) {
	f.Add(laden())
	f.Add(pdftest.Typed("One", "Two"))
	ours, _ := load(f, pdftest.Typed("One"))
	f.Add(ours.Data) // for its compressed index
	f.Fuzz(func(t *testing.T, data []byte) {
		original, err := read(data, newFile)
		if err != nil {
			return
		}
		g, _, err := Load("guest.pdf", data)
		if err != nil {
			if !strings.Contains(err.Error(), "limit") {
				t.Fatalf("its own copy cannot be read: %v", err)
			}
			return
		}
		if len(g.Pages) != len(original.pages) {
			t.Errorf("%d pages became %d", len(original.pages), len(g.Pages))
		}
	})
}
