package typeset

import (
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A note is a footnote. Its boxes are made when its first mark is placed on a page.
type note struct {
	number int
	blocks []doc.Block
	tag    *frame.Tag
	boxes  []*box
}

// numberNotes numbers a section's footnotes before any of it is measured, since a table is measured ahead of the text above it.
func (s *typesetter) numberNotes(section *doc.Section) {
	for _, f := range section.Footnotes() {
		s.note(f)
	}
}

// note returns a footnote's note, and numbers it when it is first asked for.
func (s *typesetter) note(f *doc.Footnote) *note {
	n := s.notes[f]
	if n == nil {
		n = &note{number: len(s.notes) + 1, blocks: f.Blocks, tag: &frame.Tag{Kind: frame.TagNote}}
		s.notes[f] = n
	}
	return n
}

// target is the name that the note's marks link to. It has a space in it, which no section's ID has.
func (n *note) target() string { return "note " + strconv.Itoa(n.number) }

func (s *typesetter) noteBoxes(n *note) []*box {
	if n.boxes != nil {
		return n.boxes
	}
	label := s.footnote.run(strconv.Itoa(n.number) + ". ")
	label.Color = s.ornaments.accent
	label.Tag = n.tag.Child(frame.TagLabel)
	indent := max(s.Fonts.Width(&label), s.footnote.size*7/4)
	in := scope{left: indent, width: s.area.width - indent, text: &s.footnote, tag: n.tag, headingLevel: 1}
	b := &builder{typesetter: s, labels: []frame.Text{label}, gap: s.footnote.after}
	b.blocks(n.blocks, in)
	b.labelsAlone(in, false)
	n.boxes = s.limitKeeps(b.boxes)
	n.boxes[0].target = n.target()
	return n.boxes
}

// noteHeight includes the gap above the note.
func (s *typesetter) noteHeight(n *note) frame.Length {
	boxes := s.noteBoxes(n)
	return boxes[0].gap + heightOf(boxes)
}

// A footnoteQueue holds the footnotes that have been cited but not yet printed.
type footnoteQueue struct {
	*typesetter
	boxes  []*box
	height frame.Length
	queued map[*note]bool // so far in this section, since no other section can cite them
}

// tallestFootnotes is the percentage of a page that footnotes may take from the text. The rest run on to the next.
const tallestFootnotes = 40

// clearance is the space between the text and its footnotes, with a rule in it.
func (q *footnoteQueue) clearance() frame.Length { return q.body.lineHeight() }

// heightWith is the room that the footnotes would need if some boxes were added to the page.
func (q *footnoteQueue) heightWith(boxes []*box) frame.Length {
	height := q.height
	most := percentOf(q.area.height, tallestFootnotes)
	counted := map[*note]bool{}
	for _, b := range boxes {
		for _, n := range b.notes {
			if !q.queued[n] && !counted[n] && height < most {
				counted[n] = true
				height += q.noteHeight(n)
			}
		}
	}
	if height == 0 {
		return 0
	}
	return min(height, most) + q.clearance()
}

// add queues the footnotes that some boxes cite, and then any that those footnotes cite.
func (q *footnoteQueue) add(boxes []*box) {
	for len(boxes) > 0 {
		start := len(q.boxes)
		for _, b := range boxes {
			for _, n := range b.notes {
				if !q.queued[n] {
					q.addNote(n)
				}
			}
		}
		boxes = q.boxes[start:]
	}
}

func (q *footnoteQueue) addNote(n *note) {
	if q.queued == nil {
		q.queued = map[*note]bool{}
	}
	q.queued[n] = true
	q.height += q.noteHeight(n)
	q.boxes = append(q.boxes, n.boxes...)
}

// take removes as much as fits in some room. On a page with nothing else, that is at least one box.
func (q *footnoteQueue) take(room frame.Length, alone bool) []*box {
	n := countFitting(q.boxes, room-q.clearance(), alone)
	if n == 0 && alone {
		n = min(1, len(q.boxes))
	}
	taken := q.boxes[:n:n]
	q.boxes = q.boxes[n:]

	// More than a page of the rest need not be measured, and a long queue would make that slow.
	q.height = 0
	for _, b := range q.boxes {
		if q.height >= q.area.height {
			break
		}
		q.height += b.gap + b.heightBelow(nil)
	}
	return taken
}
