package scaffold

import (
	"cmp"
	"path"
	"strings"

	"jikai/build/disk"
	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A NewGame is a game to be started. What is left empty has a default.
type NewGame struct {
	Kind              facts.Kind
	ID, Name, Variant string
	Game              string // for a Bourse
}

// gameFile is what the template of a game.toml is filled from.
type gameFile struct {
	NewGame
	Announced, Start int
	Powers           []string
}

// Start writes a commented game.toml, announced in the issue in hand, and returns its path.
func (n NewGame) Start(folder *source.Folder, log *diag.Log) (string, error) {
	zine := source.Load(folder, log)
	if log.Failed() {
		return "", nil
	}
	name := path.Join(source.GamesDir, n.ID, "game.toml")
	if why := zine.WhyNotGameID(n.ID); why != "" {
		log.Errorf(diag.Place{File: path.Dir(name)}, "%s", why)
		return "", nil
	}
	file := gameFile{NewGame: n, Announced: inHand(zine), Start: inHand(zine)}
	file.Name = cmp.Or(n.Name, n.ID)
	switch n.Kind {
	case facts.KindDiplomacy:
		file.onBoard(zine, log)
	case facts.KindBourse:
		file.beside(zine, log)
	}
	data, err := fill("starter/games/"+string(n.Kind)+".toml", file)
	if log.Failed() {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return folder.Path(name), disk.Create(folder.Path("."), []disk.File{{Path: name, Data: data}}, audienceOf)
}

// inHand gives the number of the issue that the GM is working on, or is about to start.
func inHand(zine *source.Zine) int {
	if len(zine.Issues) == 0 {
		return 1
	}
	newest := zine.Issues[len(zine.Issues)-1]
	if newest.Sealed {
		return newest.Number + 1
	}
	return newest.Number
}

func (f *gameFile) onBoard(zine *source.Zine, log *diag.Log) {
	variant, err := zine.Variants.Variant(cmp.Or(f.Variant, source.StandardVariant))
	if err != nil {
		log.Errorf(diag.Place{}, "%v", err)
		return
	}
	f.Variant, f.Start = variant.ID, f.Announced+1 // an issue in which to fill the seats
	f.Powers = variant.PowerNames()
}

// beside finds a Bourse's game: the one named, or else the zine's only one.
func (f *gameFile) beside(zine *source.Zine, log *diag.Log) {
	ids := zine.DiplomacyIDs()
	if f.Game == "" && len(ids) == 1 {
		f.Game = ids[0]
	}
	switch g := zine.Game(f.Game); {
	case len(ids) == 0:
		log.Errorf(diag.Place{}, "a Bourse runs beside a Diplomacy game; first run: jikai new game ID")
	case f.Game == "":
		log.Errorf(diag.Place{}, "say with --game which game the Bourse runs beside: %s", strings.Join(ids, ", "))
	case g == nil || g.Kind != facts.KindDiplomacy:
		log.Unknown(diag.Place{}, "Diplomacy game", f.Game, ids)
	default:
		f.Game, f.Start = g.ID, max(f.Start, g.Start)
	}
}
