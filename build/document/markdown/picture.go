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

// image adds a picture, or words in its place if it cannot be shown.
func (r *inlines) image(n *ast.Image, format doc.Span) {
	name := unescaped(n.Destination)
	caption := captionOf(n, format.At)
	if r.in.Load == nil {
		r.namePicture(n, name, caption, format)
		return
	}
	if !isFileName(name) {
		r.log.Warnf(format.At, "a picture must be a file in the zine's folder; this one is only named")
		r.namePicture(n, name, caption, format)
		return
	}
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}

	image := r.in.Load(diag.Text{Value: name, At: format.At, OneLine: true})
	if image == nil {
		r.namePicture(n, name, caption, format)
		return
	}

	description := r.description(n)
	alt := cmp.Or(joinPieces(description).String(), caption.String())
	if alt == "" {
		alt = printable(path.Base(name))
		r.log.Add(diag.Message{
			Severity: diag.Warning,
			At:       format.At,
			Mark:     "![]",
			Text:     "this picture has no description for readers who cannot see it",
			Hint:     "write one between the brackets",
		})
	}
	picture := doc.Picture{Image: image, Alt: alt, Caption: caption, Link: format.Link, Width: widthOf(n)}
	r.pieces = append(r.pieces, piece{picture: &picture})

	// A description is not printed, so any footnote that it marks is marked after the picture.
	for _, p := range description {
		if p.Note != nil {
			r.pieces = append(r.pieces, p)
		}
	}
}

// captionOf returns the quoted words that follow a picture's name.
func captionOf(n *ast.Image, at diag.Place) doc.Text {
	caption := []piece{{Span: doc.Span{Text: printable(unescaped(n.Title)), At: at}}}
	punctuate(caption)
	return joinPieces(caption)
}

// description returns the words between a picture's brackets. A picture among them is only named.
func (r *inlines) description(n *ast.Image) []piece {
	inner := inlines{converter: &converter{parsedText: r.parsedText}}
	inner.walk(n, doc.Span{})
	punctuate(inner.pieces)
	return inner.pieces
}

func isFileName(name string) bool {
	onTheWeb := strings.Contains(name, "://") || strings.HasPrefix(name, "//")
	return name != "" && !onTheWeb && !strings.HasPrefix(name, "data:")
}

// namePicture stands in for a picture that is not loaded, with a link to it if it is on the web.
func (r *inlines) namePicture(n *ast.Image, name string, caption doc.Text, format doc.Span) {
	if format.Link == "" && strings.Contains(name, "//") {
		format.Link = r.address(name, format.At)
	}
	r.addVerbatim(format, "[picture: ")
	if n.HasChildren() {
		r.walk(n, format)
	} else {
		r.addVerbatim(format, printable(name))
	}
	if len(caption) > 0 {
		r.addVerbatim(format, "; "+caption.String())
	}
	r.addVerbatim(format, "]")
}
