package site

import (
	"html/template"
	"net/url"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/lazy"
)

var emailAddress = lazy.Compile(`[\pL\pN_][\pL\pN_.+'-]*@[\pL\pN-]+(?:\.[\pL\pN-]+)+`)

// contact writes the GM's address, in which any e-mail address becomes a link.
func (l *library) contact(f *facts.Issue) template.HTML {
	var text doc.Text
	rest := strings.TrimSpace(f.Contact.Value)
	for at := emailAddress.FindStringIndex(rest); at != nil; at = emailAddress.FindStringIndex(rest) {
		address := rest[at[0]:at[1]]
		text = append(text, doc.Span{Text: rest[:at[0]]}, doc.Span{Text: address, Link: "mailto:" + url.PathEscape(address)})
		rest = rest[at[1]:]
	}
	w := newHTMLWriter(l.site.words)
	w.styledText(append(text, doc.Span{Text: rest}))
	return w.take()
}

// subscriptionTerms writes an issue's terms for a page at the site's root.
func (l *library) subscriptionTerms(f *facts.Issue) template.HTML {
	w := newHTMLWriter(l.site.words)
	w.atRoot = true
	terms := w.body(2, compose.Terms(f, l.site.words))
	unlink(w.deadLinks(l.site.commonNames()...), &terms)
	return terms
}
