package pdf

import (
	"encoding/xml"
	"fmt"
	"strings"
)

const (
	producer = "jikai, with gofpdf"
	language = "en" // of the program's own words, and of its hyphenation
)

// finishCatalog replaces gofpdf's catalog with one that has the tags, language and preferences.
func (w *bookWriter) finishCatalog(f *file) {
	entries := "/Type /Catalog/Pages 1 0 R/Lang(" + language + ")"
	if outline := f.find("<</Type /Outlines"); outline >= 0 {
		entries += "/Outlines " + outline.String()
	}
	if w.book.Tagged {
		entries += "/MarkInfo<</Marked true>>/StructTreeRoot " + w.structure.write(f, w.book).String()
	}
	metadata := f.add(object{dict: "<</Type/Metadata/Subtype/XML>>", stream: w.metadata()})
	entries += "/Metadata " + metadata.String()
	entries += "/ViewerPreferences<</DisplayDocTitle true"
	if w.book.ActualSize {
		entries += "/PrintScaling/None"
	}
	f.objects[f.catalog].dict = "<<" + entries + ">>>>"
}

// metadata describes the book in XMP, the form of XML that the PDF standards ask for.
func (w *bookWriter) metadata() []byte {
	escaped := func(words string) string {
		var b strings.Builder
		xml.EscapeText(&b, []byte(words)) // a Builder takes every write
		return b.String()
	}
	properties := `<dc:title><rdf:Alt><rdf:li xml:lang="x-default">` + escaped(w.book.Title) + "</rdf:li></rdf:Alt></dc:title>\n"
	if w.book.Author != "" {
		properties += "<dc:creator><rdf:Seq><rdf:li>" + escaped(w.book.Author) + "</rdf:li></rdf:Seq></dc:creator>\n"
	}
	if w.book.Tagged {
		properties += "<pdfuaid:part>1</pdfuaid:part>\n"
	}
	return fmt.Appendf(nil, metadataPacket, properties)
}

const metadataPacket = "<?xpacket begin=\"\ufeff\"" + ` id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
%s</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>`
