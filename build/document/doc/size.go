package doc

import (
	"strings"

	"jikai/engine/base/diag"
)

// Limits on the Size of one issue. docs/limits.md states them.
const (
	MaxSizeParts = 1_200_000
	MaxSizeBytes = 8 << 20
)

// A Size measures the work of setting some sections. The length of their source is a poor guide to that:
// two bytes of markdown can make an item of a list, or a whole row of empty cells.
type Size struct {
	Parts int // things that are each placed and tagged: blocks, items, cells, spans, forced lines and links
	Bytes int // of words and addresses, as often as a PDF has them

	// Reached is where the last words that fitted were typed, in the last section. It is empty if none say.
	Reached diag.Place

	listDepth int
	counted   map[*Footnote]bool
}

// Fits reports whether the size is within the limits.
func (s *Size) Fits() bool { return s.Parts <= MaxSizeParts && s.Bytes <= MaxSizeBytes }

// Add counts a section.
func (s *Size) Add(section Section) {
	s.Reached = diag.Place{}
	s.addText(section.Title)
	s.addLink(section.Title.String(), section.ID) // in the contents
	s.addBlocks(section.Blocks)
}

func (s *Size) addBlocks(blocks []Block) {
	for _, block := range blocks {
		s.addBlock(block)
	}
}

func (s *Size) addBlock(block Block) {
	if list, isList := block.(List); isList {
		s.addList(list)
		return
	}
	s.Parts++
	switch b := block.(type) {
	case Heading:
		s.addText(b.Text)
	case Paragraph:
		s.addText(b.Text)
	case Inset:
		s.addBlocks(b.Blocks)
	case Code:
		s.addWords(b.Text)
	case Table:
		s.addCells(b.Head)
		for _, row := range b.Rows {
			s.addCells(row)
		}
	case Picture:
		s.addWords(b.Alt)
		s.addText(b.Caption)
	}
}

// addList counts a very deep item twice, since its bullet takes a line of its own.
func (s *Size) addList(list List) {
	const veryDeep = 10
	s.listDepth++
	for _, item := range list.Items {
		s.Parts++
		if s.listDepth >= veryDeep {
			s.Parts++
		}
		s.addBlocks(item)
	}
	s.listDepth--
}

func (s *Size) addCells(cells []Text) {
	for _, cell := range cells {
		s.Parts++
		s.addText(cell)
	}
}

func (s *Size) addText(text Text) {
	for _, span := range text {
		if span.At.File != "" && s.Fits() {
			s.Reached = span.At
		}
		s.Parts++
		s.addWords(span.Text)
		if span.Link != "" {
			s.addLink(span.Text, span.Link)
		}
		if span.Note != nil {
			s.Parts++ // its mark is a link
			s.addNote(span.Note)
		}
	}
}

func (s *Size) addWords(words string) {
	s.Parts += 2 * strings.Count(words, "\n") // a forced line costs what a paragraph and its span do
	s.Bytes += len(words)
}

// addLink allows for a PDF's having a link, with all its words and its address, on each line that it touches.
func (s *Size) addLink(words, address string) {
	const usualLine = 50 // bytes
	lines := 1 + len(words)/usualLine + strings.Count(words, "\n")
	s.Parts += lines
	s.Bytes += lines * (len(words) + len(address))
}

// addNote counts a footnote once, however many marks it has.
func (s *Size) addNote(note *Footnote) {
	if s.counted[note] {
		return
	}
	if s.counted == nil {
		s.counted = map[*Footnote]bool{}
	}
	s.counted[note] = true
	s.addBlocks(note.Blocks)
}
