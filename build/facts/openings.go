package facts

// Openings are the games that want players, and the standbys.
type Openings struct{}
