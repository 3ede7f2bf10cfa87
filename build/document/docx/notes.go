package docx

import "jikai/build/document/doc"

// A noteID names a footnote or an endnote. Both become footnotes.
type noteID struct{ kind, id string }

type note struct {
	part *part
	body *node
	read *doc.Footnote // nil until it is first marked
}

func (r *reader) findNotes() {
	for _, kind := range []string{"footnote", "endnote"} {
		p := r.related(kind + "s")
		for _, body := range p.root.find(kind) {
			r.notes[noteID{kind: kind, id: body.attr("id")}] = &note{part: p, body: body}
		}
	}
}

func (p *paragraphReader) addNoteMark(id noteID) {
	n := p.notes[id]
	switch {
	case n == nil:
		p.lose("a %s is marked, but the file lacks its words", id.kind)
		return
	case p.inNote:
		p.lose("the mark of a note inside another note was left out")
		return
	case n.read == nil:
		n.read = p.readNote(n)
	}
	p.grow(len("[^1]"))
	p.text = append(p.text, doc.Span{Note: n.read})
	p.hasWords = true
}

func (r *reader) readNote(n *note) *doc.Footnote {
	outer, bookmarks := r.part, r.bookmarks
	r.part = n.part
	r.inNote = true
	entries := r.entries(n.body)
	r.part, r.bookmarks = outer, bookmarks
	r.inNote = false
	for i, e := range entries {
		if e.role == bodyRole { // some programs put a tab after the note's own number
			entries[i].text = trimStart(e.text)
		}
	}
	return &doc.Footnote{Blocks: assembleInner(entries)}
}
