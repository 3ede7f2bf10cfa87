package source

import "jikai/engine/conf"

// Bourse is the rest of game.toml for this kind of game, and its turn files.
type Bourse struct{}

func (l *loader) bourse(g *Game, t *conf.Table, turns []turnFile) *Bourse { return &Bourse{} }
