package pdf

import (
	"fmt"
	"strconv"
	"strings"

	"jikai/build/graphics/frame"
)

// A structure is the tree of elements that a screen reader follows, built as the pages are drawn.
type structure struct {
	elements  []*element // the first is the whole document
	elementOf map[*frame.Tag]*element
	pages     []pageTags
}

type element struct {
	tag    *frame.Tag
	parent *element
	kids   []kid
	ref    ref
}

// A kid is an element, a link, or else a numbered stretch of a page's content.
type kid struct {
	element       *element
	link          *link
	page, content int
}

// pageTags is what the structure has on one page.
type pageTags struct {
	*structure
	number   int
	contents []*element // by marked-content number
	links    []*link
}

func newStructure(pages int) *structure {
	root := &element{}
	return &structure{elements: []*element{root}, elementOf: map[*frame.Tag]*element{nil: root}, pages: make([]pageTags, pages)}
}

func (s *structure) page(n int) *pageTags {
	s.pages[n] = pageTags{structure: s, number: n}
	return &s.pages[n]
}

// element returns a tag's element, which joins the tree when it is first asked for.
func (s *structure) element(tag *frame.Tag) *element {
	e := s.elementOf[tag]
	if e == nil {
		e = &element{tag: tag, parent: s.element(tag.Parent)}
		e.parent.kids = append(e.parent.kids, kid{element: e})
		s.elementOf[tag] = e
		s.elements = append(s.elements, e)
	}
	return e
}

// addContent numbers a new stretch of content that belongs to tag.
func (p *pageTags) addContent(tag *frame.Tag) int {
	e, n := p.element(tag), len(p.contents)
	e.kids = append(e.kids, kid{page: p.number, content: n})
	p.contents = append(p.contents, e)
	return n
}

var tagNames = [...]string{
	frame.TagSection: "Sect", frame.TagParagraph: "P", frame.TagQuote: "BlockQuote", frame.TagDivision: "Div",
	frame.TagCode: "Code", frame.TagList: "L", frame.TagListItem: "LI", frame.TagLabel: "Lbl", frame.TagListBody: "LBody",
	frame.TagTable: "Table", frame.TagRow: "TR", frame.TagColumnHead: "TH", frame.TagRowHead: "TH", frame.TagCell: "TD",
	frame.TagCaption: "Caption", frame.TagFigure: "Figure", frame.TagLink: "Link", frame.TagNote: "Note",
	frame.TagContents: "TOC", frame.TagContentsLine: "TOCI",
	frame.TagHeading: "H1", "H2", "H3", "H4", "H5", "H6",
}

// write adds the tree and the links to the file, and returns the tree's root.
func (s *structure) write(f *file, book *frame.Book) ref {
	root := f.add(object{})
	for _, e := range s.elements {
		e.ref = f.add(object{packed: true})
	}
	// The parent tree leads from the page back to the elements: a key for each page, then one for each link.
	var parents, linkParents, notes strings.Builder
	key := len(s.pages)
	for n, page := range s.pages {
		fmt.Fprintf(&parents, "%d[", n)
		for _, e := range page.contents {
			parents.WriteString(e.ref.String() + " ")
		}
		parents.WriteString("]")
		var annotations []ref
		for _, l := range page.links {
			l.ref = f.add(object{dict: l.dict(book, n, key)})
			fmt.Fprintf(&linkParents, "%d %s ", key, l.owner.ref)
			annotations = append(annotations, l.ref)
			key++
		}
		f.extend(pageRef(n), fmt.Sprintf("/StructParents %d/Tabs/S/Annots%v", n, annotations))
	}
	for _, e := range s.elements {
		f.objects[e.ref].dict = e.dict(root)
		if e.tag != nil && e.tag.Kind == frame.TagNote {
			notes.WriteString(e.id() + e.ref.String())
		}
	}
	tree := f.add(object{dict: "<</Nums[" + parents.String() + linkParents.String() + "]>>", packed: true})
	f.objects[root].dict = fmt.Sprintf("<</Type/StructTreeRoot/K %s/ParentTree %s/ParentTreeNextKey %d/IDTree<</Names[%s]>>>>",
		s.elements[0].ref, tree, key, notes.String())
	return root
}

// id has a fixed width, so that names in the order of their objects are sorted.
func (e *element) id() string { return fmt.Sprintf("(note%08d)", int(e.ref)) }

func (e *element) dict(root ref) string {
	out := make([]byte, 0, 128)
	if e.tag == nil {
		out = append(out, "<</S/Document/P "+root.String()...)
	} else {
		out = append(out, "<</S/"+tagNames[e.tag.Kind]+"/P "+e.parent.ref.String()+e.attributes()...)
	}
	page := -1
	out = append(out, "/K["...)
	for _, k := range e.kids {
		switch {
		case k.element != nil:
			out = append(out, k.element.ref.String()...)
		case k.link != nil:
			out = fmt.Appendf(out, "<</Type/OBJR/Pg %s/Obj %s>>", pageRef(k.page), k.link.ref)
		case page < 0 || page == k.page:
			page = k.page
			out = strconv.AppendInt(out, int64(k.content), 10)
		default:
			out = fmt.Appendf(out, "<</Type/MCR/Pg %s/MCID %d>>", pageRef(k.page), k.content)
		}
		out = append(out, ' ')
	}
	out = append(out, ']')
	if page >= 0 {
		out = append(out, "/Pg "+pageRef(page).String()...)
	}
	return string(append(out, ">>"...))
}

func (e *element) attributes() string {
	switch e.tag.Kind {
	case frame.TagColumnHead:
		return "/A<</O/Table/Scope/Column>>"
	case frame.TagRowHead:
		return "/A<</O/Table/Scope/Row>>"
	case frame.TagNote:
		return "/ID" + e.id()
	case frame.TagFigure:
		return "/Alt" + textString(e.tag.Alt) + "/A<</O/Layout/Placement/Block>>"
	}
	return ""
}
