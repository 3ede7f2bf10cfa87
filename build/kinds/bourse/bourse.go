// Package bourse is the kind of game in which readers trade the currencies of the powers in a
// Diplomacy game, and the richest at its end wins. The market itself is in engine/bourse.
package bourse

import (
	_ "embed"
	"strings"

	"jikai/build/facts"
	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
	"jikai/engine/bourse"
	"jikai/engine/diplomacy/board"
)

// Kind is the Bourse.
type Kind struct{}

// Facts are a market's prices, traders and trades in one issue.
type Facts struct {
	facts.Header
	bourse.Report

	// These are given until the market has opened. Members are people's names, in an order that says
	// nothing of their companies. Paid lists members if there are any, and otherwise companies.
	Fee     money.Cents `json:"fee,omitzero"`
	Members []string    `json:"members,omitempty"`
	Paid    []string    `json:"paid,omitempty"`
}

// opensIn reports whether the market has had no issue but this one.
func (f *Facts) opensIn(issue int) bool { return len(f.History) == 1 && f.History[0].Issue == issue }

func (Kind) About() kind.About { return kind.About{Name: "bourse", Word: "bourse", RunsBeside: true} }

func (Kind) NewFacts() kind.Facts { return new(Facts) }

// A boardGame is the runner of a game that a Bourse can follow: one whose centres jikai counts.
type boardGame interface {
	Variant() *board.Variant
	FirstDeadline() date.Deadline
}

// boardOf returns a game's board, or nil if a Bourse cannot follow it.
func boardOf(game *source.Game, zine *kind.Zine) *board.Variant {
	if runner, ok := zine.Runners[game.ID].(boardGame); ok {
		return runner.Variant()
	}
	return nil
}

//go:embed starter.toml
var starter string

// Starter opens a Bourse beside the game that was named, or else beside the zine's only one.
func (Kind) Starter(game kind.NewGame, zine *kind.Zine, log *diag.Log) ([]byte, error) {
	var ids []string
	for _, g := range zine.Games {
		if boardOf(g, zine) != nil {
			ids = append(ids, g.ID)
		}
	}
	if game.Game == "" && len(ids) == 1 {
		game.Game = ids[0]
	}
	followed := zine.Game(game.Game)
	switch {
	case len(ids) == 0:
		log.Errorf(diag.Place{}, "a Bourse runs beside a Diplomacy game; first run: jikai new game ID")
	case game.Game == "":
		log.Errorf(diag.Place{}, "say with --game which game the Bourse runs beside: %s", strings.Join(ids, ", "))
	case followed == nil || boardOf(followed, zine) == nil:
		log.Unknown(diag.Place{}, "Diplomacy game", game.Game, ids)
	default:
		game.Game = followed.ID
		game.Start = max(game.Start, followed.Start)
	}
	return printout.Fill(starter, game)
}
