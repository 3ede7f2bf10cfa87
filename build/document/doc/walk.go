package doc

// EachText visits every Text in some blocks, and then those in its footnotes. The visitor may change the spans.
// A footnote is visited once, however many marks share it.
func EachText(blocks []Block, visit func(Text)) {
	seen := map[*Footnote]bool{}
	var w walker
	w.visit = func(text Text) {
		visit(text)
		for _, span := range text {
			if span.Note != nil && !seen[span.Note] {
				seen[span.Note] = true
				w.blocks(span.Note.Blocks)
			}
		}
	}
	w.blocks(blocks)
}

// Footnotes lists the section's notes as a reader meets their marks: first in its text, and then in the notes themselves.
func (s *Section) Footnotes() (notes []*Footnote) {
	seen := map[*Footnote]bool{}
	w := walker{visit: func(text Text) {
		for _, span := range text {
			if span.Note != nil && !seen[span.Note] {
				seen[span.Note] = true
				notes = append(notes, span.Note)
			}
		}
	}}
	w.texts(s.Title)
	w.blocks(s.Blocks)
	for i := 0; i < len(notes); i++ { // the list grows if a note marks another
		w.blocks(notes[i].Blocks)
	}
	return notes
}

// A walker visits texts in the order of reading, and does not go into their footnotes.
type walker struct{ visit func(Text) }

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
	}
}
