// Package poll is the kind of game in which readers rank names, and the zine prints the table.
// The counting itself is in engine/poll.
package poll

import (
	_ "embed"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/engine/base/diag"
)

// Kind is the poll.
type Kind struct{}

func (Kind) About() kind.About { return kind.About{Name: "poll", Word: "poll"} }

func (Kind) NewFacts() kind.Facts { return new(Facts) }

//go:embed starter.toml
var starter string

func (Kind) Starter(game kind.NewGame, _ *kind.Zine, _ *diag.Log) ([]byte, error) {
	return printout.Fill(starter, game)
}
