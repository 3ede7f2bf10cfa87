package compose

import (
	"jikai/build/document/doc"
	"jikai/build/maps/draw"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/seats"
)

// A Chronicler is a Report whose game has more for its own page than the issues print.
type Chronicler interface {
	// EarlierTurns gives the turns that were played before the game's first issue. Only that report has any.
	EarlierTurns(w *words.Book, boards *Boards) ([]EarlierTurn, error)
	// FormerPlayers lists who held a seat in those days, if readers may know.
	FormerPlayers(seat seats.Power) []string
	// SavedGame writes the whole game for other programs, from all its reports, oldest first. This is the last.
	SavedGame(id string, reports []Report, boards *Boards) ([]byte, error)
}

// An EarlierTurn is a season's moves, with the retreats and adjustments that followed them.
type EarlierTurn struct {
	Name   string // fit for an address: "s1901m"
	Title  string
	Map    *doc.Figure // nil if the variant has none
	Phases []EarlierPhase
}

// An EarlierPhase is one phase's orders, in words.
type EarlierPhase struct {
	Title  string
	Orders []PowerOrders
	Remark string // on where the game departed from the rules
}

// PowerOrders are all that one power ordered in a phase.
type PowerOrders struct{ Power, Orders string }

// Variant finds a variant.
func (b *Boards) Variant(id string) (*board.Variant, error) { return b.catalog.Variant(id) }

// Atlas draws a variant's maps. The faults of its outlines are for the issues that print it to report.
func (b *Boards) Atlas(v *board.Variant) *draw.Atlas { return b.drawn(v).atlas }
