package facts

// Manual is the facts of this kind of game.
type Manual struct{}
