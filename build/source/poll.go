package source

import "jikai/engine/conf"

// Poll is the rest of game.toml for this kind of game, and its turn files.
type Poll struct{}

func (l *loader) poll(g *Game, t *conf.Table, turns []turnFile) *Poll { return &Poll{} }
