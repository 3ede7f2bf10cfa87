package site

import (
	"testing"

	"jikai/build/document/doc"
)

func TestDetailsTakeThePlaceOfWordsForPaper(t *testing.T) {
	report := doc.Section{ID: "g", Kind: doc.Game, Blocks: []doc.Block{
		doc.Paragraph{Role: doc.Entry, Text: doc.Plain("Orders"), Details: []doc.Text{doc.Plain("<why>")}},
		doc.Paragraph{Role: doc.Small, Text: doc.Plain("Only on paper.").OnPaperOnly()},
		doc.Paragraph{Role: doc.Small, Text: doc.Plain("On paper. ").OnPaperOnly().Add(0, "Everywhere.")},
	}}
	const want = `<p class="entry">Orders</p>
<ul class="details">
<li>&lt;why&gt;</li>
</ul>
<p class="small">Everywhere.</p>
`
	if page := string(newHTMLWriter(nil).section(report).Body); page != want {
		t.Error(page)
	}
}
