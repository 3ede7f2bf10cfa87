package markdown

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"jikai/build/document/doc"
	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
)

var safeSchemes = []string{"http", "https", "mailto", "tel", "ftp"}

// IsWebAddress reports whether an address is whole, and of a kind that is safe to link to.
func IsWebAddress(address string) bool {
	scheme, _, ok := strings.Cut(address, ":")
	return ok && slices.Contains(safeSchemes, strings.ToLower(scheme))
}

// address returns a destination as a link, or nothing if following it could do harm.
func (r *inlines) address(destination string, at diag.Place) string {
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
	}
	if issue, file, ok := inIssueFolder(u); ok {
		if r.in.linkFound != nil {
			found := IssueLink{Issue: issue, At: at}
			if isArticle(file) {
				found.Article, _ = url.PathUnescape(file) // it was escaped just now
			}
			r.in.linkFound(found)
		}
		return r.issueLink(issue, file, u)
	}
	if isArticle(u.Path) {
		return "#" + anchor(u)
	}
	return link
}

// issueFolder matches a path into an issue's folder, from another issue's or from anywhere else in the zine.
var issueFolder = lazy.Compile(`(?i)^(?:\.\.|(?:\.\./)*(?:content/)?issues)/([0-9]{1,6})(?:/(.*))?$`)

// inIssueFolder returns the issue into whose folder a relative address leads, and the file there, if it names one.
func inIssueFolder(u *url.URL) (issue int, file string, ok bool) {
	match := issueFolder.FindStringSubmatch(path.Clean(u.EscapedPath()))
	if match == nil {
		return 0, "", false
	}
	issue, _ = strconv.Atoi(match[1]) // the pattern allows only digits
	return issue, match[2], true
}

// issueLink leads to a file of an issue, from the folder of any issue on the site.
// There an article is no file, but a section of its issue's page.
func (r *inlines) issueLink(issue int, file string, u *url.URL) string {
	fragment := u.EscapedFragment()
	if isArticle(file) {
		fragment = anchor(u)
	}
	if fragment != "" {
		fragment = "#" + fragment
	}
	if file == "" || isArticle(file) {
		if issue == r.in.Issue && fragment != "" {
			return fragment
		}
		file = "index.html"
	}
	return "../" + strconv.Itoa(issue) + "/" + file + fragment
}

func isArticle(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// anchor returns the place on an issue's page that a link to an article means.
func anchor(u *url.URL) string { return cmp.Or(u.EscapedFragment(), SectionID(u.Path)) }

// SectionID returns the id that the article at a path has in its issue.
func SectionID(name string) string {
	return doc.Slug(strings.TrimSuffix(path.Base(name), path.Ext(name)), "article")
}

// link adds a link's words. An address that is not safe to follow is printed after them, so that it is not lost.
func (r *inlines) link(n *ast.Link, format doc.Span) {
	destination := unescaped(n.Destination)
	format.Link = r.address(destination, format.At)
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
	format.Link = r.address(destination, format.At)
	if format.Link == "" {
		words = "<" + words + ">"
	}
	r.addVerbatim(format, printable(words))
}
