package pdf

import (
	"fmt"
	"strconv"

	"jikai/build/graphics/frame"
)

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

// A treeWriter makes the objects of a structure. They are numbered in a row: the root, the elements, and the links.
type treeWriter struct {
	*structure
	root    ref
	scratch []child
}

func (w *treeWriter) elementRef(id elementID) ref { return w.root + 1 + ref(id) }

func (w *treeWriter) linkRef(n int32) ref { return w.root + 1 + ref(w.elements.len+n) }

// write adds the tree and the links to the file, and returns the tree's root.
func (s *structure) write(f *file, book *frame.Book) ref {
	w := &treeWriter{structure: s, root: f.add(object{})}
	f.addSeries(int(s.elements.len), func(out []byte, i int) []byte { return w.appendElement(out, elementID(i)) })
	w.addLinks(f, book)
	parents := f.add(object{dict: w.parentTree(), packed: true})
	var notes []byte
	for id := range s.elements.len {
		if tag := s.elements.at(id).tag; tag != nil && tag.Kind == frame.TagNote {
			at := w.elementRef(id)
			notes = at.appendTo(append(notes, noteName(at)...))
		}
	}
	f.objects[w.root].dict = fmt.Sprintf("<</Type/StructTreeRoot/K %s/ParentTree %s/ParentTreeNextKey %d/IDTree<</Names[%s]>>>>",
		w.elementRef(0), parents, w.linkKey(s.links.len), notes)
	return w.root
}

// addLinks adds each link's object, and lists it on its page.
func (w *treeWriter) addLinks(f *file, book *frame.Book) {
	onPage := make([][]ref, len(w.pages))
	for n := range w.links.len {
		l := w.links.at(n)
		onPage[l.page] = append(onPage[l.page], f.add(object{dict: l.dict(book, w.linkKey(n))}))
	}
	for n, links := range onPage {
		f.extend(pageRef(n), fmt.Sprintf("/StructParents %d/Tabs/S/Annots%v", n, links))
	}
}

// linkKey is a link's key in the parent tree, which has one for each page before them.
func (w *treeWriter) linkKey(n int32) int { return len(w.pages) + int(n) }

// parentTree leads from what is on a page back to the elements.
func (w *treeWriter) parentTree() string {
	out := []byte("<</Nums[")
	for n, page := range w.pages {
		out = fmt.Appendf(out, "%d[", n)
		for _, id := range page.contents {
			out = append(w.elementRef(id).appendTo(out), ' ')
		}
		out = append(out, ']')
	}
	for n := range w.links.len {
		out = fmt.Appendf(out, "%d %s ", w.linkKey(n), w.elementRef(w.links.at(n).owner))
	}
	return string(append(out, "]>>"...))
}

// noteName names a footnote. A PDF wants such names sorted, and the fixed width makes them so.
func noteName(at ref) string { return fmt.Sprintf("(note%08d)", int(at)) }

// appendElement writes an element's dictionary.
func (w *treeWriter) appendElement(out []byte, id elementID) []byte {
	e := w.elements.at(id)
	if e.tag == nil {
		out = w.root.appendTo(append(out, "<</S/Document/P "...))
	} else {
		out = append(append(out, "<</S/"...), tagNames[e.tag.Kind]...)
		out = w.elementRef(e.parent).appendTo(append(out, "/P "...))
		out = append(out, attributes(e.tag, w.elementRef(id))...)
	}
	// Content on the element's first page is named by its number alone, which is much shorter.
	firstPage := -1
	out = append(out, "/K["...)
	w.scratch = w.appendChildren(w.scratch[:0], id)
	for _, k := range w.scratch {
		page := int(k.page)
		switch {
		case k.kind == elementChild:
			out = w.elementRef(k.number).appendTo(out)
		case k.kind == linkChild:
			out = fmt.Appendf(out, "<</Type/OBJR/Pg %s/Obj %s>>", pageRef(page), w.linkRef(k.number))
		case firstPage < 0 || firstPage == page:
			firstPage = page
			out = strconv.AppendInt(out, int64(k.number), 10)
		default:
			out = fmt.Appendf(out, "<</Type/MCR/Pg %s/MCID %d>>", pageRef(page), k.number)
		}
		out = append(out, ' ')
	}
	out = append(out, ']')
	if firstPage >= 0 {
		out = pageRef(firstPage).appendTo(append(out, "/Pg "...))
	}
	return append(out, ">>"...)
}

func attributes(tag *frame.Tag, at ref) string {
	switch tag.Kind {
	case frame.TagColumnHead:
		return "/A<</O/Table/Scope/Column>>"
	case frame.TagRowHead:
		return "/A<</O/Table/Scope/Row>>"
	case frame.TagNote:
		return "/ID" + noteName(at)
	case frame.TagFigure:
		return "/Alt" + textString(tag.Alt) + "/A<</O/Layout/Placement/Block>>"
	}
	return ""
}
