package typeset

import (
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

func TestALetterKeepsItsHeading(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		a := newAuthor(1, false)
		var letters []doc.Block
		for range 120 {
			letters = append(letters, doc.Inset{Kind: doc.Letter, Blocks: []doc.Block{
				doc.Paragraph{Text: doc.Styled(doc.Bold, "Correspondent")}, paragraph(a.phrase(10 + a.IntN(60)))}})
		}
		for n, page := range Set(plainDocument(letters...), theme, paper, &diag.Log{}).Pages {
			all := inkOn(page, frame.Point{}, theme)
			for i, name := range all {
				endsColumn := i+1 == len(all) || all[i+1].tag == nil || all[i+1].top < name.top
				if endsColumn && strings.HasPrefix(name.words, "Correspondent") {
					t.Errorf("a letter's heading ends a column on page %d", n+1)
				}
			}
		}
	})
}

func TestAnEarlyMapStaysUnderTheHeadline(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for words := 100; words < 700; words += 50 {
			d := plainDocument(paragraph(newAuthor(1, false).phrase(words)))
			d.Sections = append(d.Sections, doc.Section{ID: "game", Title: doc.Plain("A game"), Blocks: []doc.Block{
				doc.Paragraph{Role: doc.Headline, Text: doc.Plain("Burgundy falls")},
				paragraph(newAuthor(2, false).phrase(250)), figure(500, 520, doc.Plain("The map"))}})
			text := strings.ToLower(strings.Join(pageTexts(t, d, theme, paper), " "))
			if headline := strings.Index(text, "burgundy falls"); headline < 0 || headline > strings.LastIndex(text, "the map") {
				t.Errorf("after %d words, the map comes before the headline", words)
			}
		}
	})
}

func TestANoticeIsNotSplit(t *testing.T) {
	eachLook(t, func(t *testing.T, theme *Theme, paper Paper) {
		for words := 10; words < 900; words += 37 {
			a := newAuthor(1, false)
			notice := doc.Inset{Kind: doc.Notice, Blocks: []doc.Block{paragraph("Result " + a.phrase(60))}}
			d := plainDocument(paragraph(a.phrase(words)), notice, paragraph(a.phrase(60)))
			lines := labelledLines(Set(d, theme, paper, &diag.Log{}), theme)
			for i, line := range lines[1:] {
				above := lines[i]
				startsColumn := line.page != above.page || line.top < above.top
				if line.label == "Result" && above.label == "Result" && startsColumn {
					t.Errorf("after %d words, the notice is split at %q", words, line.words)
				}
			}
		}
	})
}
