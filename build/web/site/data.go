package site

import "html/template"

// These types are all that templates see. GMs' own templates rely on them, so a field may be
// added but never changed, and docs/site.md lists every one. A URL is relative to the site's
// root, so a template writes Root before it, except on an IssuePage, whose URLs are its own.

// templateData has a value of each type, so that its fields can be suggested when a template mistypes one.
var templateData = []any{
	IssuePage{}, FrontPage{}, ArchivePage{}, GamesPage{}, GamePage{}, ArticlePage{}, SearchPage{}, OrdersPage{}, OnwardPage{}, Way{},
	Page{}, Section{}, Issue{}, Link{}, Date{}, Year{}, Game{}, Opening{}, Seat{}, Turn{}, Figure{}, Chart{}, Row{},
}

// A Page is what every page knows.
type Page struct {
	Zine        string // its title
	Tagline     string
	Title       string // the page's; empty on the front page
	Description string
	Root        string // the way to the site's root: "" or "../../"
	Static      string // the way to style.css and assets/
	Canonical   string // the page's whole address, if the zine has one
	Feed        string // the URL of the feed, if there is one
	Menu        []Link
	Proof       bool
}

// A Link leads to a page or a section.
type Link struct {
	Title, URL string
	Current    bool // it leads to the page that it is on
}

// A Date is empty if it was not given.
type Date struct{ Text, ISO string }

// An IssuePage is an issue to read.
type IssuePage struct {
	Page
	Number, Subtitle, Price string
	Date                    Date
	PDF                     string
	Facsimile               bool    // the PDF is a scan, and the Sections are a transcription
	Logo                    *Figure // nil if there is none
	Colophon                template.HTML
	Sections                []Section
	Previous, Next          string // the URLs that lead to the issues on either side, if there are any
}

// A Section is an article, the openings or a game's report.
type Section struct {
	ID, Kind, Kicker string
	Name             string        // its line in the contents
	Title            template.HTML // empty if it has no heading
	Body             template.HTML
	History          string // the URL of its game's page
}

// A FrontPage shows what is new.
type FrontPage struct {
	Page
	Logo     *Figure // that of the latest issue, or nil
	Latest   *Issue  // nil before the first issue
	Deadline Date
	Openings []Opening
	Games    []Game  // those that are not over
	Earlier  []Issue // a few, newest first
	Calendar string  // the URL of the deadlines as a calendar, if there are any

	// These are as the latest issue gave them.
	Publisher      string
	Contact, Terms template.HTML
}

// An Issue is one as other pages list it.
type Issue struct {
	Number, Subtitle, Summary string
	Date                      Date
	URL, PDF, PDFSize         string
	Contents                  []Link
	Draft, Facsimile          bool
}

// An Opening is a game that wants players.
type Opening struct{ Title, Terms, URL string }

// An ArchivePage lists every issue, newest first.
type ArchivePage struct {
	Page
	Years []Year
}

// A Year is the issues dated in it.
type Year struct {
	Number int
	Issues []Issue
}

// A GamesPage lists every game.
type GamesPage struct {
	Page
	Current, Finished []Game
}

// A Game is one as it stood when it was last printed.
type Game struct {
	Name, Kind, Status, Banner, Headline string
	URL, Report                          string // its history, and its latest report
	Orders                               string // its order sheet, if it has one
	Deadline                             Date
	Map                                  *Figure // the latest, or a Bourse's chart of prices
}

// A GamePage is a game's whole history.
type GamePage struct {
	Page
	Game   Game
	Seats  []Seat
	Turns  []Turn // oldest first
	Maps   []Turn // those that have a map, after any from before the game's first issue
	Charts []Chart
	Result template.HTML // how it ended, if it has
	Caveat string        // why the charts are behind the game, if they are

	SavedGame string // the URL of game.json, if the game has one
}

// A Seat is a power, and everyone who has played it.
type Seat struct {
	Power, Player string
	Former        []string
	Winner        bool // alone or not
	Drew          bool // the win is a share in a draw
}

// A Turn is a game's report in one issue.
type Turn struct {
	ID, Title, Headline string
	Issue               string // its printed number
	Date                Date
	URL                 string
	Map                 *Figure
	Orders              template.HTML // with the units after them
	Caveat              string        // why the map is behind the game, if it is
	Earlier             bool          // it was played before the game's first issue, which Issue and URL then name
}

// A Figure is a map or chart in a file.
type Figure struct {
	URL, Caption  string
	Width, Height int
}

// A Chart is a figure, and the same numbers as a table.
type Chart struct {
	Figure
	Narrow Figure // the same, drawn for a phone
	Head   []string
	Rows   []Row
}

// A Row is one year or turn of a chart.
type Row struct {
	Name  string
	Cells []string
}

// An ArticlePage is a standing page: the houserules.
type ArticlePage struct {
	Page
	Body template.HTML
}

// An OnwardPage leads from an issue's page to what that could not know of when it was sealed.
type OnwardPage struct {
	Page
	Ways []Way
}

// A Way is where one link from an issue's page leads now.
type Way struct {
	ID, Text string
	URL      string // empty if there is nowhere to go, and Text then says why
}

// A SearchPage searches the issues.
type SearchPage struct {
	Page
	Issues []Issue // newest first
}
