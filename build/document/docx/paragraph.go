package docx

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/engine/base/lazy"
)

// An entry is a paragraph, or a block that stands among paragraphs.
type entry struct {
	role      role
	level     int   // of a heading
	item      *item // nil unless it is in a list
	text      doc.Text
	bookmarks []string
	block     doc.Block // for pictureRole and blockRole
}

// isEmpty is true of the blank paragraphs with which writers make space.
func (e entry) isEmpty() bool {
	hasNote := slices.ContainsFunc(e.text, func(span doc.Span) bool { return span.Note != nil })
	return e.block == nil && !hasNote && strings.TrimSpace(e.text.String()) == ""
}

// entries reads the paragraphs and tables in the body, a cell, a note or a box.
func (r *reader) entries(container *node) (all []entry) {
	for _, n := range container.find("p", "tbl", "bookmarkStart", "altChunk") {
		if r.Err() != nil {
			return nil
		}
		switch n.name {
		case "p":
			all = append(all, r.paragraph(n)...)
		case "tbl":
			all = append(all, r.table(n)...)
		case "bookmarkStart":
			r.bookmarks = append(r.bookmarks, n.attr("name"))
		case "altChunk":
			r.lose("another document that is embedded in it was left out; save the file again in Word to merge the two")
		}
	}
	return all
}

// A paragraphReader gathers one paragraph. What cannot stand inside a paragraph goes before it or after it.
type paragraphReader struct {
	*reader
	look          look // that its style gives it
	text          doc.Text
	hasWords      bool
	hidden        strings.Builder
	before, after []entry

	link   string
	fields []field // those that are open
}

// A field is text that Word works out from an instruction, such as a link or a page number. The file has both.
type field struct {
	instruction []byte
	outerLink   string
}

func (r *reader) paragraph(n *node) []entry {
	properties := n.child("pPr")
	s := r.styles.get(properties.child("pStyle").value())
	s.applyOutline(properties)
	if s.role == contentsRole {
		if isContentsLine(n.words()) {
			r.lose("its table of contents was left out, since the pages will differ")
			return nil
		}
		s.role = bodyRole
	}
	p := &paragraphReader{reader: r}
	switch s.role {
	case bodyRole, continuationRole: // the theme gives each of the others its look
		p.look = s.look
	case subtitleRole:
		p.look.on = doc.Italic
	}
	if properties.child("pageBreakBefore").isOn() {
		p.addBlock(blockRole, doc.PageBreak{})
	}
	p.children(n)
	if hidden := strings.TrimSpace(p.hidden.String()); hidden != "" {
		r.lose("hidden text was left out: %q", hidden)
	}

	e := entry{role: s.role, level: s.level, text: p.text, bookmarks: r.bookmarks}
	r.bookmarks = nil
	if !properties.child("rPr", "del").isOn() || p.hasWords { // an item that was deleted is not counted
		e.item = r.numbering.next(properties.child("numPr"), s.numbering)
	}
	r.finish(&e, properties)
	if !e.isEmpty() {
		return slices.Concat(p.before, []entry{e}, p.after)
	}
	blocks := append(p.before, p.after...)
	if len(blocks) > 0 {
		return blocks
	}
	if border := properties.child("pBdr", "bottom"); border.isOn() && border.value() != "nil" {
		return []entry{{role: blockRole, block: doc.Rule{}}}
	}
	return []entry{e}
}

// isContentsLine reports whether words could be a table of contents' heading, or one of its lines with a page number.
// A writer may have borrowed the style for something else.
func isContentsLine(words string) bool {
	const longestHeading = len("Table of Contents")
	return len(words) <= longestHeading || strings.TrimRight(words, "0123456789") != words
}

// finish settles what depends on a paragraph's place in a list or in the outline.
func (r *reader) finish(e *entry, properties *node) {
	if e.isEmpty() {
		e.item = nil
		return
	}
	hasLabel := e.item != nil && e.item.label != ""
	keepsLabel := hasLabel && (!e.item.numbered || e.role == headingRole)
	if keepsLabel && r.grow(len(e.item.label)) {
		e.text = append(doc.Plain(e.item.label+" "), e.text...)
	}
	isIndented := cmp.Or(properties.child("ind").number("start"), properties.child("ind").number("left")) > 0
	switch {
	case e.role == headingRole:
		e.item = nil
		if allBold(e.text) {
			without(e.text, doc.Bold)
		}
		for _, name := range e.bookmarks {
			r.anchors[name] = "#" + doc.Slug(e.text.String(), "heading")
		}
	case e.item == nil && properties.child("numPr") != nil && isIndented: // as LibreOffice writes it
		e.role = continuationRole
	}
}

func (p *paragraphReader) addBlock(role role, block doc.Block) {
	p.addEntries(entry{role: role, block: block})
}

