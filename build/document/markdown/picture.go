package markdown

import (
	"cmp"
	"net/url"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
)

func (r *run) image(n *ast.Image, look doc.Span) {
	name := unescaped(n.Destination)
	caption := []piece{{Span: doc.Span{Text: clean(unescaped(n.Title)), At: look.At}}}
	punctuate(caption)
	picture := doc.Picture{Caption: join(caption), Link: look.Link}
	if r.load == nil || !isFileName(name) {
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
	if picture.Alt = cmp.Or(join(alt.pieces).String(), picture.Caption.String()); picture.Alt == "" {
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

func isFileName(name string) bool {
	return name != "" && !strings.Contains(name, "://") && !strings.HasPrefix(name, "//") && !strings.HasPrefix(name, "data:")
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
