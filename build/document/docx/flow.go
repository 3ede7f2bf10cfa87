package docx

import (
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/document/plaintext"
)

// assembleInner is assemble for a note, a box or a cell, where no page can break.
func assembleInner(entries []entry) []doc.Block {
	return slices.DeleteFunc(assemble(entries), isPageBreak)
}

// assemble puts entries together as blocks.
func assemble(entries []entry) []doc.Block {
	var b doc.Builder
	for len(entries) > 0 {
		e := entries[0]
		taken := 1
		switch {
		case e.isEmpty():
		case e.item != nil:
			addItem(&b, e)
		case e.role == headingRole:
			b.Add(doc.Heading{Level: max(e.level, 1), Text: e.text})
		case e.role == continuationRole:
			b.AddUnder(listLevels, paragraphOf(e.text))
		case e.role == pictureRole:
			var shown doc.Picture
			shown, taken = captioned(entries)
			b.Add(shown)
		case e.role == blockRole:
			b.Add(e.block)
		case e.role == captionRole:
			b.Add(paragraphOf(inItalics(e.text)))
		default:
			taken = max(1, runOf(entries, func(next entry) bool { return next.role == e.role && next.item == nil }))
			b.Add(neighbours(entries[:taken])...)
		}
		entries = entries[taken:]
	}
	return b.Blocks()
}

// runOf counts the entries at the start of a list that pass a test.
func runOf(entries []entry, passes func(entry) bool) int {
	if i := slices.IndexFunc(entries, func(e entry) bool { return !passes(e) }); i >= 0 {
		return i
	}
	return len(entries)
}

func addItem(b *doc.Builder, e entry) {
	words := paragraphOf(trimStart(e.text))
	switch it := e.item; {
	case it.numbered:
		b.Numbered(it.level, it.number, words)
	case it.unmarked:
		b.AddUnder(it.level+1, words)
	case it.label != "": // it is at the start of the words
		b.AddUnder(it.level, words)
	default:
		b.Bullet(it.level, words)
	}
}

// captioned gives the picture that starts some entries the caption that follows it, if that has only words.
func captioned(entries []entry) (shown doc.Picture, taken int) {
	shown = entries[0].block.(doc.Picture)
	if len(entries) < 2 || entries[1].role != captionRole || entries[1].item != nil {
		return shown, 1
	}
	if hasLinkOrNote(entries[1].text) || len(shown.Caption) > 0 {
		return shown, 1
	}
	shown.Caption = entries[1].text
	return shown, 2
}

func hasLinkOrNote(text doc.Text) bool {
	return slices.ContainsFunc(text, func(span doc.Span) bool { return span.Link != "" || span.Note != nil })
}

func inItalics(text doc.Text) doc.Text {
	for i := range text {
		text[i].Style |= doc.Italic
	}
	return text
}

// neighbours makes blocks of paragraphs that have one role.
func neighbours(entries []entry) []doc.Block {
	switch entries[0].role {
	case quoteRole:
		return []doc.Block{doc.Inset{Kind: doc.Quote, Blocks: typedParagraphs(entries)}}
	case codeRole:
		if all := joinTexts(textsOf(entries), "\n"); !hasLinkOrNote(all) {
			return []doc.Block{asTyped(all)}
		}
	}
	return typedParagraphs(entries)
}

func textsOf(entries []entry) (texts []doc.Text) {
	for _, e := range entries {
		texts = append(texts, e.text)
	}
	return texts
}

func asTyped(text doc.Text) doc.Code {
	return doc.Code{Text: plaintext.Align(strings.Split(strings.Trim(text.String(), "\n"), "\n"))}
}

