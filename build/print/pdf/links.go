package pdf

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/build/graphics/frame"
)

// A link is a live area of a page. PDF calls it an annotation.
type link struct {
	frame.Link
	owner elementID
	page  int32
}

func (p *pageTags) addLink(area frame.Link) {
	if area.Tag == nil {
		area.Tag = &frame.Tag{Kind: frame.TagLink}
	}
	l := link{Link: area, owner: p.element(area.Tag), page: int32(p.number)}
	p.addChild(l.owner, child{kind: linkChild, number: p.links.add(l), page: l.page})
}

// dict describes the link. key is its entry in the parent tree, which leads back to its owner.
func (l *link) dict(book *frame.Book, key int) string {
	top := book.Pages[l.page].Size.H - l.At.Y
	area := appendLengths(nil, l.At.X, top-l.Size.H, l.At.X+l.Size.W, top)
	return fmt.Sprintf("<</Type/Annot/Subtype/Link/Rect[%s]/Border[0 0 0]/F 4/StructParent %d/Contents%s%s>>",
		area, key, textString(cmp.Or(l.Tag.Alt, l.URL)), l.action(book))
}

// action says where the link leads: to an address, or to a spot in the book.
func (l *link) action(book *frame.Book) string {
	name, inside := strings.CutPrefix(l.URL, "#")
	if !inside {
		return "/A<</S/URI/URI" + literal(asciiURL(l.URL)) + ">>"
	}
	spot := book.Targets[name] // an unknown name leads to the top, as in a browser
	y := book.Pages[spot.Page].Size.H - spot.Y
	return fmt.Sprintf("/Dest[%s/XYZ 0 %snull]", pageRef(spot.Page), appendLengths(nil, y))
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
