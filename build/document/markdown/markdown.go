// Package markdown turns what the GM and the players write into blocks of a document.
// It reads CommonMark with tables, strikethrough and footnotes, and holds to two rules:
// no text vanishes, and nothing that was typed becomes markup in an edition.
//
// A text is read in two steps. First goldmark parses it into a syntax tree, with some of its
// parsers wrapped so that they keep our limits and drop nothing (parser.go, limits.go). Then a
// converter walks that tree and makes blocks (blocks.go). Within a block it collects pieces of
// text (inline.go), gives them a printer's punctuation, and joins them into spans.
package markdown

import (
	"strings"
	"sync"

	"jikai/build/document/doc"
	"jikai/build/graphics/frame"
	"jikai/engine/base/diag"
)

// Limits on one text. Going past one is a fault.
const (
	MaxBytes   = 2 << 20
	MaxDepth   = 20 // lists, quotes and footnotes inside one another
	MaxColumns = 64
	MaxCells   = 500_000 // in all of its tables

	maxReferredBytes = doc.MaxSizeBytes // of link definitions, each time that they are used
)

// A Loader returns the picture that an article names. The name's escapes are resolved, but it
// is not checked and may point anywhere. A Loader that returns nil has said why.
type Loader func(name diag.Text) *frame.Image

// A Context is what a text needs to know of the issue that prints it.
type Context struct {
	Issue  int    // its number, by which a link to another issue is told from a link within it
	Load   Loader // nil if pictures are only to be named
	Sealed bool   // the text has been published, perhaps before there was a limit on its links

	linkFound func(IssueLink) // may be nil
}

// Article reads an article. If it starts with a heading, that is its title.
func Article(text diag.Text, in Context, log *diag.Log) (title doc.Text, blocks []doc.Block) {
	return convert(text, articleText, in, log)
}

// Notes reads the GM's remarks or a manual game's report. Lines end where they were ended,
// unless they were plainly wrapped. A picture that cannot be loaded is named.
func Notes(text diag.Text, in Context, log *diag.Log) []doc.Block {
	_, blocks := convert(text, notesText, in, log)
	return blocks
}

// Press reads a player's words as Notes does, except that an indented paragraph is still a
// paragraph. Headings and notices print as plain paragraphs, so that a player cannot pass for the GM.
func Press(text diag.Text, sealed bool, log *diag.Log) []doc.Block {
	_, blocks := convert(text, pressText, Context{Sealed: sealed}, log)
	return blocks
}

// Pictures lists the names that Article or Notes would give its Loader, each once.
func Pictures(text diag.Text) []diag.Text {
	if !strings.Contains(text.Value, "![") {
		return nil
	}
	var names []diag.Text
	seen := map[string]bool{}
	list := func(name diag.Text) *frame.Image {
		if !seen[name.Value] {
			seen[name.Value] = true
			names = append(names, name)
		}
		return &frame.Image{}
	}
	convert(text, articleText, Context{Load: list}, &diag.Log{})
	return names
}

// An IssueLink leads into an issue's folder.
type IssueLink struct {
	Issue   int
	Article string // its path in that folder; empty if the link is to something else
	At      diag.Place
}

// IssueLinks lists the links that an article has into issues' folders.
func IssueLinks(text diag.Text) (links []IssueLink) {
	if strings.Contains(text.Value, "../") || strings.Contains(text.Value, "issues/") {
		convert(text, articleText, Context{linkFound: func(link IssueLink) { links = append(links, link) }}, &diag.Log{})
	}
	return links
}

// A textKind says what a text is, which decides the markup that it may use.
type textKind int

const (
	articleText textKind = iota
	notesText            // by the GM, in a game's turn file
	pressText            // by a player, to be printed with the game
)

// A syntax tree may be hundreds of times the size of its text, so long texts are read one at a time.
var readingLongText sync.Mutex

const longText = 100 << 10

func convert(text diag.Text, kind textKind, in Context, log *diag.Log) (doc.Text, []doc.Block) {
	if len(text.Value) > MaxBytes {
		log.Errorf(text.At, "this text is longer than the limit of %d MB; divide it", MaxBytes>>20)
		return nil, nil
	}
	if strings.TrimSpace(text.Value) == "" {
		return nil, nil
	}
	if len(text.Value) > longText {
		readingLongText.Lock()
		defer readingLongText.Unlock()
	}
	c := converter{parsedText: parse(text, kind, in.Sealed, log), in: in}
	return c.document()
}
