package facts

import (
	"jikai/engine/base/money"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// Seating is who plays and who stands by.
type Seating struct {
	seats.Seating
	// Fee and Paid, which lists names, are given until the game has started.
	Fee  money.Cents `json:"fee,omitzero"`
	Paid []string    `json:"paid,omitempty"`
}

// Diplomacy is the facts of a Diplomacy game's turn.
type Diplomacy struct{ game.Report }
