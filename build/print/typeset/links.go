package typeset

import (
	"net/url"
	"strings"

	"jikai/build/document/doc"
)

// address returns a link as a PDF can follow it, or nothing if it cannot. A PDF is passed from hand
// to hand, so a link that is relative to the folder needs that folder's address on the web.
func (s *typesetter) address(link string) string {
	if link == "" || strings.HasPrefix(link, "#") {
		return link
	}
	relative, err := url.Parse(link)
	if err != nil || relative.IsAbs() {
		return link
	}
	folder, err := url.Parse(s.document.URL)
	if err != nil || !folder.IsAbs() {
		return ""
	}
	return folder.ResolveReference(relative).String()
}

// nameHeading lets links lead to a heading by the name that it has on the site, unless a section has that name.
func (s *typesetter) nameHeading(first *box, h doc.Heading) {
	name := doc.Slug(h.Text.String(), "heading")
	for _, section := range s.document.Sections {
		if section.ID == name {
			return
		}
	}
	first.target = name
}
