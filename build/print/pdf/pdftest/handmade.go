package pdftest

import (
	"fmt"
	"strings"
)

// Assemble makes a PDF, as another program might, of objects that are numbered from 1.
// The first is the catalog. trailer is any further entries of the file's trailer.
func Assemble(trailer string, objects ...string) []byte {
	out := []byte("%PDF-1.7\n")
	table := fmt.Sprintf("xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, o := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(out))
		out = fmt.Appendf(out, "%d 0 obj\n%s\nendobj\n", i+1, o)
	}
	return fmt.Appendf(out, "%strailer\n<</Size %d/Root 1 0 R%s>>\nstartxref\n%d\n%%%%EOF\n", table, len(objects)+1, trailer, len(out))
}

// Stream is an object for Assemble, with any entries for its dictionary.
func Stream(entries, data string) string {
	return fmt.Sprintf("<<%s/Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

// Typed makes a PDF of A5 pages with one line on each.
func Typed(lines ...string) []byte {
	objects := []string{"<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"}
	var pages strings.Builder
	for _, line := range lines {
		n := len(objects) + 1
		fmt.Fprintf(&pages, "%d 0 R ", n)
		objects = append(objects,
			fmt.Sprintf("<</Type/Page/Parent 2 0 R/Contents %d 0 R>>", n+1),
			Stream("", "BT /F 14 Tf 50 520 Td ("+line+") Tj ET"))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 420 595]/Resources<</Font<</F 3 0 R>>>>>>", &pages, len(lines))
	return Assemble("", objects...)
}
