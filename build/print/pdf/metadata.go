package pdf

import (
	"encoding/xml"
	"fmt"
	"strings"
	"time"
)

// meetsStandards reports whether the book may claim PDF/A-2a and PDF/UA-1. It must be tagged,
// and all ours: we cannot answer for the fonts, colours or tags of a guest's pages.
func (w *bookWriter) meetsStandards() bool { return w.book.Tagged && len(w.resources.guestPages) == 0 }

// metadata describes the book in XMP, the form of XML that the PDF standards ask for.
func (w *bookWriter) metadata() []byte {
	properties := []string{
		`<dc:title><rdf:Alt><rdf:li xml:lang="x-default">` + escapeXML(w.book.Title) + "</rdf:li></rdf:Alt></dc:title>",
		"<pdf:Producer>" + producer + "</pdf:Producer>",
		"<xmp:CreateDate>" + w.date().Format("2006-01-02T15:04:05") + "</xmp:CreateDate>",
		"<xmp:ModifyDate>" + w.date().Format("2006-01-02T15:04:05") + "</xmp:ModifyDate>",
	}
	if w.book.Author != "" {
		properties = append(properties, "<dc:creator><rdf:Seq><rdf:li>"+escapeXML(w.book.Author)+"</rdf:li></rdf:Seq></dc:creator>")
	}
	claims := ""
	if w.meetsStandards() {
		claims = standardsClaims
	}
	return fmt.Appendf(nil, metadataPacket, strings.Join(properties, "\n"), claims)
}

// date is the book's day, or a fixed one if it has none. The clock is never read.
func (w *bookWriter) date() time.Time {
	if w.book.Day == 0 {
		return time.Unix(0, 0).UTC()
	}
	return w.book.Day.Time()
}

func escapeXML(words string) string {
	var b strings.Builder
	xml.EscapeText(&b, []byte(words)) // a Builder takes every write
	return b.String()
}

const metadataPacket = "<?xpacket begin=\"\ufeff\"" + ` id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:xmp="http://ns.adobe.com/xap/1.0/">
%s
</rdf:Description>
%s</rdf:RDF>
</x:xmpmeta>
<?xpacket end="r"?>`

// standardsClaims names the two standards. PDF/A is older than PDF/UA and allows
// no property that it does not know, so the second part describes PDF/UA's to it.
const standardsClaims = `<rdf:Description rdf:about="" xmlns:pdfaid="http://www.aiim.org/pdfa/ns/id/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<pdfaid:part>2</pdfaid:part>
<pdfaid:conformance>A</pdfaid:conformance>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
<rdf:Description rdf:about="" xmlns:pdfaExtension="http://www.aiim.org/pdfa/ns/extension/"
 xmlns:pdfaSchema="http://www.aiim.org/pdfa/ns/schema#" xmlns:pdfaProperty="http://www.aiim.org/pdfa/ns/property#">
<pdfaExtension:schemas><rdf:Bag><rdf:li rdf:parseType="Resource">
<pdfaSchema:schema>PDF/UA identification</pdfaSchema:schema>
<pdfaSchema:namespaceURI>http://www.aiim.org/pdfua/ns/id/</pdfaSchema:namespaceURI>
<pdfaSchema:prefix>pdfuaid</pdfaSchema:prefix>
<pdfaSchema:property><rdf:Seq><rdf:li rdf:parseType="Resource">
<pdfaProperty:name>part</pdfaProperty:name>
<pdfaProperty:valueType>Integer</pdfaProperty:valueType>
<pdfaProperty:category>internal</pdfaProperty:category>
<pdfaProperty:description>The part of ISO 14289 that the file meets</pdfaProperty:description>
</rdf:li></rdf:Seq></pdfaSchema:property>
</rdf:li></rdf:Bag></pdfaExtension:schemas>
</rdf:Description>
`
