package markdown

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"jikai/build/doc"
	"jikai/engine/diag"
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

func (r *run) image(n *ast.Image, look doc.Span) {
	name := unescaped(n.Destination)
	caption := []piece{{Span: doc.Span{Text: clean(unescaped(n.Title)), At: look.At}}}
	punctuate(caption)
	picture := doc.Picture{Caption: join(caption), Link: look.Link}
	remote := strings.Contains(name, "://") || strings.HasPrefix(name, "//") || strings.HasPrefix(name, "data:")
	if r.load == nil || remote || name == "" {
		if r.load != nil {
			r.log.Warnf(look.At, "a picture must be a file beside its article; this one is only named")
		}
		r.namePicture(n, name, picture.Caption, look)
		return
	}
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	alt := run{converter: &converter{tree: r.tree, voice: r.voice}}
	alt.walk(n, doc.Span{})
	punctuate(alt.pieces)
	if picture.Alt = join(alt.pieces).String(); picture.Alt == "" {
		picture.Alt = picture.Caption.String()
	}
	if picture.Alt == "" {
		picture.Alt = clean(path.Base(name))
		r.log.Add(diag.Message{Severity: diag.Warning, At: look.At, Mark: "![]",
			Text: "this picture has no description for readers who cannot see it",
			Hint: "write one between the brackets"})
	}
	if picture.Image = r.load(diag.Text{Value: name, At: look.At, OneLine: true}); picture.Image != nil {
		r.pieces = append(r.pieces, piece{picture: &picture})
	}
	for _, p := range alt.pieces {
		if p.Note != nil {
			r.pieces = append(r.pieces, p)
		}
	}
}

// namePicture stands in for a picture that is not loaded, with a link to it if it is on the web.
func (r *run) namePicture(n *ast.Image, name string, caption doc.Text, look doc.Span) {
	if look.Link == "" && strings.Contains(name, "//") {
		look.Link = r.address(name)
	}
	r.add(look, "[picture: ", true)
	if r.walk(n, look); !n.HasChildren() {
		r.add(look, clean(name), true)
	}
	if len(caption) > 0 {
		r.add(look, "; "+caption.String(), true)
	}
	r.add(look, "]", true)
}
