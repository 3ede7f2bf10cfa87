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

func (w *htmlWriter) styledText(words doc.Text) {
	for run := range runs(words, func(s doc.Span) string { return s.Link }) {
		if run[0].Note != nil {
			w.mark(run[0].Note)
			continue
		}
		if run[0].Link != "" {
			w.links = append(w.links, run[0])
			w.raw(openLink(run[0].Link))
		}
		for run := range runs(run, func(s doc.Span) doc.Style { return s.Style }) {
			w.styled(run)
		}
		if run[0].Link != "" {
			w.raw("</a>")
		}
	}
}

// runs yields the stretches of words over which key does not change. A footnote's mark stands alone.
func runs[K comparable](words doc.Text, key func(doc.Span) K) iter.Seq[doc.Text] {
	return func(yield func(doc.Text) bool) {
		for len(words) > 0 {
			n := 1
			for n < len(words) && words[0].Note == nil && words[n].Note == nil && key(words[n]) == key(words[0]) {
				n++
			}
			if !yield(words[:n]) {
				return
			}
			words = words[n:]
		}
	}
}

func (w *htmlWriter) styled(run doc.Text) {
	style, closing := run[0].Style, ""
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

// keepWhole stops a line from breaking at the hyphen of an order whose words are tied, such as
// "A Par-Bur". One that is too long for a phone may still break.
func keepWhole(text string) string {
	const tie, longest = "\u00a0", 24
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

// mark numbers footnotes through the whole page. A note leads back to its first mark.
func (w *htmlWriter) mark(note *doc.Footnote) {
	first := w.notes[note] == 0
	if first {
		w.notes[note] = len(w.notes) + 1
		w.pending = append(w.pending, note)
	}
	n := strconv.Itoa(w.notes[note])
	w.raw(`<sup><a role="doc-noteref" href="#note_`, n, `"`)
	if first {
		w.raw(` id="mark_`, n, `"`)
	}
	w.raw(">", n, "</a></sup>")
}

func (w *htmlWriter) footnotes() {
	if len(w.pending) == 0 {
		return
	}
	w.raw(`<ol class="footnotes" start="`, strconv.Itoa(w.notes[w.pending[0]]), "\">\n")
	for i := 0; i < len(w.pending); i++ {
		n := strconv.Itoa(w.notes[w.pending[i]])
		w.raw(`<li id="note_`, n, `">`)
		w.blocks(w.pending[i].Blocks)
		w.raw(`<a role="doc-backlink" href="#mark_`, n, `" aria-label="Back to mark `, n, "\">↑</a></li>\n")
	}
	w.raw("</ol>\n")
	w.pending = nil
}
