package pdf

import (
	"slices"

	"jikai/build/graphics/frame"
)

// A structure is the tree of elements that a screen reader follows, built as the pages are drawn.
// A long list or table has millions of them, so they lie in two flat lists and name one another by index.
type structure struct {
	elements pile[element] // the first is the whole document
	children pile[child]   // of all the elements; the first stands for none
	links    pile[link]
	pages    []pageTags
}

// An elementID is an index into a structure's elements.
type elementID = int32

// An element is a part of the document, such as a paragraph or a cell.
type element struct {
	tag       *frame.Tag // nil for the whole document
	parent    elementID
	lastChild int32
}

// A child is something that an element holds.
type child struct {
	kind     childKind
	number   int32 // of the element or link, or of the stretch of content on its page
	page     int32
	previous int32 // the child before it in the same element
}

type childKind uint8

const (
	elementChild childKind = iota
	linkChild
	contentChild
)

// pageTags is what the structure has on one page.
type pageTags struct {
	*structure
	number   int
	contents []elementID // by marked-content number
}

func newStructure(pages int) *structure {
	s := &structure{pages: make([]pageTags, pages)}
	s.elements.add(element{})
	s.children.add(child{})
	return s
}

func (s *structure) page(n int) *pageTags {
	s.pages[n] = pageTags{structure: s, number: n}
	return &s.pages[n]
}

// element returns a tag's element, which joins the tree when it is first asked for.
func (s *structure) element(tag *frame.Tag) elementID {
	if tag == nil {
		return 0
	}
	// The tag's note may have been left by the writing of another PDF.
	known := tag.Element < s.elements.len && s.elements.at(tag.Element).tag == tag
	if !known {
		parent := s.element(tag.Parent)
		tag.Element = s.elements.add(element{tag: tag, parent: parent})
		s.addChild(parent, child{kind: elementChild, number: tag.Element})
	}
	return tag.Element
}

func (s *structure) addChild(to elementID, c child) {
	parent := s.elements.at(to)
	c.previous = parent.lastChild
	parent.lastChild = s.children.add(c)
}

// appendChildren appends an element's children, in order, to an empty list.
func (s *structure) appendChildren(list []child, of elementID) []child {
	for i := s.elements.at(of).lastChild; i > 0; i = s.children.at(i).previous {
		list = append(list, *s.children.at(i))
	}
	slices.Reverse(list)
	return list
}

// addContent numbers a new stretch of content that belongs to tag.
func (p *pageTags) addContent(tag *frame.Tag) int {
	id := p.element(tag)
	n := len(p.contents)
	p.addChild(id, child{kind: contentChild, number: int32(n), page: int32(p.number)})
	p.contents = append(p.contents, id)
	return n
}
