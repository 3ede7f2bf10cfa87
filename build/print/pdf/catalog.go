package pdf

import "cmp"

const (
	producer      = "jikai, with gofpdf"
	usualLanguage = "en"
)

// finishCatalog replaces gofpdf's catalog with one that has the tags, language and preferences.
func (w *bookWriter) finishCatalog(f *file) {
	entries := "/Type /Catalog/Pages 1 0 R/Lang(" + cmp.Or(w.book.Language, usualLanguage) + ")"
	if outline := f.find("<</Type /Outlines"); outline >= 0 {
		entries += "/Outlines " + outline.String()
	}
	if w.book.Tagged {
		entries += "/MarkInfo<</Marked true>>/StructTreeRoot " + w.structure.write(f, w.book).String()
	}
	if w.meetsStandards() {
		entries += "/OutputIntents[" + outputIntent(f) + "]"
	}
	metadata := f.add(object{dict: "<</Type/Metadata/Subtype/XML>>", stream: w.metadata()})
	entries += "/Metadata " + metadata.String()
	entries += "/ViewerPreferences<</DisplayDocTitle true"
	if w.book.ActualSize {
		entries += "/PrintScaling/None"
	}
	f.objects[f.catalog].dict = "<<" + entries + ">>>>"
}
