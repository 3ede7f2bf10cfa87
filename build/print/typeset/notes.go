package typeset

import (
	"strconv"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// A note is a footnote. It is set when its first mark is placed on a page.
type note struct {
	number int
	blocks []doc.Block
	tag    *frame.Tag
	slabs  []*slab
}

func (s *setter) note(f *doc.Footnote) *note {
	n := s.notes[f]
	if n == nil {
		n = &note{number: len(s.notes) + 1, blocks: f.Blocks, tag: &frame.Tag{Kind: frame.TagNote}}
		s.notes[f] = n
	}
	return n
}

// target has a space in it, which no section's ID has.
func (n *note) target() string { return "note " + strconv.Itoa(n.number) }

func (s *setter) noteSlabs(n *note) []*slab {
	if n.slabs != nil {
		return n.slabs
	}
	label := s.footnote.run(strconv.Itoa(n.number) + ". ")
	label.Color, label.Tag = s.ornaments.accent, n.tag.Child(frame.TagLabel)
	indent := max(s.Fonts.Width(&label), s.footnote.size*7/4)
	in := setting{left: indent, width: s.sheet.width - indent, text: &s.footnote, tag: n.tag, level: 1}
	g := &galley{setter: s, labels: []frame.Text{label}, gap: s.footnote.after}
	g.blocks(n.blocks, in)
	g.labelsAlone(in, false)
	n.slabs = s.loosened(g.slabs)
	n.slabs[0].target = n.target()
	return n.slabs
}

// A foot is the footnotes that are due at the bottom of the page.
type foot struct {
	*setter
	slabs  []*slab
	height frame.Length
	placed map[*note]bool // in this section, since no other can cite them
}

// The most of a page that footnotes may take from the text, as a percentage. The rest run on to the next.
const tallestFoot = 40

// clearance is the space between the text and its footnotes, with a rule in it.
func (f *foot) clearance() frame.Length { return f.body.lineHeight() }

// claim is the room that the footnotes would need if some slabs were added to the page.
func (f *foot) claim(slabs []*slab) frame.Length {
	height, most := f.height, share(f.sheet.height, tallestFoot)
	counted := map[*note]bool{}
	for _, s := range slabs {
		for _, n := range s.notes {
			if !f.placed[n] && !counted[n] && height < most {
				counted[n] = true
				height += f.noteSlabs(n)[0].gap + heightOf(n.slabs)
			}
		}
	}
	if height == 0 {
		return 0
	}
	return min(height, most) + f.clearance()
}

// add takes on the footnotes of some slabs, and then those of the footnotes.
func (f *foot) add(slabs []*slab) {
	for len(slabs) > 0 {
		start := len(f.slabs)
		for _, s := range slabs {
			for _, n := range s.notes {
				if !f.placed[n] {
					f.placed[n] = true
					f.height += f.noteSlabs(n)[0].gap + heightOf(n.slabs)
					f.slabs = append(f.slabs, n.slabs...)
				}
			}
		}
		slabs = f.slabs[start:]
	}
}

// take removes as much as fits in some room. On a page with nothing else, that is at least one slab.
func (f *foot) take(room frame.Length, alone bool) []*slab {
	n := fitColumn(f.slabs, room-f.clearance(), alone)
	if n == 0 && alone {
		n = min(1, len(f.slabs))
	}
	taken := f.slabs[:n:n]
	f.slabs = f.slabs[n:]
	f.height = 0
	for i := 0; i < len(f.slabs) && f.height < f.sheet.height; i++ {
		f.height += f.slabs[i].gap + f.slabs[i].rise(nil)
	}
	return taken
}