func (p *paragraphReader) addEntries(entries ...entry) {
	if p.hasWords {
		p.after = append(p.after, entries...)
	} else {
		p.before = append(p.before, entries...)
	}
}

func (p *paragraphReader) add(words string, l look) {
	if l.hidden.isOn() {
		p.hidden.WriteString(words)
		return
	}
	if p.link != "" {
		l.on &^= doc.Underlined // the theme shows links in its own way
	}
	if words == "" || !p.grow(len(words)) {
		return
	}
	startsLink := len(p.text) == 0 || p.text[len(p.text)-1].Link != p.link
	if startsLink {
		p.grow(len(p.link))
	}
	p.text = append(p.text, doc.Span{Text: p.raised(words, l.position), Style: l.on, Link: p.link})
	p.hasWords = p.hasWords || strings.TrimSpace(words) != ""
}

func (p *paragraphReader) children(parent *node) {
	for _, n := range parent.contents() {
		p.element(n)
	}
}

// element reads one of the things that hold runs of text.
func (p *paragraphReader) element(n *node) {
	const trackedChanges = "its tracked changes were all accepted"
	switch n.name {
	case "r":
		p.run(n)
	case "hyperlink":
		p.linked(p.address(p.part.byID[n.attr("id")].Target, n.attr("anchor")), n)
	case "fldSimple":
		p.linked(p.fieldLink(n.attr("instr")), n)
	case "bookmarkStart":
		p.bookmarks = append(p.bookmarks, n.attr("name"))
	case "del", "moveFrom":
		p.lose(trackedChanges)
	case "ins", "moveTo":
		p.lose(trackedChanges)
		p.children(n)
	case "oMath":
		p.add(p.equation(n), p.look)
	case "pPr", "sdtPr": // properties, which hold no text
	default:
		p.children(n)
	}
}

func (p *paragraphReader) linked(link string, n *node) {
	outer := p.link
	p.link = cmp.Or(link, outer)
	p.children(n)
	p.link = outer
}

// address makes a link of a target outside the file, a bookmark, or both.
func (r *reader) address(target, bookmark string) string {
	if bookmark != "" {
		bookmark = "#" + bookmark
	}
	if target != "" && !strings.HasPrefix(target, "#") && !markdown.IsWebAddress(target) {
		r.lose("the link to %.200q is now only words, since it is not a web or mail address", target)
		return ""
	}
	return target + bookmark
}

// linkField matches the instruction of a link, with its target and its bookmark.
var linkField = lazy.Compile(`^\s*HYPERLINK\s+(?:"([^"]*)"|([^\s\\]\S*))?\s*(?:\\l\s+"([^"]*)")?`)

func (r *reader) fieldLink(instruction string) string {
	match := linkField.FindStringSubmatch(instruction)
	if match == nil {
		return ""
	}
	return r.address(match[1]+match[2], match[3])
}

// run reads text that has one look.
func (p *paragraphReader) run(n *node) {
	properties := n.child("rPr")
	s := p.styles.get(properties.child("rStyle").value())
	l := p.look.with(s.look).with(lookOf(properties))
	if s.role == codeRole {
		l.on |= doc.Mono
	}
	if p.link == "" && n.child("t") != nil {
		p.noteLooks(properties)
	}
	p.runContents(n, l)
}

func (p *paragraphReader) runContents(run *node, l look) {
	for _, n := range run.contents() {
		switch n.name {
		case "t":
			p.add(strings.ReplaceAll(string(n.text), "\n", " "), l)
		case "tab", "ptab":
			p.add("\t", l)
		case "br", "cr":
			if n.attr("type") == "page" {
				p.addBlock(blockRole, doc.PageBreak{})
			}
			p.add("\n", l)
		case "noBreakHyphen":
			p.add("\u2011", l)
		case "sym":
			p.add(p.symbol(n), l)
		case "footnoteReference", "endnoteReference":
			p.addNoteMark(noteID{kind: strings.TrimSuffix(n.name, "Reference"), id: n.attr("id")})
		case "drawing", "pict", "object":
			p.drawing(n)
		case "fldChar":
			p.fieldMark(n.attr("fldCharType"))
		case "instrText":
			if last := len(p.fields) - 1; last >= 0 {
				p.fields[last].instruction = append(p.fields[last].instruction, n.text...)
			}
		case "rPr":
		default:
			p.runContents(n, l)
		}
	}
}

// fieldMark follows the marks that begin a field, separate its instruction from its text, and end it.
func (p *paragraphReader) fieldMark(kind string) {
	last := len(p.fields) - 1
	switch {
	case kind == "begin":
		p.fields = append(p.fields, field{outerLink: p.link})
	case last < 0: // it began in another paragraph
	case kind == "separate":
		p.link = cmp.Or(p.fieldLink(string(p.fields[last].instruction)), p.link)
		p.fields[last].instruction = nil
	case kind == "end":
		p.link = p.fields[last].outerLink
		p.fields = p.fields[:last]
	}
}
