// Package doc is the model of something to be read, with nothing of paper or screen in it.
// The PDF and the web page are both drawn from one Document.
//
// A Document is a list of sections, a section is a list of blocks, such as paragraphs and tables,
// and the words of a block are a Text: a list of spans, each in one style.
package doc

import (
	"jikai/build/graphics/frame"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

// A Document is one issue.
type Document struct {
	Masthead Masthead
	Colophon []Block // the small print under the masthead: publisher, terms, deadline and circulation
	Sections []Section
	Day      date.Day // for metadata; the masthead has the date as printed
	Author   string
	Words    *words.Book // for what an edition adds, such as the heading of the contents
	URL      string      // of the folder on the web, ending in "/"; empty if the zine has no address
	Proof    bool        // a draft: every page says so
	Sealed   bool        // it has been published, and so is set whatever its size
}

// A Masthead holds the words at the top of the first page, as they are printed.
type Masthead struct {
	Title    string
	Number   string
	Subtitle string
	Date     string
	Price    string
	Logo     *frame.Image // nil if there is none
	At       diag.Place   // for warnings about its characters
}

// A Section is an article, the list of games that are open to new players, or a game's report.
// Its title is a line in the table of contents.
type Section struct {
	ID     string // unique in the issue, and fit for a URL's fragment
	Kind   SectionKind
	Game   string // the id of the game that it reports, if any
	Kicker string // a small line above the title, with a game's number, variant, season
	Title  Text   // empty for an article that starts without a heading
	Blocks []Block
}

// A SectionKind lets a theme dress sections differently.
type SectionKind string

const (
	Article  SectionKind = "article"
	Openings SectionKind = "openings"
	Game     SectionKind = "game"
)

// A Block is one of the types below.
type Block interface{ block() }

// A Heading lies inside a section. Level 1 is the first below the section's title, and no level is skipped.
type Heading struct {
	Level int
	Text  Text
}

// A Paragraph is running text.
type Paragraph struct {
	Role Role
	Text Text
	// Orders marks an Entry as one power's orders. Those that follow one another are one season's.
	// On paper a map never comes between them, and is kept in sight of them.
	Orders bool
	// Details say more of parts of the Text, such as why an order failed. The web page lists them under it.
	// Paper is too dear for them, so the Text must make sense alone.
	Details []Text
}

// A Role is what a paragraph is for.
type Role string

const (
	Body     Role = ""
	Headline Role = "headline" // of a game report
	Entry    Role = "entry"    // one power's orders or one trader's trades: hanging, ragged, never hyphenated
	Press    Role = "press"    // a player's message for all to read, which starts with the place it claims to come from
	Small    Role = "small"    // keys, rulings and captions
	Deadline Role = "deadline" // the line that a player must not miss
)

// A List is bulleted, or numbered from Start.
type List struct {
	Numbered bool
	Start    int
	Tight    bool
	Items    [][]Block
}

// An Inset sets blocks apart from the text around them.
type Inset struct {
	Kind   InsetKind
	Blocks []Block
}

// An InsetKind says whose words an inset holds.
type InsetKind string

const (
	Quote  InsetKind = "quote"
	Letter InsetKind = "letter" // from a reader
	Notice InsetKind = "notice" // an erratum, a result
)

// Code is text whose lines and spaces are kept.
type Code struct {
	Text string
	At   diag.Place
}

// A Rule is a horizontal line between two parts of an article.
type Rule struct{}

// A PageBreak starts a new page, in an edition that has pages. It is never inside another block.
type PageBreak struct{}

// A Table has one Text for every column in its head and in each row.
type Table struct {
	Caption  Text
	Align    []Align
	Head     []Text
	Rows     [][]Text
	RowHeads bool // the first column names its row
}

// Align is the side of its column that a cell keeps to.
type Align int

const (
	Left Align = iota
	Center
	Right
)

// A Picture is a photograph or drawing from a file.
type Picture struct {
	Image   *frame.Image
	Alt     string
	Caption Text
	Link    string
	Width   Width
}

// A Width is how wide a picture is shown, if there is room. The zero Width leaves that to the edition.
type Width struct {
	Percent int // of its column; 0 if Length is given
	Length  frame.Length
}

// A Figure is a map or chart that we draw. It is shown at its frame's size, or smaller if it must be.
type Figure struct {
	Name    string // its file in the folder, less ".svg"
	Frame   *frame.Frame
	Narrow  *frame.Frame // the same, drawn for a phone; nil if Frame must serve
	Alt     string       // says in words all that the drawing shows
	Caption Text
	Chart   bool // lines on a blank ground, which may be reversed for a dark page
}

// A Guest is a contributor's own PDF, with nothing left in it but its pages. It is the only block of its section.
type Guest struct {
	Title string
	Name  string         // its file in the folder on the site
	Data  []byte         // that file
	Pages []*frame.Frame // each holds one frame.PDFPage, and then its links
}

func (Heading) block()   {}
func (Paragraph) block() {}
func (List) block()      {}
func (Inset) block()     {}
func (Code) block()      {}
func (Rule) block()      {}
func (PageBreak) block() {}
func (Table) block()     {}
func (Picture) block()   {}
func (Figure) block()    {}
func (Guest) block()     {}
