package facts

// Seating is who plays and who stands by.
type Seating struct{}

// Diplomacy is the facts of a Diplomacy game's turn.
type Diplomacy struct{}
