package game

import (
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/seats"
)

// A Setup is a Diplomacy game's game.toml.
type Setup struct {
	Charter  seats.Charter
	Variant  *board.Variant
	Regular  bool                      // the standard game, whose first move is never delayed
	Position *board.Position           // where a game taken over from another zine starts; otherwise nil
	Past     *Past                     // what was played before, from Position on; nil if that is not known
	Neutral  map[seats.Power]diag.Text // the GM's own orders for a power that misses the first move
}

// A Turn is one turn file: what arrived for an issue, and what the GM ruled.
type Turn struct {
	seats.Turn
	Letters    []Letter
	Separate   bool // the GM holds the moves over, and plays only what comes before them
	SeparateAt diag.Place
	Proposals  []Motion
	Position   *board.Setup // to go on from, after issues that are lost
	Printed    *board.Setup // as an old zine printed it after this turn
	Railways   *board.Setup // that change hands by agreement
}

// Decides reports whether the turn changes the game. A correction applies to the last turn that does.
func (t *Turn) Decides() bool {
	setsBoard := t.Position != nil || t.Printed != nil || t.Railways != nil
	return t.Turn.Decides() || setsBoard
}

// letterPlaces says where the letters are that have anything in them.
func (t *Turn) letterPlaces() (places []diag.Place) {
	for _, l := range t.Letters {
		if !l.Unfilled() {
			places = append(places, l.At)
		}
	}
	return places
}

// A Letter is a set of orders, with whatever else its sender asked.
type Letter struct {
	seats.Letter
	Separate  seats.Answer // whether it asks for separate seasons
	Votes     []Vote
	ReadAs    []interpret.Ruling // how the GM reads some of its orders
	AsWritten []diag.Text        // orders at which the GM wants no guess made

	parsed func() order.Script // set by ReadAhead
}

// Unfilled reports whether the letter is only an empty slot in a turn file.
func (l Letter) Unfilled() bool {
	return l.Letter.Unfilled() && l.Separate == seats.Silent && len(l.Votes) == 0
}

// asksAnything reports whether the letter votes, asks for separate seasons or resigns.
func (l Letter) asksAnything() bool {
	return len(l.Votes) > 0 || l.Separate == seats.Yes || l.Resign == seats.Yes
}

// ordersOnly returns the letter without its votes and requests.
func (l Letter) ordersOnly() Letter {
	return Letter{
		Letter:    seats.Letter{Letter: l.Envelope(), Power: l.Power},
		ReadAs:    l.ReadAs,
		AsWritten: l.AsWritten,
	}
}

// A Vote is secret.
type Vote struct {
	Proposal diag.Text
	Answer   seats.Answer
}

// A Motion is a proposal as the GM typed it. A draw that names no Powers is among all the survivors.
type Motion struct {
	At diag.Place
	Proposal
}
