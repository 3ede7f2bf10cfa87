package source

import "jikai/engine/conf"

// Houserules are the [houserules] of zine.toml, which a game.toml may override.
type Houserules struct{}

// Diplomacy is the rest of a Diplomacy game's game.toml, and its turn files.
type Diplomacy struct{}

func (l *loader) zineHouserules(v conf.Value) Houserules { return Houserules{} }

func (l *loader) diplomacy(g *Game, t *conf.Table, turns []turnFile) *Diplomacy { return &Diplomacy{} }
