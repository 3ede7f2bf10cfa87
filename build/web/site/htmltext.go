package site

import (
	"iter"
	"strconv"
	"strings"

	"jikai/build/document/doc"
)

var styleTags = []struct {
	style       doc.Style
	open, close string
}{
	{doc.Aside, `<span class="aside">`, "</span>"},
	{doc.Bold, "<strong>", "</strong>"},
	{doc.Italic, "<em>", "</em>"},
	{doc.Struck, "<s>", "</s>"},
	{doc.Failed, `<u class="failed">`, "</u>"},
	{doc.Underlined, "<u>", "</u>"},
	{doc.Mono, "<code>", "</code>"},
}

// text writes words, and keeps them for the search.
func (w *htmlWriter) text(words doc.Text) {
	w.styledText(words)
	for _, span := range words {
		w.search.add(span.Text)
	}
	w.search.add("\n")
}

// styledText writes words with their links, styles and footnote marks.
func (w *htmlWriter) styledText(words doc.Text) {
	for linked := range runs(words, func(s doc.Span) string { return s.Link }) {
		first := linked[0]
		if first.Note != nil {
			w.footnoteMark(first.Note)
			continue
		}
		if first.Link != "" {
			w.links = append(w.links, first)
			w.raw(openLink(w.address(first.Link)))
		}
		for run := range runs(linked, func(s doc.Span) doc.Style { return s.Style }) {
			w.styled(run)
		}
		if first.Link != "" {
			w.raw("</a>")
		}
	}
}

// runs yields the stretches of words over which key does not change. A footnote's mark stands alone.
func runs[K comparable](words doc.Text, key func(doc.Span) K) iter.Seq[doc.Text] {
	return func(yield func(doc.Text) bool) {
		together := func(a, b doc.Span) bool { return a.Note == nil && b.Note == nil && key(a) == key(b) }
		for len(words) > 0 {
			n := 1
			for n < len(words) && together(words[0], words[n]) {
				n++
			}
			if !yield(words[:n]) {
				return
			}
			words = words[n:]
		}
	}
}

// styled writes spans that have one style.
func (w *htmlWriter) styled(run doc.Text) {
	style := run[0].Style
	closing := ""
	for _, tag := range styleTags {
		if style&tag.style != 0 {
			w.raw(tag.open)
			closing = tag.close + closing
		}
	}
	for _, span := range run {
		w.raw(strings.ReplaceAll(keepWhole(escape(span.Text)), "\n", "<br>\n"))
	}
	w.raw(closing)
}

// keepWhole stops a line from breaking at the hyphen of an order, such as "A Par-Bur". An order is
// known by the no-break spaces that tie its words. One that is too long for a phone may still break.
func keepWhole(text string) string {
	const tie = "\u00a0"
	const longest = 24
	if !strings.Contains(text, tie) {
		return text
	}
	words := strings.Split(text, " ")
	for i, word := range words {
		if len(word) <= longest && strings.Contains(word, tie) && strings.Contains(word, "-") {
			words[i] = `<span class="whole">` + word + "</span>"
		}
	}
	return strings.Join(words, " ")
}

// footnoteMark numbers footnotes through the whole page. A note leads back to its first mark.
func (w *htmlWriter) footnoteMark(note *doc.Footnote) {
	first := w.noteNumbers[note] == 0
	if first {
		w.noteNumbers[note] = len(w.noteNumbers) + 1
		w.pendingNotes = append(w.pendingNotes, note)
	}
	n := strconv.Itoa(w.noteNumbers[note])
	w.raw(`<sup><a role="doc-noteref" href="#note_`, n, `"`)
	if first {
		w.raw(` id="mark_`, n, `"`)
	}
	w.raw(">", n, "</a></sup>")
}

// footnotes writes those that have been marked since it was last called.
func (w *htmlWriter) footnotes() {
	if len(w.pendingNotes) == 0 {
		return
	}
	w.raw(`<ol class="footnotes" start="`, strconv.Itoa(w.noteNumbers[w.pendingNotes[0]]), "\">\n")
	for i := 0; i < len(w.pendingNotes); i++ { // the list grows if a note marks another
		note := w.pendingNotes[i]
		n := strconv.Itoa(w.noteNumbers[note])
		w.raw(`<li id="note_`, n, `">`)
		w.blocks(note.Blocks)
		label := escape(w.words.Say("site.back_to_mark", "number", n))
		w.raw(`<a role="doc-backlink" href="#mark_`, n, `" aria-label="`, label, "\">↑</a></li>\n")
	}
	w.raw("</ol>\n")
	w.pendingNotes = nil
}
