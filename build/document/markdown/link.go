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
func (r *run) address(destination string) string {
	if strings.HasPrefix(destination, "//") {
		destination = "https:" + destination
	} else if strings.HasPrefix(destination, "www.") {
		destination = "https://" + destination
	}
	link := string(util.URLEscape([]byte(destination), false))
	u, err := url.Parse(link)
	if err != nil || !slices.Contains(safeSchemes, u.Scheme) && (u.Scheme != "" || r.voice == press) {
		return ""
	}
	if u.Scheme == "" && strings.EqualFold(path.Ext(u.Path), ".md") { // another article of the issue
		return "#" + cmp.Or(u.EscapedFragment(), doc.Slug(strings.TrimSuffix(path.Base(u.Path), path.Ext(u.Path)), "article"))
	}
	return link
}

// link prints an address that it will not follow after the link's words, so that it is not lost.
func (r *run) link(n *ast.Link, look doc.Span) {
	destination := unescaped(n.Destination)
	look.Link = r.address(destination)
	before := len(r.pieces)
	r.walk(n, look)
	switch {
	case look.Link == "" && destination != "":
		r.log.Warnf(look.At, "%q is not a web or mail address, so it is printed and not linked", destination)
		r.add(look, " ("+clean(destination)+")", true)
	case len(r.pieces) == before:
		r.add(look, clean(destination), true)
	}
}

func (r *run) autoLink(n *ast.AutoLink, look doc.Span) {
	words := string(n.Label(r.source))
	destination := words
	if n.AutoLinkType == ast.AutoLinkEmail {
		destination = "mailto:" + words
	}
	if look.Link = r.address(destination); look.Link == "" {
		words = "<" + words + ">"
	}
	r.add(look, clean(words), true)
}
