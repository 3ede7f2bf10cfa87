package facts

// Bourse is the facts of this kind of game.
type Bourse struct{}
