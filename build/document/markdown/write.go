package markdown

import (
	"fmt"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/whitespace"
)

// Write is the reverse of Article: it returns markdown that reads as a title and blocks, but for a printer's
// punctuation. It writes the blocks that Article can give, and names each picture by its image's Name.
func Write(title doc.Text, blocks []doc.Block) string {
	w := writer{numbers: map[*doc.Footnote]int{}}
	var parts []string
	if words := w.heading(1, title); words != "" {
		parts = append(parts, words)
	}
	parts = append(parts, w.blocks(blocks)...)
	for i := 0; i < len(w.notes); i++ { // the list grows if a note marks another
		body := strings.Join(w.blocks(w.notes[i].Blocks), "\n\n")
		parts = append(parts, indent(body, fmt.Sprintf("[^%d]: ", i+1), "    "))
	}
	return strings.Join(parts, "\n\n") + "\n"
}

type writer struct {
	notes   []*doc.Footnote // in the order of their first marks
	numbers map[*doc.Footnote]int
}

// blocks returns the markdown of each block that has any.
func (w *writer) blocks(blocks []doc.Block) (parts []string) {
	var previous doc.Block
	variety := 0
	for _, block := range blocks {
		var part string
		if list, isList := block.(doc.List); isList {
			// Two like lists in a row would be read as one, unless their marks differ.
			if above, ok := previous.(doc.List); ok && above.Numbered == list.Numbered {
				variety = 1 - variety
			} else {
				variety = 0
			}
			part = w.list(list, variety)
		} else {
			part = w.block(block)
		}
		if part != "" {
			parts = append(parts, part)
			previous = block
		}
	}
	return parts
}

func (w *writer) block(block doc.Block) string {
	switch b := block.(type) {
	case doc.Heading:
		return w.heading(b.Level+1, b.Text)
	case doc.Paragraph:
		return w.paragraph(b.Text)
	case doc.Inset:
		parts := w.blocks(b.Blocks)
		if len(parts) == 0 {
			return ""
		}
		if b.Kind != doc.Quote {
			parts = append([]string{"[!" + string(b.Kind) + "]"}, parts...)
		}
		return indent(strings.Join(parts, "\n\n"), "> ", "> ")
	case doc.Code:
		fence := strings.Repeat("`", max(3, longestBackticks(b.Text)+1))
		return fence + "\n" + b.Text + "\n" + fence
	case doc.Rule:
		return "* * *"
	case doc.PageBreak:
		return pageBreak
	case doc.Table:
		return w.table(b)
	case doc.Picture:
		return writePicture(b)
	}
	return ""
}

// indent puts one prefix before the first line of text, and another before each of the rest.
func indent(text, first, rest string) string {
	lines := strings.Split(text, "\n")
	prefix := first
	for i, line := range lines {
		lines[i] = prefix + line
		if line == "" {
			lines[i] = strings.TrimRight(prefix, " ")
		}
		prefix = rest
	}
	return strings.Join(lines, "\n")
}

func (w *writer) heading(level int, text doc.Text) string {
	const deepest = 6
	words := strings.Join(w.lines(text), " ")
	if words == "" {
		return ""
	}
	if start, ok := strings.CutSuffix(words, "#"); ok {
		words = start + `\#`
	}
	return strings.Repeat("#", min(level, deepest)) + " " + words
}

func (w *writer) paragraph(text doc.Text) string {
	lines := w.lines(text)
	for i, line := range lines {
		if start, ok := strings.CutSuffix(line, `\\`); ok { // which would hide the backslash that ends the line
			line = start + "&#92;"
		}
		lines[i] = escapeStart(line)
	}
	return strings.Join(lines, "\\\n")
}

// list writes a list with the usual marks if variety is 0, and with the others if it is 1.
func (w *writer) list(list doc.List, variety int) string {
	gap := "\n\n"
	if list.Tight {
		gap = "\n"
	}
	items := make([]string, len(list.Items))
	for i, item := range list.Items {
		mark := []string{"- ", "+ "}[variety]
		if list.Numbered {
			mark = strconv.Itoa(list.Start+i) + []string{". ", ") "}[variety]
		}
		var body strings.Builder
		for n, part := range w.blocks(item) {
			if n > 0 {
				body.WriteString("\n")
			}
			// Only these lists can start on the line after a paragraph.
			startsAtOnce := strings.HasPrefix(part, "- ") || strings.HasPrefix(part, "1. ")
			if n > 0 && !(list.Tight && startsAtOnce) {
				body.WriteString("\n")
			}
			body.WriteString(part)
		}
		items[i] = indent(body.String(), mark, strings.Repeat(" ", len(mark)))
	}
	return strings.Join(items, gap)
}

var columnRules = map[doc.Align]string{doc.Left: "---", doc.Center: ":-:", doc.Right: "--:"}

func (w *writer) table(t doc.Table) string {
	row := func(cells []doc.Text) string {
		written := make([]string, len(t.Align))
		for i, cell := range cells {
			written[i] = strings.ReplaceAll(strings.Join(w.lines(cell), lineBreakTag), "|", `\|`)
		}
		return "| " + strings.Join(written, " | ") + " |"
	}
	var rules []string
	for _, align := range t.Align {
		rules = append(rules, columnRules[align])
	}
	lines := []string{row(t.Head), "| " + strings.Join(rules, " | ") + " |"}
	for _, cells := range t.Rows {
		lines = append(lines, row(cells))
	}
	return strings.Join(lines, "\n")
}

func writePicture(p doc.Picture) string {
	oneLine := func(words string) string { return escapeMarks(whitespace.Collapse(words)) }
	target := destination(p.Image.Name)
	if caption := oneLine(p.Caption.String()); caption != "" {
		target += ` "` + strings.ReplaceAll(caption, `"`, `\"`) + `"`
	}
	written := "![" + oneLine(p.Alt) + "](" + target + ")"
	if p.Width.Percent > 0 {
		written += fmt.Sprintf("{width=%d%%}", p.Width.Percent)
	} else if hundredths := (p.Width.Length*100 + frame.Inch/2) / frame.Inch; hundredths > 1 {
		written += "{width=" + strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + "in}"
	}
	if p.Link != "" {
		written = "[" + written + "](" + destination(p.Link) + ")"
	}
	return written
}
