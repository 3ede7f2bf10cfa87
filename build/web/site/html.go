package site

import (
	"bytes"
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/engine/base/words"
)

// An htmlWriter writes the blocks of one page, and gathers the files that they show.
type htmlWriter struct {
	words   *words.Book
	out     bytes.Buffer
	files   []disk.File
	hasFile map[string]bool // the names in files
	ids     map[string]int  // how often each id has been asked for

	atRoot       bool // the page is at the site's root, and not in an issue's folder
	level        int  // of the heading under which blocks are being written
	noteNumbers  map[*doc.Footnote]int
	pendingNotes []*doc.Footnote // marked, and not yet written
	figures      []figureEntry   // of the section being written
	links        []doc.Span      // the first span of each, to be checked once the page is whole
	search       passages
}

func newHTMLWriter(w *words.Book) *htmlWriter {
	return &htmlWriter{
		words:       w,
		hasFile:     map[string]bool{},
		ids:         map[string]int{},
		noteNumbers: map[*doc.Footnote]int{},
	}
}

// take returns what has been written, and starts afresh.
func (w *htmlWriter) take() template.HTML {
	defer w.out.Reset()
	return template.HTML(w.out.String())
}

func (w *htmlWriter) raw(markup ...string) {
	for _, s := range markup {
		w.out.WriteString(s)
	}
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;", "\x00", "\ufffd").Replace

// newID returns an id that nothing else on the page has. It cannot clash with the ids of the template
// or of the footnotes, since those have a "_" in them and no slug does.
func (w *htmlWriter) newID(wanted string) string {
	id := wanted
	for w.ids[id] > 0 {
		w.ids[wanted]++
		id = wanted + "-" + strconv.Itoa(w.ids[wanted])
	}
	w.ids[id]++
	return id
}

// file adds a file to the page's folder, once, and returns its URL.
func (w *htmlWriter) file(name string, data func() []byte) string {
	if !w.hasFile[name] {
		w.hasFile[name] = true
		w.files = append(w.files, disk.File{Path: name, Data: data()})
	}
	return fileURL(name)
}

// fileURL escapes one name, and its colons too, so that its start is not read as a scheme such as "http:".
func fileURL(name string) string { return strings.ReplaceAll(url.PathEscape(name), ":", "%3A") }

// body writes blocks that lie under a heading of some level, and then their footnotes.
func (w *htmlWriter) body(level int, blocks []doc.Block) template.HTML {
	w.level = level
	w.blocks(blocks)
	w.footnotes()
	return w.take()
}

func (w *htmlWriter) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Heading:
			w.heading(b)
		case doc.Paragraph:
			w.paragraph(b)
		case doc.List:
			w.list(b)
		case doc.Inset:
			w.inset(b)
		case doc.Code:
			w.search.add(b.Text + "\n")
			w.raw(`<pre tabindex="0"><code>`, escape(b.Text), "</code></pre>\n")
		case doc.Rule:
			w.raw("<hr>\n")
		case doc.PageBreak:
			w.raw(`<div class="page-break"></div>`, "\n")
		case doc.Table:
			w.table(b)
		case doc.Picture:
			w.picture(b)
		case doc.Guest:
			w.guest(b)
		case doc.Figure:
			w.figure(b)
		}
	}
}

func (w *htmlWriter) heading(h doc.Heading) {
	const deepest = 6
	tag := "h" + strconv.Itoa(min(w.level+h.Level, deepest))
	id := w.newID(doc.Slug(h.Text.String(), "heading"))
	w.raw("<", tag, ` id="`, id, `">`)
	w.styledText(h.Text)
	w.raw("</", tag, ">\n")
	w.search.startHeading(id, h.Text.String())
}

func (w *htmlWriter) paragraph(p doc.Paragraph) {
	paperOnly := func(span doc.Span) bool { return span.PaperOnly }
	if slices.ContainsFunc(p.Text, paperOnly) {
		p.Text = slices.DeleteFunc(slices.Clone(p.Text), paperOnly)
		if len(p.Text) == 0 {
			return
		}
	}
	if p.Role == doc.Body {
		w.raw("<p>")
	} else {
		w.raw(`<p class="`, string(p.Role), `">`)
	}
	w.text(p.Text)
	w.raw("</p>\n")
	w.details(p.Details)
}

// details are left out of the search, since they repeat the names in their paragraph.
func (w *htmlWriter) details(lines []doc.Text) {
	if len(lines) == 0 {
		return
	}
	w.raw("<ul class=\"details\">\n")
	for _, line := range lines {
		w.raw("<li>")
		w.styledText(line)
		w.raw("</li>\n")
	}
	w.raw("</ul>\n")
}

func (w *htmlWriter) list(l doc.List) {
	tag := "ul"
	if l.Numbered {
		tag = "ol"
	}
	w.raw("<", tag)
	if l.Numbered && l.Start != 1 {
		w.raw(` start="`, strconv.Itoa(l.Start), `"`)
	}
	if l.Tight {
		w.raw(` class="tight"`)
	}
	w.raw(">\n")
	for _, item := range l.Items {
		w.raw("<li>")
		w.blocks(item)
		w.raw("</li>\n")
	}
	w.raw("</", tag, ">\n")
}

func (w *htmlWriter) inset(inset doc.Inset) {
	tag, role := "blockquote", ""
	if inset.Kind == doc.Notice {
		tag, role = "div", ` role="note"`
	}
	w.raw("<", tag, role, ` class="`, string(inset.Kind), "\">\n")
	w.blocks(inset.Blocks)
	w.raw("</", tag, ">\n")
}

// table puts a table in a box that scrolls, and that the keyboard can reach in order to scroll it.
func (w *htmlWriter) table(t doc.Table) {
	w.raw(`<div class="scroll" tabindex="0"><table>`)
	if len(t.Caption) > 0 {
		w.raw("<caption>")
		w.text(t.Caption)
		w.raw("</caption>")
	}
	if len(t.Head) > 0 {
		w.raw("\n<thead><tr>")
		for i, words := range t.Head {
			w.cell(columnHead, t.Align, i, words)
		}
		w.raw("</tr></thead>")
	}
	w.raw("\n<tbody>\n")
	for _, row := range t.Rows {
		w.raw("<tr>")
		for i, words := range row {
			scope := plainCell
			if i == 0 && t.RowHeads {
				scope = rowHead
			}
			w.cell(scope, t.Align, i, words)
		}
		w.raw("</tr>\n")
	}
	w.raw("</tbody></table></div>\n")
}

var alignClasses = map[doc.Align]string{doc.Center: ` class="center"`, doc.Right: ` class="right"`}

// A cellScope is what a cell is the head of, as HTML names it.
type cellScope string

const (
	plainCell  cellScope = ""
	rowHead    cellScope = "row"
	columnHead cellScope = "col"
)

// cell writes one cell. An empty one is never a head, since a screen reader would have nothing to announce.
func (w *htmlWriter) cell(scope cellScope, aligns []doc.Align, column int, words doc.Text) {
	tag := "td"
	if scope != plainCell && len(words) > 0 {
		tag = "th"
		w.raw(`<th scope="`, string(scope), `"`)
	} else {
		w.raw("<td")
	}
	if column < len(aligns) {
		w.raw(alignClasses[aligns[column]])
	}
	w.raw(">")
	w.text(words)
	w.raw("</", tag, ">")
}
