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

// An element is a part of the document, such as a paragraph or a cell.
type element struct {
	tag      *frame.Tag // nil for the whole document
	parent   *element
	children []child
	ref      ref
}

// A child is an element, a link, or else a numbered stretch of a page's content.
type child struct {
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
	return &structure{
		elements:  []*element{root},
		elementOf: map[*frame.Tag]*element{nil: root},
		pages:     make([]pageTags, pages),
	}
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
		e.parent.children = append(e.parent.children, child{element: e})
		s.elementOf[tag] = e
		s.elements = append(s.elements, e)
	}
	return e
}

// addContent numbers a new stretch of content that belongs to tag.
func (p *pageTags) addContent(tag *frame.Tag) int {
	e := p.element(tag)
	n := len(p.contents)
	e.children = append(e.children, child{page: p.number, content: n})
	p.contents = append(p.contents, e)
	return n
}

// tagNames are PDF's names for the kinds of element.
var tagNames = [...]string{
	frame.TagSection:      "Sect",
	frame.TagParagraph:    "P",
	frame.TagQuote:        "BlockQuote",
	frame.TagDivision:     "Div",
	frame.TagCode:         "Code",
	frame.TagList:         "L",
	frame.TagListItem:     "LI",
	frame.TagLabel:        "Lbl",
	frame.TagListBody:     "LBody",
	frame.TagTable:        "Table",
	frame.TagRow:          "TR",
	frame.TagColumnHead:   "TH",
	frame.TagRowHead:      "TH",
	frame.TagCell:         "TD",
	frame.TagCaption:      "Caption",
	frame.TagFigure:       "Figure",
	frame.TagLink:         "Link",
	frame.TagNote:         "Note",
	frame.TagContents:     "TOC",
	frame.TagContentsLine: "TOCI",
	frame.TagHeading:      "H1", "H2", "H3", "H4", "H5", "H6",
}

// write adds the tree and the links to the file, and returns the tree's root.
func (s *structure) write(f *file, book *frame.Book) ref {
	root := f.add(object{})
	for _, e := range s.elements {
		e.ref = f.add(object{packed: true})
	}
	parents, keys := s.writeParents(f, book)
	var notes strings.Builder
	for _, e := range s.elements {
		f.objects[e.ref].dict = e.dict(root)
		if e.tag != nil && e.tag.Kind == frame.TagNote {
			notes.WriteString(e.id() + e.ref.String())
		}
	}
	f.objects[root].dict = fmt.Sprintf("<</Type/StructTreeRoot/K %s/ParentTree %s/ParentTreeNextKey %d/IDTree<</Names[%s]>>>>",
		s.elements[0].ref, parents, keys, notes.String())
	return root
}

// writeParents adds the links and the parent tree, which leads from what is on a page back to the elements.
// The tree has a key for each page, and then one for each link. It returns the tree and the number of keys.
func (s *structure) writeParents(f *file, book *frame.Book) (tree ref, keys int) {
	var ofPages, ofLinks strings.Builder
	keys = len(s.pages)
	for n, page := range s.pages {
		fmt.Fprintf(&ofPages, "%d[", n)
		for _, e := range page.contents {
			ofPages.WriteString(e.ref.String() + " ")
		}
		ofPages.WriteString("]")
		var annotations []ref
		for _, l := range page.links {
			l.ref = f.add(object{dict: l.dict(book, n, keys)})
			fmt.Fprintf(&ofLinks, "%d %s ", keys, l.owner.ref)
			annotations = append(annotations, l.ref)
			keys++
		}
		f.extend(pageRef(n), fmt.Sprintf("/StructParents %d/Tabs/S/Annots%v", n, annotations))
	}
	tree = f.add(object{dict: "<</Nums[" + ofPages.String() + ofLinks.String() + "]>>", packed: true})
	return tree, keys
}

// id names a footnote. A PDF wants such names sorted, and the fixed width makes them so.
func (e *element) id() string { return fmt.Sprintf("(note%08d)", int(e.ref)) }

func (e *element) dict(root ref) string {
	out := make([]byte, 0, 128)
	if e.tag == nil {
		out = append(out, "<</S/Document/P "+root.String()...)
	} else {
		out = append(out, "<</S/"+tagNames[e.tag.Kind]+"/P "+e.parent.ref.String()+e.attributes()...)
	}
	// Content on the element's first page is named by its number alone, which is much shorter.
	page := -1
	out = append(out, "/K["...)
	for _, k := range e.children {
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
