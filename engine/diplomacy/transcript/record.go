// Package transcript reads what another program or zine recorded of a game, and plays it again.
//
// ReadText and ReadSaved each make a Record: the phases, with each order's words, how it was marked, and
// any position that was shown. Neither reads an order's meaning. Replay has package interpret do that,
// has the judge rule, and compares the ruling with the record. Where they differ it says so, and follows
// the record, since that is the game that the players went on with.
//
//	text.go      takes a report line by line, and decides what each line is
//	heading.go   knows the lines that name a season, a power or a part of a report
//	aside.go     passes over press, messages and notes
//	paragraph.go cuts a power's paragraph into orders
//	marks.go     parts an order from its brackets and remarks
//	lists.go     reads lists of units and centres
//	words.go     tells an order's words from prose, and mends slips of scanning
//	saved.go     reads saved-game JSON
//	replay.go    plays the phases
//	follow.go    follows the record's marks and positions
package transcript

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/savedgame"
)

// The limits on one record. docs/limits.md states them.
const (
	MaxBytes     = 64 << 20  // in all its files; a saved game may be mostly messages
	MaxTextBytes = 8 << 20   // in all its files of text
	maxLines     = 250_000   // in those files
	maxCommas    = 4_000_000 // in a saved game, which bounds its values before they are decoded
	MaxPhases    = game.MaxEarlierSeasons
	maxAllOrders = 50_000 // in all its phases
	maxOrders    = 200    // of one power in one phase
	maxOrder     = 300    // bytes in one order, less any remark
	maxParagraph = 8000   // bytes in one line, or in lines that are wrapped together
)

// A Record is a game as it was written down.
type Record struct {
	Variant *board.Variant
	Phases  []*Phase // in the order of play
	// Extras are what a saved game says of itself. Of a report as text, they hold only a guess at the rulebook.
	Extras savedgame.Extras

	marksFailures  bool // so a move with no mark succeeded
	marksDislodged bool
}

// A Phase is what the record has of one phase.
type Phase struct {
	board.Phase
	At      diag.Place
	lines   map[board.Power][]line
	players map[board.Power]string
	played  bool // it has orders, or says that there were none

	state         *board.Position // the whole board beforehand, which only a saved game has
	before, after shown
}

// A line is one order, without its marks.
type line struct {
	diag.Text
	failed, dislodged bool
	unordered         bool // it only names a unit
}

// shown is part of a position: the units or centres of the powers that a report lists.
type shown struct {
	at      diag.Place
	units   map[board.Power][]board.Unit
	centers map[board.Power][]board.Province
}

func newPhase(phase board.Phase, at diag.Place) *Phase {
	return &Phase{Phase: phase, At: at, lines: map[board.Power][]line{}, players: map[board.Power]string{}}
}

// Players lists those whom the record names for a power, in the order in which they played it.
func (r *Record) Players(power board.Power) (names []string) {
	for _, phase := range r.Phases {
		name, last := phase.players[power], len(names)-1
		switch {
		case name == "":
		case last >= 0 && isShortFor(name, names[last]):
		case last >= 0 && isShortFor(names[last], name):
			names[last] = name
		default:
			names = append(names, name)
		}
	}
	return names
}

func (r *Record) tooLong(at diag.Place, log *diag.Log) bool {
	if len(r.Phases) > MaxPhases {
		log.Errorf(at, "this takes the game past the limit of %d phases", MaxPhases)
	}
	return len(r.Phases) > MaxPhases
}

// hasTooManyOrders logs a fault at the phase that takes the record past the limit, if one does.
func (r *Record) hasTooManyOrders(log *diag.Log) bool {
	orders := 0
	for _, phase := range r.Phases {
		for _, lines := range phase.lines {
			orders += len(lines)
		}
		if orders > maxAllOrders {
			log.Errorf(phase.At, "this takes the game past the limit of %d orders", maxAllOrders)
			return true
		}
	}
	return false
}
