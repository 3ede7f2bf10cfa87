package source

import "jikai/engine/conf"

// Manual is the rest of game.toml for this kind of game, and its turn files.
type Manual struct{}

func (l *loader) manual(g *Game, t *conf.Table, turns []turnFile) *Manual { return &Manual{} }
