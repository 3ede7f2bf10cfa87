package compose

import (
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/seats"
)

// A Chronicler is a Report whose game has more for its own page than the issues print.
type Chronicler interface {
	// EarlierTurns gives the turns that were played before the game's first issue. Only that issue's report has any.
	EarlierTurns(w *words.Book, find FindBoard) ([]EarlierTurn, error)
	// FormerPlayers lists who held a seat in those days, if readers may know.
	FormerPlayers(seat seats.Power) []string
	// SavedGame writes the whole game for other programs, from all its reports, oldest first. This is the last.
	// It returns nil if the game's board cannot be found.
	SavedGame(id string, reports []Report, variant func(id string) *board.Variant) ([]byte, error)
}

// An EarlierTurn is a season's moves, with the retreats and adjustments that followed them.
type EarlierTurn struct {
	Name   string // fit for an address: "s1901m"
	Title  string
	Map    *doc.Figure // nil if the variant has none
	Report Report      // as an issue would have had it
}

// Digest gives what to read beside the turn's map. The issue is the one that published it.
func (t EarlierTurn) Digest(issue facts.Issue, w *words.Book, variant func(id string) *board.Variant) Digest {
	issue.Games = map[string]facts.Game{t.Name: t.Report}
	return DigestOf(&issue, t.Name, w, variant)
}
