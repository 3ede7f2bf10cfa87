package typeset

import (
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
)

// fewestInContents is how many titled sections it takes for an issue to need contents.
const fewestInContents = 3

// listedSections returns the sections that the contents list, or nil if the issue needs no contents.
func (s *typesetter) listedSections() []*doc.Section {
	var listed []*doc.Section
	for i := range s.document.Sections {
		if section := &s.document.Sections[i]; nameOf(section) != "" {
			listed = append(listed, section)
		}
	}
	if len(listed) < fewestInContents {
		return nil
	}
	return listed
}

// A contentsLine is a line of the contents that waits for its page number.
type contentsLine struct {
	box         *box         // the last line of the section's name
	left, right frame.Length // the room for the dots and the number
	target      string
	tag         *frame.Tag
}

func (b *builder) contentsLine(section *doc.Section, in scope) {
	st := b.contents
	st.align = left
	name := nameOf(section)
	paragraph := in.tag.Child(frame.TagContentsLine).Child(frame.TagParagraph)
	tag := &frame.Tag{Kind: frame.TagLink, Parent: paragraph, Alt: name}
	numberRoom := min(3*st.size, in.width/2)
	lines := b.measure(doc.Plain(name), &st).lines(lineRoom{width: in.width - numberRoom, hang: st.hang}, tag)
	if len(lines) == 0 {
		return
	}
	for _, line := range lines {
		line.elastic = false
		line.Add(frame.Link{Size: frame.Size{W: in.width, H: line.height}, URL: "#" + section.ID, Tag: tag})
	}
	keepTogether(lines)
	b.addSpaced(&st, in, lines)

	words := lastOf(lines).Items[0].(frame.Text)
	b.contentsLines = append(b.contentsLines, contentsLine{
		box:    lastOf(lines),
		left:   words.At.X + b.Fonts.Width(&words),
		right:  in.width,
		target: section.ID,
		tag:    tag,
	})
}

// numberContents finishes the contents, now that the pages are known.
func (s *typesetter) numberContents(book *frame.Book) {
	st := &s.contents
	for _, line := range s.contentsLines {
		number := st.run(strconv.Itoa(book.Targets[line.target].Page + 1))
		number.At = frame.Point{X: line.right - s.Fonts.Width(&number), Y: line.box.baseline}
		number.Tag = line.tag
		number.Text += " "

		// The dots of all lines stand in columns, because they are counted from the right.
		dots := st.run(" .")
		each := s.Fonts.Width(&dots)
		end := min(line.right-st.size*3/2, number.At.X-st.size/4)
		if each > 0 && end-line.left >= each {
			count := (end - line.left) / each
			dots.At = frame.Point{X: end - count*each, Y: line.box.baseline}
			dots.Color = s.runningHead.color
			dots.Text = strings.Repeat(dots.Text, int(count))
			line.box.Add(dots)
		}
		line.box.Add(number)
	}
}
