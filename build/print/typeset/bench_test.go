package typeset

import (
	"slices"
	"strings"
	"testing"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
)

func benchmark(b *testing.B, d *doc.Document) {
	theme := builtin(b, "classic")
	for b.Loop() {
		b.ReportMetric(float64(len(Set(d, theme, Letter, &diag.Log{}).Pages)), "pages")
	}
}

func BenchmarkTwentyThousandWords(b *testing.B) {
	a := newAuthor(1, false)
	var blocks []doc.Block
	for range 200 {
		blocks = append(blocks, paragraph(a.phrase(100)))
	}
	benchmark(b, plainDocument(blocks...))
}

// BenchmarkGrowth sets each awkward shape at two sizes. The larger should take about ten times as long.
func BenchmarkGrowth(b *testing.B) {
	for _, shape := range awkwardShapes {
		b.Run(shape.name+"/x1", func(b *testing.B) { benchmark(b, plainDocument(shape.blocks(2_000)...)) })
		b.Run(shape.name+"/x10", func(b *testing.B) { benchmark(b, plainDocument(shape.blocks(20_000)...)) })
	}
}

var awkwardShapes = []struct {
	name   string
	blocks func(n int) []doc.Block
}{
	{"paragraph", func(n int) []doc.Block { return []doc.Block{paragraph(newAuthor(1, false).phrase(10 * n))} }},
	{"word", func(n int) []doc.Block { return []doc.Block{paragraph(strings.Repeat("0123456789", n))} }},
	{"invisible", func(n int) []doc.Block { return []doc.Block{paragraph("a" + strings.Repeat("\u200b", n))} }},
	{"table", func(n int) []doc.Block { return []doc.Block{newAuthor(1, false).table(3, n)} }},
	{"wide table", func(n int) []doc.Block { return []doc.Block{newAuthor(1, false).table(n, 2)} }},
	{"headings", func(n int) []doc.Block {
		return slices.Repeat([]doc.Block{doc.Heading{Level: 1, Text: doc.Plain("Heading")}}, n)
	}},
	{"headlines", func(n int) []doc.Block {
		return slices.Repeat([]doc.Block{doc.Paragraph{Role: doc.Headline, Text: doc.Plain("News")}}, n)
	}},
	{"figures", func(n int) []doc.Block {
		return slices.Repeat([]doc.Block{figure(500, 400, nil), paragraph("Between.")}, n)
	}},
	{"pictures", func(n int) []doc.Block { return slices.Repeat([]doc.Block{figure(200, 200, nil)}, n) }},
	{"deep list", func(n int) []doc.Block {
		var blocks []doc.Block
		for range n {
			blocks = []doc.Block{doc.List{Items: [][]doc.Block{append([]doc.Block{paragraph("Deeper")}, blocks...)}}}
		}
		return blocks
	}},
	{"deep quote", func(n int) []doc.Block {
		var blocks []doc.Block
		for range n {
			blocks = []doc.Block{doc.Inset{Kind: doc.Letter, Blocks: append([]doc.Block{paragraph("Deeper")}, blocks...)}}
		}
		return blocks
	}},
	{"footnotes", func(n int) []doc.Block {
		var text doc.Text
		for range n {
			text = append(text.Add(0, " word"), doc.Span{Note: &doc.Footnote{Blocks: []doc.Block{paragraph("A note.")}}})
		}
		return []doc.Block{doc.Paragraph{Text: text}}
	}},
}

func TestAwkwardShapes(t *testing.T) {
	theme := builtin(t, "classic")
	for _, shape := range awkwardShapes {
		t.Run(shape.name, func(t *testing.T) {
			checkPages(t, Set(plainDocument(shape.blocks(200)...), theme, A4, &diag.Log{}), theme, A4)
		})
	}
}
