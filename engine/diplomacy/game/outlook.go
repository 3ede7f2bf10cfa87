package game

import (
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// An Outlook is what the players know of the deadline that a report announces.
type Outlook struct {
	Rules judge.Rules
	// Settled is the board once any dislodged units have disbanded, and any centres have changed hands.
	Settled *board.Position
	// SendAhead says that the retreats and adjustments which follow the moves are ordered with them, in case of need.
	SendAhead bool
}

// Outlook uses only what was published. Position is r's own, restored.
func (r *Report) Outlook(position *board.Position) Outlook {
	settled := winterAfter(position).Clone()
	settled.Dislodged = nil
	return Outlook{
		Rules:     r.Houserules.judge(),
		Settled:   settled,
		SendAhead: r.Houserules.Calendar == British && position.Phase.Kind() == board.Movement,
	}
}
