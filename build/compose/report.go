package compose

import (
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/graphics/chart"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/seats"
)

// A Report is a game's facts, which know how to print themselves. Every kind of game has one.
type Report interface {
	facts.Game
	// Compose writes the game's section of an issue. The caller gives the section its id and title.
	Compose(c *Composer, id string) doc.Section
	// Overview describes the report for the game's own page on the site.
	Overview(w *words.Book) Overview
	// Digest gives the parts of the report that the game's own page repeats. Variant finds a board, and may return nil.
	Digest(c *Composer, variant func(id string) *board.Variant) Digest
	// Charts draws the game's history so far. Variant finds a board, and may return nil.
	Charts(w *words.Book, variant func(id string) *board.Variant) []HistoryChart
}

// An Overview is what a game's page says of one of its reports.
type Overview struct {
	// Stage names a report of a game in play that has no season, as in "Market open". It may be empty.
	Stage   string
	HasMaps bool           // the game is followed by its maps, and not by its charts
	Seating *seats.Seating // nil for a game with no seats
}

// A HistoryChart is a chart on a game's page.
type HistoryChart struct {
	chart.Chart
	Name string // of its file, less the extension
	Step string // what lies along the bottom, such as "Year"
}

// ReportOf returns one of an issue's games. Facts hold them by a smaller interface, since that package
// knows nothing of printing, but every kind of game makes Reports.
func ReportOf(issue *facts.Issue, id string) Report { return issue.Games[id].(Report) }