// typedParagraphs reads paragraphs of body text. Many writers use Word as a typewriter: they end
// each line of verse with the return key, part stanzas with empty paragraphs, and make columns with tabs or spaces.
func typedParagraphs(entries []entry) (blocks []doc.Block) {
	hasStanzas := slices.ContainsFunc(entries, entry.isEmpty)
	for len(entries) > 0 {
		if entries[0].isEmpty() {
			entries = entries[1:]
			continue
		}
		stanza := entries[:runOf(entries, func(e entry) bool { return !e.isEmpty() })]
		entries = entries[len(stanza):]
		if hasStanzas && runOf(stanza, isShortLine) == len(stanza) {
			blocks = append(blocks, paragraphOf(joinTexts(textsOf(stanza), "\n")))
			continue
		}
		for len(stanza) > 0 {
			taken := max(1, runOf(stanza, hasGaps))
			blocks = append(blocks, columnsOrParagraphs(textsOf(stanza[:taken]))...)
			stanza = stanza[taken:]
		}
	}
	return blocks
}

func isShortLine(e entry) bool {
	const longestVerse = 60
	return len([]rune(e.text.String())) <= longestVerse && !hasGaps(e)
}

func hasGaps(e entry) bool {
	words := strings.TrimSpace(e.text.String())
	return strings.Contains(words, "\t") || strings.Contains(words, "   ")
}

// columnsOrParagraphs makes a table of lines that have tabs, and keeps the spaces of lines that are aligned with those.
func columnsOrParagraphs(texts []doc.Text) (blocks []doc.Block) {
	all := joinTexts(texts, "\n")
	if plaintext.InColumns(strings.Split(strings.TrimRight(all.String(), "\n"), "\n")) {
		if table, ok := tabbedTable(all); ok {
			return []doc.Block{table}
		}
		if !hasLinkOrNote(all) {
			return []doc.Block{asTyped(all)}
		}
	}
	for _, text := range texts {
		blocks = append(blocks, paragraphOf(text))
	}
	return blocks
}

// tabbedTable divides lines at their tabs, if that gives each the same number of cells.
func tabbedTable(text doc.Text) (table doc.Table, ok bool) {
	for _, line := range split(text, "\n") {
		cells := slices.DeleteFunc(split(line, "\t"), func(cell doc.Text) bool { return entry{text: cell}.isEmpty() })
		if len(cells) == 0 {
			continue
		}
		if table.Align == nil {
			table.Align = make([]doc.Align, len(cells))
		}
		if len(cells) != len(table.Align) {
			return table, false
		}
		table.Rows = append(table.Rows, cells)
	}
	return table, len(table.Align) > 1 && len(table.Align) <= markdown.MaxColumns
}

// split divides text at a separator.
func split(text doc.Text, separator string) []doc.Text {
	parts := []doc.Text{nil}
	for _, span := range text {
		for i, words := range strings.Split(span.Text, separator) {
			if i > 0 {
				parts = append(parts, nil)
			}
			span.Text = words
			parts[len(parts)-1] = append(parts[len(parts)-1], span)
		}
	}
	return parts
}

// paragraphOf keeps the indents of a paragraph's later lines, as en spaces, which are not collapsed.
func paragraphOf(text doc.Text) doc.Paragraph {
	const deepest = 30
	lines := split(text, "\n")
	indentOf := func(line doc.Text) int {
		words := strings.ReplaceAll(line.String(), "\t", "    ")
		return len([]rune(words)) - len([]rune(strings.TrimLeft(words, blanks)))
	}
	first := indentOf(lines[0])
	for i, line := range lines {
		indent := min(max(indentOf(line)-first, 0), deepest)
		lines[i] = append(doc.Plain(strings.Repeat("\u2002", indent)), trimStart(line)...)
	}
	return doc.Paragraph{Text: joinTexts(lines, "\n")}
}

const blanks = " \t\u00a0"

// trimStart drops the blanks at the start of text, in place.
func trimStart(text doc.Text) doc.Text {
	for len(text) > 0 && text[0].Note == nil {
		text[0].Text = strings.TrimLeft(text[0].Text, blanks)
		if text[0].Text != "" {
			break
		}
		text = text[1:]
	}
	return text
}
