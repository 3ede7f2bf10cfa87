package pdf

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/build/graphics/frame"
)

type link struct {
	frame.Link
	owner *element
	ref   ref
}

func (p *pageTags) addLink(area frame.Link) {
	if area.Tag == nil {
		area.Tag = &frame.Tag{Kind: frame.TagLink}
	}
	l := &link{Link: area, owner: p.element(area.Tag)}
	l.owner.kids = append(l.owner.kids, kid{link: l, page: p.number})
	p.links = append(p.links, l)
}

func (l *link) dict(book *frame.Book, page, key int) string {
	top := book.Pages[page].Size.H - l.At.Y
	area := appendLengths(nil, l.At.X, top-l.Size.H, l.At.X+l.Size.W, top)
	return fmt.Sprintf("<</Type/Annot/Subtype/Link/Rect[%s]/Border[0 0 0]/F 4/StructParent %d/Contents%s%s>>",
		area, key, textString(cmp.Or(l.Tag.Alt, l.URL)), l.action(book))
}

func (l *link) action(book *frame.Book) string {
	name, inside := strings.CutPrefix(l.URL, "#")
	if !inside {
		return "/A<</S/URI/URI" + literal(asciiURL(l.URL)) + ">>"
	}
	spot := book.Targets[name] // an unknown name leads to the top, as in a browser
	return fmt.Sprintf("/Dest[%s/XYZ 0 %snull]", pageRef(spot.Page), appendLengths(nil, book.Pages[spot.Page].Size.H-spot.Y))
}

// asciiURL escapes the bytes that a PDF does not allow in an address.
func asciiURL(url string) string {
	var out []byte
	for _, b := range []byte(url) {
		if b <= ' ' || b > '~' {
			out = fmt.Appendf(out, "%%%02X", b)
		} else {
			out = append(out, b)
		}
	}
	return string(out)
}
