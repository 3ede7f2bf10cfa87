package markdown

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
)

func TestWriteGivesBackWhatAnEditorWouldType(t *testing.T) {
	const typed = "# The *title*\n\n" +
		"One **two** ***three*** ~~four~~ <u>five</u> `six` [seven](https://x.org/7) <https://x.org/~8>.[^1]\\\n&ensp;2 \\* 3, a_b & c\n\n" +
		"## Heading\n\n- a\n  1. b\n  2. c\n- d\n\n3. e\n\n1) f\n\n" +
		"> g\n>\n> h\n\n> [!notice]\n>\n> i\n\n```\nj   k\n```\n\n* * *\n\n\\newpage\n\n" +
		"| l | m |\n| --- | --: |\n| n<br>o | p\\|q |\n\n|  |  |\n| --- | --- |\n| r | s |\n\n" +
		"[![t](u.png \"v\"){width=2.5in}](https://x.org)\n\n1983\\. w\n\n[^1]: x\n\n    y\n"
	var log diag.Log
	if got := Write(Article(file(typed), issue8, &log)); got != typed || len(log.Messages()) > 0 {
		t.Errorf("%v\n%s", log.Messages(), got)
	}
}

// letters lists each visible character with its style and link, and each footnote's mark.
func letters(blocks []doc.Block) string {
	var b strings.Builder
	doc.EachText(blocks, func(text doc.Text) {
		for _, span := range text {
			if span.Note != nil {
				b.WriteString("^ ")
			}
			for _, r := range span.Text {
				if !unicode.IsSpace(r) {
					fmt.Fprintf(&b, "%c%d%s ", r, span.Style&^doc.Aside, span.Link)
				}
			}
		}
	})
	return b.String()
}

func TestWhateverIsWrittenReadsBack(t *testing.T) {
	scraps := []string{"a", "é", "word", "1", "1.", "2)", " ", " ", "\n", "\u00a0", "*", "_", "~", "`", "\\", "[", "]", "(", ")", "<", ">", "!", "#",
		"- ", "+", "=", "|", ":", "&", "amp;", "<u>", "</u>", "<br>", "[^1]", "“", "🎲", "{width=1in}", `\newpage`}
	styles := []doc.Style{0, 0, 0, doc.Bold, doc.Italic, doc.Bold | doc.Italic, doc.Mono, doc.Struck, doc.Underlined, doc.Struck | doc.Bold | doc.Underlined}
	chance := rand.New(rand.NewPCG(3, 4))
	note := &doc.Footnote{Blocks: []doc.Block{doc.Paragraph{Text: doc.Plain("note")}}}
	text := func() (words doc.Text) {
		for range 1 + chance.IntN(6) {
			span := doc.Span{Style: styles[chance.IntN(len(styles))]}
			for range 1 + chance.IntN(3) {
				span.Text += scraps[chance.IntN(len(scraps))]
			}
			switch chance.IntN(12) {
			case 0:
				span.Link = "https://x.org/a_b?c&d;"
			case 1:
				span = doc.Span{Note: note}
			}
			words = append(words, span)
		}
		return words
	}
	for i := range 8000 {
		paragraph := []doc.Block{doc.Paragraph{Text: text()}}
		blocks := [][]doc.Block{
			paragraph,
			{doc.Heading{Level: 1, Text: text()}},
			{doc.Inset{Kind: doc.Quote, Blocks: []doc.Block{doc.List{Items: [][]doc.Block{paragraph}}}}},
			{doc.Table{Align: make([]doc.Align, 2), Rows: [][]doc.Text{{text(), text()}}}},
		}[i%4]
		typed := Write(nil, blocks)
		if got := body(file(typed), new(diag.Log)); letters(got) != letters(blocks) {
			t.Fatalf("%s was written as\n%s\nand read as %s", outline(blocks), typed, outline(got))
		}
	}
}
