package scaffold

import (
	"cmp"
	"path"

	"jikai/build/disk"
	"jikai/build/kinds"
	"jikai/build/kinds/kind"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// NewGame writes a commented game.toml, announced in the issue in hand, and returns its path.
func NewGame(folder *source.Folder, of kind.Kind, game kind.NewGame, log *diag.Log) (string, error) {
	zine := kinds.All.Read(folder, log)
	if log.Failed() {
		return "", nil
	}
	name := path.Join(source.GamesDir, game.ID, "game.toml")
	if why := zine.WhyNotGameID(game.ID); why != "" {
		log.Errorf(diag.Place{File: path.Dir(name)}, "%s", why)
		return "", nil
	}
	source.WarnIfUnfitForWindows(game.ID, log)
	game.Name = cmp.Or(game.Name, game.ID)
	game.Announced = InHand(zine.Zine)
	game.Start = game.Announced
	data, err := of.Starter(game, zine, log)
	if err != nil || log.Failed() {
		return "", err
	}
	return folder.Path(name), folder.Store.Write(added(disk.File{Path: name, Data: data})...)
}

// InHand gives the number of the issue that the GM is working on, or is about to start.
func InHand(zine *source.Zine) int {
	if len(zine.Issues) == 0 {
		return 1
	}
	newest := zine.Issues[len(zine.Issues)-1]
	if newest.Sealed {
		return newest.Number + 1
	}
	return newest.Number
}
