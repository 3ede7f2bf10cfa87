package docx

import (
	"cmp"
	"strings"

	"jikai/build/document/doc"
)

// styles are a file's named styles, by id.
type styles map[string]*style

// A style is what one says, together with all that it is based on.
type style struct {
	role  role
	level int // of a heading, from 0 for a title

	numbering *node // which list its paragraphs are in
	look      look
}

// A role is what a paragraph is, or what stands in the place of one.
type role int

const (
	bodyRole role = iota
	headingRole
	subtitleRole
	quoteRole
	codeRole
	captionRole
	continuationRole // a further paragraph of a list's item
	contentsRole     // a line of a table of contents
	pictureRole
	blockRole // a table, a box, a rule or a page break
)

// roles knows the styles of Word, LibreOffice and pandoc, by their names in small letters with no spaces.
// Word keeps these names in English, whatever language it shows them in.
var roles = map[string]role{
	"title": headingRole, "subtitle": subtitleRole,
	"quote": quoteRole, "intensequote": quoteRole, "blocktext": quoteRole, "quotations": quoteRole, "blockquotation": quoteRole,
	"sourcecode": codeRole, "preformattedtext": codeRole, "htmlpreformatted": codeRole,
	"verbatimchar": codeRole, "sourcetext": codeRole, "htmlcode": codeRole, "teletype": codeRole,
	"caption": captionRole, "imagecaption": captionRole, "tablecaption": captionRole,
	"listcontinue": continuationRole, "listparagraph": continuationRole,
	"toc": contentsRole, "tocheading": contentsRole, "contents": contentsRole, "contentsheading": contentsRole,
}

func readStyles(root *node) styles {
	definitions := map[string]*node{}
	for _, n := range root.find("style") {
		definitions[n.attr("styleId")] = n
	}
	const longestDescent = 20 // which also ends a circle
	all := styles{}
	for id, n := range definitions {
		var descent []*node
		for ; n != nil && len(descent) < longestDescent; n = definitions[n.child("basedOn").value()] {
			descent = append(descent, n)
		}
		all[id] = new(style)
		for i := len(descent) - 1; i >= 0; i-- {
			all[id].apply(descent[i])
		}
	}
	return all
}

// apply lays one definition over what a style has from those that it is based on.
func (s *style) apply(definition *node) {
	s.applyOutline(definition.child("pPr"))
	s.applyName(definition.child("name").value())
	if numbering := definition.child("pPr", "numPr"); numbering != nil {
		s.numbering = numbering
	}
	s.look = s.look.with(lookOf(definition.child("rPr")))
}

func (s *style) applyName(name string) {
	name = strings.ToLower(strings.NewReplacer(" ", "", "_", "").Replace(name))
	family := strings.TrimRight(name, "123456789")
	if family == "heading" && len(name) == len(family)+1 {
		s.role = headingRole
		s.level = int(name[len(family)] - '0')
	} else if role, known := roles[family]; known {
		s.role = role
		s.level = 0
	}
}

// applyOutline makes a heading of whatever has a level in the document's outline.
func (s *style) applyOutline(properties *node) {
	const bodyText = 9
	outline := properties.child("outlineLvl")
	switch level := outline.number("val"); {
	case outline == nil:
	case 0 <= level && level < bodyText:
		s.role = headingRole
		s.level = level + 1
	case s.role == headingRole:
		s.role = bodyRole
	}
}

// get returns a style by its id. A file that does not define it may still mean a well-known one.
func (all styles) get(id string) style {
	if s := all[id]; s != nil {
		return *s
	}
	var s style
	s.applyName(id)
	return s
}

// A look is the formatting that a style or a run of text sets. What it does not mention comes from the one beneath.
type look struct {
	on, off  doc.Style
	position string // "superscript", "subscript" or "baseline"
	hidden   *node
}

var styleProperties = map[string]doc.Style{"b": doc.Bold, "i": doc.Italic, "u": doc.Underlined, "strike": doc.Struck, "dstrike": doc.Struck}

func lookOf(properties *node) (l look) {
	for _, p := range properties.contents() {
		if p.isOn() {
			l.on |= styleProperties[p.name]
		} else {
			l.off |= styleProperties[p.name]
		}
	}
	l.position = properties.child("vertAlign").value()
	l.hidden = properties.child("vanish")
	return l
}

// with returns l with another laid over it.
func (l look) with(over look) look {
	l.on = l.on&^over.off | over.on
	l.off = l.off&^over.on | over.off
	l.position = cmp.Or(over.position, l.position)
	l.hidden = cmp.Or(over.hidden, l.hidden)
	return l
}

// noteLooks records formatting that the writer chose by hand, and that an article cannot have.
func (r *reader) noteLooks(properties *node) {
	for _, p := range properties.contents() {
		switch value := strings.ToLower(p.value()); {
		case !p.isOn():
		case p.name == "color" && value != "auto" && value != "000000", p.name == "highlight":
			r.looks["colours"] = true
		case p.name == "sz":
			r.looks["type sizes"] = true
		case p.name == "rFonts" && p.attr("ascii") != "":
			r.looks["fonts"] = true
		case p.name == "smallCaps", p.name == "caps":
			r.looks["capitals"] = true
		}
	}
}

var alignments = map[string]doc.Align{"center": doc.Center, "right": doc.Right, "end": doc.Right}

func allBold(text doc.Text) bool {
	for _, span := range text {
		if span.Style&doc.Bold == 0 && strings.TrimSpace(span.Text) != "" {
			return false
		}
	}
	return true
}

// without removes a style from text, in place, and returns it.
func without(text doc.Text, style doc.Style) doc.Text {
	for i := range text {
		text[i].Style &^= style
	}
	return text
}
