package outgoing

import (
	"html"
	"strings"
)

// A Body is what a message says. It is written out as both text and HTML, so the two cannot disagree.
// All of its words are plain text.
type Body []Paragraph

// A Paragraph is a few words, and then a link or a list if it has one.
type Paragraph struct {
	Words string
	Bold  bool
	Link  string // a whole web address
	Items []string
}

// Say adds a paragraph of words, unless there are none.
func (b *Body) Say(words string) {
	if words != "" {
		*b = append(*b, Paragraph{Words: words})
	}
}

// List adds a heading with items under it.
func (b *Body) List(heading string, items []string) {
	*b = append(*b, Paragraph{Words: heading, Bold: true, Items: items})
}

// Text gives the body for a mail program that shows no HTML.
func (b Body) Text() string {
	var paragraphs []string
	for _, p := range b {
		lines := []string{p.Words}
		if p.Link != "" {
			lines = append(lines, p.Link)
		}
		for _, item := range p.Items {
			lines = append(lines, "  "+item)
		}
		paragraphs = append(paragraphs, strings.Join(lines, "\n")+"\n")
	}
	return strings.Join(paragraphs, "\n")
}

// HTML gives the body as a page that loads nothing, and leaves type and colour to the reader's program.
func (b Body) HTML() string {
	var out strings.Builder
	out.WriteString("<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"></head><body>\n")
	for _, p := range b {
		words := escaped(p.Words)
		if p.Bold {
			words = "<strong>" + words + "</strong>"
		}
		if p.Link != "" {
			words += `<br><a href="` + escaped(p.Link) + `">` + escaped(p.Link) + "</a>"
		}
		out.WriteString("<p>" + words + "</p>\n")
		if len(p.Items) == 0 {
			continue
		}
		out.WriteString("<ul>\n")
		for _, item := range p.Items {
			out.WriteString("<li>" + escaped(item) + "</li>\n")
		}
		out.WriteString("</ul>\n")
	}
	out.WriteString("</body></html>\n")
	return out.String()
}

func escaped(words string) string { return strings.ReplaceAll(html.EscapeString(words), "\n", "<br>") }
