package doc

// EachText visits every Text in some blocks, and then those in its footnotes. The visitor may change the spans.
// A footnote is visited once, however many marks share it.
func EachText(blocks []Block, visit func(Text)) {
	w := walker{visit: visit, seen: map[*Footnote]bool{}}
	w.blocks(blocks)
}

type walker struct {
	visit func(Text)
	seen  map[*Footnote]bool
}

func (w *walker) blocks(blocks []Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case Heading:
			w.texts(b.Text)
		case Paragraph:
			w.texts(b.Text)
		case List:
			for _, item := range b.Items {
				w.blocks(item)
			}
		case Inset:
			w.blocks(b.Blocks)
		case Code:
			w.texts(Plain(b.Text))
		case Table:
			w.texts(b.Caption)
			w.texts(b.Head...)
			for _, row := range b.Rows {
				w.texts(row...)
			}
		case Picture:
			w.texts(b.Caption)
		case Figure:
			w.texts(b.Caption)
		}
	}
}

func (w *walker) texts(texts ...Text) {
	for _, text := range texts {
		w.visit(text)
		for _, span := range text {
			if span.Note != nil && !w.seen[span.Note] {
				w.seen[span.Note] = true
				w.blocks(span.Note.Blocks)
			}
		}
	}
}
