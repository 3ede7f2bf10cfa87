package typeset

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

const sentences = `The northern alliance collapsed before anybody had finished congratulating its architects, and the
correspondence that followed filled two shoeboxes. England, who had promised everything to everyone, discovered that
a convoy is only as trustworthy as its least imaginative admiral. Meanwhile the eastern powers continued their
well-mannered quarrel over a province that neither of them wanted. I have been asked whether postcards count as orders:
they do, provided that I can read them. Several subscribers complained about the typewriter ribbon, and one
enclosed a replacement — for which I am grateful. Diplomacy rewards patience, punishes sentiment, and
keeps the post office in business.`

// An author makes up documents from a seed.
type author struct {
	*rand.Rand
	words []string
	next  int
	wild  bool // writes what no sensible person would
	count int  // of the numbered words so far
}

func newAuthor(seed uint64, wild bool) *author {
	return &author{Rand: rand.New(rand.NewPCG(seed, 1983)), words: strings.Fields(sentences), wild: wild}
}

// word is English, or, from a wild author, a word that occurs nowhere else.
func (a *author) word() string {
	a.next++
	word := a.words[a.next%len(a.words)]
	if !a.wild {
		return word
	}
	a.count++
	switch a.IntN(150) {
	case 0:
		word = "https://example.org/" + strings.Repeat("path-to/", a.IntN(30))
	case 1:
		word = strings.Repeat("W", a.IntN(120))
	case 2:
		word = "Ελλάδα\nМосква😀漢"
	}
	return fmt.Sprintf("%s§%d§", word, a.count)
}

func (a *author) phrase(n int) string {
	words := make([]string, n)
	for i := range words {
		words[i] = a.word()
	}
	return strings.Join(words, " ")
}

func (a *author) text(n, depth int) doc.Text {
	var text doc.Text
	for n > 0 {
		size := min(n, 1+a.IntN(40))
		text, n = text.Add(0, a.phrase(size)+" "), n-size
		switch a.IntN(20) {
		case 0, 1:
			text = text.Add(doc.Style(1<<a.IntN(6)), a.phrase(2)).Add(0, " ")
		case 2:
			text = append(text, doc.Span{Text: a.phrase(3), Link: "https://example.org/"}).Add(0, " ")
		case 3:
			if depth < 2 && a.IntN(3) == 0 {
				text = append(text, doc.Span{Note: a.footnote(depth)}).Add(0, " ")
			}
		}
	}
	return text
}

func (a *author) footnote(depth int) *doc.Footnote {
	if a.wild && a.IntN(4) == 0 {
		return &doc.Footnote{Blocks: a.blocks(a.IntN(8), depth+1)}
	}
	return &doc.Footnote{Blocks: []doc.Block{doc.Paragraph{Text: a.text(5+a.IntN(30), 2)}}}
}

func (a *author) blocks(n, depth int) []doc.Block {
	var blocks []doc.Block
	for range n {
		blocks = append(blocks, a.block(depth))
	}
	return blocks
}

func (a *author) block(depth int) doc.Block {
	switch kind := a.IntN(24); {
	case kind < 2 && depth == 0:
		return doc.Heading{Level: 1, Text: a.text(1+a.IntN(5), 2)}
	case kind == 2 && depth < 3:
		list := doc.List{Numbered: a.IntN(2) == 0, Start: a.IntN(12), Tight: a.IntN(2) == 0}
		for range 1 + a.IntN(4) {
			list.Items = append(list.Items, a.blocks(a.IntN(3), depth+1))
		}
		return list
	case kind == 3 && depth < 3:
		return doc.Inset{Kind: []doc.InsetKind{doc.Quote, doc.Letter, doc.Notice}[a.IntN(3)], Blocks: a.blocks(1+a.IntN(3), depth+1)}
	case kind == 4:
		return doc.Code{Text: a.phrase(3) + "\n\n\t" + a.phrase(a.IntN(12)) + "\n  " + a.phrase(2) + "\n"}
	case kind == 5:
		return doc.Rule{}
	case kind == 6 && (depth == 0 || a.wild):
		return a.table(2+a.IntN(a.most(7, 25)), 1+a.IntN(a.most(12, 60)))
	case kind == 7 && (depth == 0 || a.wild):
		return doc.Picture{Image: grey(300+a.IntN(900), 200+a.IntN(500)), Alt: "Grey", Caption: a.text(a.IntN(12), 2), Link: []string{"", "https://example.org/"}[a.IntN(2)]}
	case kind == 8 && (depth == 0 || a.wild):
		return figure(frame.Length(200+a.IntN(a.most(300, 900))), frame.Length(100+a.IntN(a.most(330, 900))), a.text(a.IntN(12), 2))
	case kind == 9:
		return doc.Paragraph{Role: []doc.Role{doc.Headline, doc.Entry, doc.Press, doc.Small, doc.Deadline}[a.IntN(5)], Text: a.text(3+a.IntN(20), depth)}
	}
	return doc.Paragraph{Text: a.text(5+a.IntN(130/(depth*depth+1)), depth)}
}

func (a *author) most(sensible, wild int) int {
	if a.wild && a.IntN(3) == 0 {
		return wild
	}
	return sensible
}

func (a *author) table(columns, rows int) doc.Table {
	t := doc.Table{Caption: a.text(a.IntN(4), 2), RowHeads: a.IntN(2) == 0}
	for range columns {
		t.Head, t.Align = append(t.Head, a.text(1, 2)), append(t.Align, doc.Align(a.IntN(3)))
	}
	for range rows {
		row := make([]doc.Text, columns)
		for i := range row {
			row[i] = a.text(a.IntN(3), 2)
			if a.wild && a.IntN(300) == 0 {
				row[i] = a.text(200, 1)
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (a *author) document(sections, blocks int) *doc.Document {
	d := plainDocument()
	for i := range sections {
		section := doc.Section{ID: fmt.Sprint("s", i), Title: a.text(a.IntN(5), 2), Blocks: a.blocks(a.IntN(blocks), 0)}
		if a.IntN(2) == 0 {
			section.Kicker = a.phrase(4)
		}
		d.Sections = append(d.Sections, section)
	}
	return d
}

func plainDocument(blocks ...doc.Block) *doc.Document {
	d := &doc.Document{
		Masthead: doc.Masthead{Title: "The Long Convoy", Number: "No. 8", Subtitle: "A zine of the postal game", Date: "August 13, 1983", Price: "30¢"},
		Colophon: []doc.Block{paragraph("Published by A. Publisher, 1 Example Road, Sampleton.")},
	}
	if len(blocks) > 0 {
		d.Sections = []doc.Section{{ID: "only", Title: doc.Plain("Only"), Blocks: blocks}}
	}
	return d
}

func paragraph(words string) doc.Paragraph { return doc.Paragraph{Text: doc.Plain(words)} }

func figure(width, height frame.Length, caption doc.Text) doc.Figure {
	size := frame.Size{W: width * frame.Pt, H: height * frame.Pt}
	return doc.Figure{Alt: "A box", Caption: caption, Frame: &frame.Frame{Size: size, Items: []frame.Item{filledRect(frame.Point{}, size, 0xccddee)}}}
}

// grey is a picture that claims a size, but holds one pixel.
func grey(width, height int) *frame.Image {
	var b bytes.Buffer
	png.Encode(&b, &image.Gray{Pix: []byte{200}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})
	return &frame.Image{Format: frame.PNG, Data: b.Bytes(), Width: width, Height: height}
}
