// Package diplomacy is the kind of game that jikai adjudicates: Diplomacy and its variants.
// It reads the game's files and writes its report. The rules are in engine/diplomacy.
package diplomacy

import (
	"cmp"
	_ "embed"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
)

// standardVariant is the game that the hobby calls regular.
const standardVariant = "standard"

// Kind is Diplomacy.
type Kind struct{}

// Facts are what readers see of a Diplomacy game in one issue.
type Facts struct {
	seated.Facts
	game.Report
}

func (f *Facts) Variants() []string { return []string{f.Variant} }

func (Kind) About() kind.About {
	return kind.About{Name: "diplomacy", Word: "game", Help: "of Diplomacy", HasVariant: true}
}

func (Kind) NewFacts() kind.Facts { return new(Facts) }

//go:embed starter.toml
var starter string

func (Kind) Starter(game kind.NewGame, zine *kind.Zine, log *diag.Log) ([]byte, error) {
	variant, err := zine.Variants.Variant(cmp.Or(game.Variant, standardVariant))
	if err != nil {
		log.Errorf(diag.Place{}, "%v", err)
		return nil, nil
	}
	game.Variant = variant.ID
	game.Start++ // an issue in which to fill the seats
	return printout.Fill(starter, struct {
		kind.NewGame
		Powers []string
	}{game, variant.PowerNames()})
}
