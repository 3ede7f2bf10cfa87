package site

import (
	"fmt"
	"html/template"
	"net/url"
	"strconv"
	"strings"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/graphics/svg"
)

// An htmlWriter writes the blocks of one page, and gathers the files that they show.
type htmlWriter struct {
	out   strings.Builder
	files []disk.File
	filed map[string]bool
	ids   map[string]int // how often each has been asked for

	level   int // of the heading under which blocks are being written
	notes   map[*doc.Footnote]int
	pending []*doc.Footnote // marked, and not yet written
	figures []figureEntry
	links   []doc.Span
	search  passages
}

func newHTMLWriter() *htmlWriter {
	return &htmlWriter{filed: map[string]bool{}, ids: map[string]int{}, notes: map[*doc.Footnote]int{}}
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

// newID returns an id that nothing else on the page has. The template's own, and the footnotes',
// have a "_" in them, which no slug has.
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
	if !w.filed[name] {
		w.filed[name] = true
		w.files = append(w.files, disk.File{Path: name, Data: data()})
	}
	return fileURL(name)
}

// fileURL escapes one name, and its colons too, lest it be read as a scheme.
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
		case doc.Table:
			w.table(b)
		case doc.Picture:
			w.picture(b)
		case doc.Figure:
			w.figure(b)
		}
	}
}

func (w *htmlWriter) heading(h doc.Heading) {
	const deepest = 6
	tag, id := "h"+strconv.Itoa(min(w.level+h.Level, deepest)), w.newID(doc.Slug(h.Text.String(), "heading"))
	w.raw("<", tag, ` id="`, id, `">`)
	w.styledText(h.Text)
	w.raw("</", tag, ">\n")
	w.search.startHeading(id, h.Text.String())
}

func (w *htmlWriter) paragraph(p doc.Paragraph) {
	if p.Role == doc.Body {
		w.raw("<p>")
	} else {
		w.raw(`<p class="`, string(p.Role), `">`)
	}
	w.text(p.Text)
	w.raw("</p>\n")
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
			w.cell("col", t.Align, i, words)
		}
		w.raw("</tr></thead>")
	}
	w.raw("\n<tbody>\n")
	for _, row := range t.Rows {
		w.raw("<tr>")
		for i, words := range row {
			scope := ""
			if i == 0 && t.RowHeads {
				scope = "row"
			}
			w.cell(scope, t.Align, i, words)
		}
		w.raw("</tr>\n")
	}
	w.raw("</tbody></table></div>\n")
}

var alignClasses = map[doc.Align]string{doc.Center: ` class="center"`, doc.Right: ` class="right"`}

// cell writes the head of a "row" or "col", or with no scope a plain cell.
func (w *htmlWriter) cell(scope string, aligns []doc.Align, column int, words doc.Text) {
	tag := "td"
	if scope != "" && len(words) > 0 {
		tag = "th"
		w.raw(`<th scope="`, scope, `"`)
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

func (w *htmlWriter) picture(p doc.Picture) {
	w.search.add(p.Alt + "\n")
	w.raw(`<figure class="picture">`)
	w.image(p.Link, w.file(p.Image.Name, func() []byte { return p.Image.Data }), p.Alt, p.Image.Width, p.Image.Height)
	w.caption(p.Caption)
	w.raw("</figure>\n")
}

// figure links a drawing to its own file, where it can be enlarged, and offers it in words too.
func (w *htmlWriter) figure(f doc.Figure) {
	entry := figureEntry{
		File: f.Name + svg.Extension, Caption: f.Caption.String(), Chart: f.Chart, Width: svg.Pixels(f.Frame.Size.W), Height: svg.Pixels(f.Frame.Size.H),
	}
	for n := 2; w.filed[entry.File]; n++ { // two games' ids may come to the same name
		entry.File = f.Name + "-" + strconv.Itoa(n) + svg.Extension
	}
	w.figures = append(w.figures, entry)
	address := w.file(entry.File, func() []byte { return svg.Encode(f.Frame, entry.Caption, f.Alt) })
	kind := "Map"
	if f.Chart {
		kind = "Chart"
	}
	w.raw(`<figure class="drawing `, strings.ToLower(kind), `">`)
	if entry.Caption == "" {
		w.image(address, address, f.Alt, entry.Width, entry.Height)
	} else {
		w.image(address, address, kind+": "+entry.Caption, entry.Width, entry.Height)
		w.raw("<figcaption>")
		w.text(f.Caption)
		w.raw("<details><summary>In words</summary><p>", escape(f.Alt), "</p></details></figcaption>")
	}
	w.raw("</figure>\n")
}

func (w *htmlWriter) image(link, address, alt string, width, height int) {
	if link != "" {
		w.raw(openLink(link))
		defer w.raw("</a>")
	}
	fmt.Fprintf(&w.out, `<img src="%s" alt="%s" width="%d" height="%d" loading="lazy">`, escape(address), escape(alt), width, height)
}

func (w *htmlWriter) caption(words doc.Text) {
	if len(words) > 0 {
		w.raw("<figcaption>")
		w.text(words)
		w.raw("</figcaption>")
	}
}
