package facts

// Poll is the facts of this kind of game.
type Poll struct{}
