// Package manual is the kind of game that the GM adjudicates by hand, and reports in their own words.
// jikai keeps only its seats, standbys, press and deadline.
package manual

import (
	_ "embed"

	"jikai/build/facts"
	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/diag"
)

// Kind is the manual game.
type Kind struct{}

// Facts are what readers see of a manual game in one issue.
type Facts struct {
	seated.Facts
	Rules      facts.Text `json:"rules,omitzero"`  // the name of the game or variant
	Report     facts.Text `json:"report,omitzero"` // markdown
	Correction facts.Text `json:"correction,omitzero"`
}

func (Kind) About() kind.About {
	return kind.About{Name: "manual", Word: "manual", Help: "a game that you adjudicate", HasVariant: true}
}

func (Kind) NewFacts() kind.Facts { return new(Facts) }

//go:embed starter.toml
var starter string

func (Kind) Starter(game kind.NewGame, _ *kind.Zine, _ *diag.Log) ([]byte, error) {
	return printout.Fill(starter, game)
}
