package site

import (
	"cmp"
	"html/template"
	"net/url"
	"path"
	"strings"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

// deadLinks returns the page's links that lead nowhere: to an anchor that it lacks, or to a file
// that is not published beside it. Links out of the folder cannot be judged here.
func (w *htmlWriter) deadLinks(otherFiles ...string) (dead []doc.Span) {
	for _, name := range otherFiles {
		w.hasFile[name] = true
	}
	for _, span := range w.links {
		if w.isDead(span.Link) {
			dead = append(dead, span)
		}
	}
	return dead
}

func (w *htmlWriter) isDead(link string) bool {
	u, err := url.Parse(link)
	if err != nil {
		return false
	}
	leavesFolder := u.Scheme != "" || path.IsAbs(u.Path) || strings.HasPrefix(u.Path, "..")
	switch {
	case leavesFolder:
		return false
	case u.Path != "":
		return !w.hasFile[path.Clean(u.Path)]
	}
	return u.Fragment != "" && w.ids[u.Fragment] == 0
}

// address returns a link as this page must write it. A link that leaves its folder is written
// for an issue's page, and the standing pages at the site's root need it changed.
func (w *htmlWriter) address(link string) string {
	if !w.atRoot {
		return link
	}
	if rest, ok := strings.CutPrefix(link, "../../"); ok {
		return cmp.Or(rest, indexFile)
	}
	if rest, ok := strings.CutPrefix(link, "../"); ok {
		return "issues/" + rest
	}
	return link
}

func warnOfDeadLinks(dead []doc.Span, log *diag.Log) {
	for _, span := range dead {
		log.Warnf(span.At, "the link %q leads to nothing in this issue, so only its words are printed", span.Link)
	}
}

// linkTag matches only our own tags, since no text holds a bare "<".
var linkTag = lazy.Compile(`<a href="[^"]*">`)

// unlink leaves the words of dead links, and takes away their addresses.
func unlink(dead []doc.Span, pieces ...*template.HTML) {
	if len(dead) == 0 {
		return
	}
	tags := map[string]bool{}
	for _, span := range dead {
		tags[openLink(span.Link)] = true
	}
	for _, html := range pieces {
		*html = template.HTML(linkTag.ReplaceAllStringFunc(string(*html), func(tag string) string {
			if tags[tag] {
				return "<a>"
			}
			return tag
		}))
	}
}

func openLink(address string) string { return `<a href="` + escape(address) + `">` }
