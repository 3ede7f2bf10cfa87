// Package docx reads a Word file as an article.
//
// Such a file is a zip archive of XML parts (archive.go, xml.go). The main part is a flat run of paragraphs and
// tables. What a paragraph is, be it a heading, a quotation or an item of a list, is told by its style (styles.go) and
// its numbering (numbering.go), which are in other parts. So each paragraph is read by itself (paragraph.go), and
// then neighbours are put together as lists, quotations and captioned pictures (flow.go).
//
// An element that is not known is searched for words, so that none is lost to a newer Word. Whatever is left
// out or simplified is named in the article's Losses.
package docx

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"jikai/build/document/doc"
	"jikai/build/document/markdown"
	"jikai/build/graphics/frame"
)

// Limits on one file. What it holds must also be within the limits of an article.
const (
	MaxBytes         = 100 << 20
	MaxUnpackedBytes = 200 << 20 // of the parts that are read
	MaxPartBytes     = 64 << 20
	MaxElements      = 500_000
	MaxDepth         = 200 // of elements inside one another
)

// An Article is what a file holds.
type Article struct {
	Title  doc.Text
	Blocks []doc.Block
	// Pictures are those that the blocks show, each with a Name and the Data of its own file.
	Pictures []*frame.Image
	Losses   []string // what could not be carried over, in words for the editor
}

// A reader reads one file.
type reader struct {
	*archive
	stem    string
	article Article

	part      *part // the one being read, by which links and pictures are found
	styles    styles
	numbering *numbering
	notes     map[noteID]*note
	inNote    bool
	pictures  map[string]*frame.Image // by part; nil for one that cannot be used
	anchors   map[string]string       // the link that leads to each heading's bookmark
	bookmarks []string                // those met since the last paragraph ended
	looks     map[string]bool         // the kinds of formatting that were met, and that an article cannot have
	lost      map[string]bool

	size int // roughly, the bytes of markdown so far
}

// Read reads a file. Its pictures are named from a stem, which is the article's own name.
// An error is worded to follow the file's name.
func Read(data []byte, stem string) (*Article, error) {
	a, err := openArchive(data)
	if err != nil {
		return nil, err
	}
	r := &reader{
		archive:  a,
		stem:     stem,
		part:     a.open(a.MainPart("word/document.xml")),
		notes:    map[noteID]*note{},
		pictures: map[string]*frame.Image{},
		anchors:  map[string]string{},
		looks:    map[string]bool{},
		lost:     map[string]bool{},
	}
	body := r.part.root.child("body")
	if body == nil {
		a.Fail(errNotWord)
		return nil, a.Err()
	}
	r.styles = readStyles(r.related("styles").root)
	r.numbering = readNumbering(r.related("numbering").root)
	r.findNotes()

	entries := r.takeTitle(r.entries(body))
	r.article.Blocks = trimPageBreaks(assemble(entries))
	r.resolveAnchors()
	r.nameWhatIsNotText()
	if a.Err() != nil {
		return nil, a.Err()
	}
	return &r.article, nil
}

// related returns the first part of a kind that the present one refers to, or an empty part.
func (r *reader) related(kind string) *part {
	for _, link := range r.part.links {
		if link.Kind == kind {
			return r.open(link.Target)
		}
	}
	return new(part)
}

// grow counts bytes that the article will take, and reports whether there is room for them.
// A small file can use one long link or label many times over.
func (r *reader) grow(bytes int) bool {
	r.size += bytes
	if r.size > markdown.MaxBytes {
		r.Fail(fmt.Errorf("its text is longer than the limit of %d MB for an article; divide it", markdown.MaxBytes>>20))
	}
	return r.Err() == nil
}

// mostLosses is as many as anyone would read.
const mostLosses = 200

// lose records something that could not be carried over, once.
func (r *reader) lose(format string, args ...any) {
	loss := fmt.Sprintf(format, args...)
	if len(r.lost) >= mostLosses {
		loss = "more was left out than can be listed here"
	}
	if !r.lost[loss] {
		r.lost[loss] = true
		r.article.Losses = append(r.article.Losses, loss)
	}
}

// takeTitle removes the title from the first entries: a heading, or a short line in bold. Only pictures may come before it.
func (r *reader) takeTitle(entries []entry) []entry {
	const longestBoldTitle = 100
	i := slices.IndexFunc(entries, func(e entry) bool { return !e.isEmpty() && e.role != pictureRole && !isPageBreak(e.block) })
	if i < 0 {
		return entries
	}
	first := entries[i]
	isPlainParagraph := first.role == bodyRole && first.item == nil
	isBoldLine := isPlainParagraph && allBold(first.text) && len(first.text.String()) <= longestBoldTitle
	if first.role != headingRole && !isBoldLine {
		return entries
	}
	r.article.Title = without(first.text, doc.Bold)
	for _, name := range first.bookmarks {
		r.anchors[name] = "#" + doc.Slug(r.stem, "article")
	}
	return slices.Delete(entries, i, i+1)
}

func trimPageBreaks(blocks []doc.Block) []doc.Block {
	for len(blocks) > 0 && isPageBreak(blocks[0]) {
		blocks = blocks[1:]
	}
	for len(blocks) > 0 && isPageBreak(blocks[len(blocks)-1]) {
		blocks = blocks[:len(blocks)-1]
	}
	return blocks
}

func isPageBreak(block doc.Block) bool {
	_, is := block.(doc.PageBreak)
	return is
}

// resolveAnchors points each link to a bookmark at that bookmark's heading, now that all are known.
func (r *reader) resolveAnchors() {
	all := append([]doc.Block{doc.Paragraph{Text: r.article.Title}}, r.article.Blocks...)
	doc.EachText(all, func(text doc.Text) {
		for i, span := range text {
			bookmark, isInternal := strings.CutPrefix(span.Link, "#")
			if !isInternal {
				continue
			}
			text[i].Link = r.anchors[bookmark]
			if text[i].Link == "" {
				r.lose("a link to a place in the document that is not a heading is now only words")
			}
		}
	})
}

// nameWhatIsNotText quotes the words that lie around the text, and lists the formatting that was dropped.
func (r *reader) nameWhatIsNotText() {
	for _, link := range r.part.links {
		if link.Kind != "header" && link.Kind != "footer" {
			continue
		}
		if words := r.openOnce(link.Target).words(); strings.ContainsFunc(words, unicode.IsLetter) {
			r.lose("the page %s was left out: %q", link.Kind, words)
		}
	}
	for _, comment := range r.related("comments").root.find("comment") {
		r.lose("a comment by %q was left out: %q", comment.attr("author"), comment.words())
	}
	if len(r.looks) > 0 {
		r.lose("the zine's theme takes the place of its %s", strings.Join(slices.Sorted(maps.Keys(r.looks)), ", "))
	}
}
