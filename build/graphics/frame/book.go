package frame

import "jikai/engine/base/date"

// A Book is a run of pages, with what a reader needs to find their way in it.
type Book struct {
	Title, Author string
	Language      string // a tag such as "en-GB"; empty for English
	Day           date.Day
	Pages         []*Frame
	Bookmarks     []Bookmark
	Targets       map[string]Spot // where links within the book lead, by name
	// Tagged says that the pages carry Tags, and that no page occurs twice.
	// A book made for the printer alone leaves it unset, and its Tags and Links are ignored.
	Tagged bool
	// ActualSize asks the viewer not to scale when it prints, as labels need.
	ActualSize bool
}

// A Spot is where a link or a bookmark leads: a page, counted from 0, and how far down it.
type Spot struct {
	Page int
	Y    Length
}

// A Bookmark is a line in the viewer's outline. Level 0 is the top.
type Bookmark struct {
	Title string
	Level int
	Spot
}

// A Tag says what some items are, for a reader who cannot see the page.
// Items that share a Tag are one element, and elements are read in the order first drawn.
type Tag struct {
	Kind TagKind
	// Element is where the writer of a PDF notes its number for the tag, which is far quicker than a map of millions.
	// So a tagged Book may be written by only one goroutine at a time.
	Element int32
	Parent  *Tag   // nil at the top
	Alt     string // what a figure shows, or where a link leads
}

// Child returns a new element inside t, which may be nil.
func (t *Tag) Child(kind TagKind) *Tag { return &Tag{Kind: kind, Parent: t} }

// A TagKind is a part of a document.
type TagKind uint8

const (
	TagSection TagKind = iota
	TagParagraph
	TagQuote
	TagDivision
	TagCode
	TagList
	TagListItem
	TagLabel
	TagListBody
	TagTable
	TagRow
	TagColumnHead
	TagRowHead
	TagCell
	TagCaption
	TagFigure
	TagLink
	TagNote
	TagContents
	TagContentsLine
	TagHeading // of level 1; TagHeading+1 is of level 2, and so on to MaxHeadingLevel
)

// MaxHeadingLevel is the deepest heading that a Tag can name.
const MaxHeadingLevel = 6
