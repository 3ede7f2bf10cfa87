package markdown

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"jikai/build/document/doc"
)

var safeSchemes = []string{"http", "https", "mailto", "tel", "ftp"}

// address returns a destination as a link, or nothing if following it could do harm.
func (r *inlines) address(destination string) string {
	if strings.HasPrefix(destination, "//") {
		destination = "https:" + destination
	} else if strings.HasPrefix(destination, "www.") {
		destination = "https://" + destination
	}
	link := string(util.URLEscape([]byte(destination), false))
	u, err := url.Parse(link)
	switch {
	case err != nil:
		return ""
	case slices.Contains(safeSchemes, u.Scheme):
		return link
	case u.Scheme != "", r.kind == pressText: // a player has no files in the zine to link to
		return ""
	case strings.EqualFold(path.Ext(u.Path), ".md"):
		return articleLink(u)
	}
	return link
}

// articleLink leads to another article of the issue, which is a section of the same page.
func articleLink(u *url.URL) string {
	name := strings.TrimSuffix(path.Base(u.Path), path.Ext(u.Path))
	return "#" + cmp.Or(u.EscapedFragment(), doc.Slug(name, "article"))
}

// link adds a link's words. An address that is not safe to follow is printed after them, so that it is not lost.
func (r *inlines) link(n *ast.Link, format doc.Span) {
	destination := unescaped(n.Destination)
	format.Link = r.address(destination)
	before := len(r.pieces)
	r.walk(n, format)
	switch {
	case format.Link == "" && destination != "":
		r.log.Warnf(format.At, "%q is not a web or mail address, so it is printed and not linked", destination)
		r.addVerbatim(format, " ("+printable(destination)+")")
	case len(r.pieces) == before:
		r.addVerbatim(format, printable(destination))
	}
}

// autoLink adds an address that was typed bare, or between angle brackets.
func (r *inlines) autoLink(n *ast.AutoLink, format doc.Span) {
	words := string(n.Label(r.source))
	destination := words
	if n.AutoLinkType == ast.AutoLinkEmail {
		destination = "mailto:" + words
	}
	format.Link = r.address(destination)
	if format.Link == "" {
		words = "<" + words + ">"
	}
	r.addVerbatim(format, printable(words))
}
