package kind

// A NewGame is what the GM asked "jikai new" for.
type NewGame struct {
	ID, Name string
	Variant  string // empty if none was named
	Game     string // the one to run beside; empty if none was named
	// Announced is the issue in hand, and Start is the same unless the kind needs longer.
	Announced, Start int
}
