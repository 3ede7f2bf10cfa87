package site

import "jikai/build/document/doc"

// guest adds a guest's PDF to the page's folder, and links to it.
func (w *htmlWriter) guest(g doc.Guest) {
	address := w.file(g.Name, func() []byte { return g.Data })
	words := w.words.Say("guest.read", "title", g.Title, "count", len(g.Pages))
	w.raw(`<p class="guest">`, openLink(address), escape(words), "</a></p>\n")
}
