package judge

// Rules holds the points on which rulebooks and houserules differ. The zero Rules is modern.
type Rules struct {
	// LetterRequired voids an order whose A or F is missing or wrong.
	LetterRequired bool
	// EveryRouteNeeded fails a convoy when a fleet on any of its routes is dislodged.
	EveryRouteNeeded bool
	// ConvoySparesSupport keeps a convoyed army from cutting support for an attack on its own
	// convoying fleets, even when it dislodges the supporter.
	ConvoySparesSupport bool
	// Neighbors says when an army that could march is convoyed.
	Neighbors NeighborConvoy
	// RemoveFarFromHome measures unordered removals from home centres, not from owned ones.
	RemoveFarFromHome bool
	// WinByCenters counts centres towards victory in a variant that counts units.
	WinByCenters bool
}

// A NeighborConvoy says when an army is convoyed to a province that it borders.
type NeighborConvoy uint8

const (
	WhenIntended NeighborConvoy = iota // with its own power's fleet or "via convoy"
	EvenUnwanted                       // by anybody's fleets too
	OnlyToSwap                         // only to change places; if that convoy is broken, it marches
)

// Modern returns the preferred choices of the Diplomacy Adjudicator Test Cases.
func Modern() Rules { return Rules{} }

// Rulebook1976 returns the rules of 1971 and 1976, with or without the unwanted convoy.
func Rulebook1976(unwantedConvoy bool) Rules {
	r := Rules{
		LetterRequired:      true,
		EveryRouteNeeded:    true,
		ConvoySparesSupport: true,
		Neighbors:           OnlyToSwap,
		RemoveFarFromHome:   true,
	}
	if unwantedConvoy {
		r.Neighbors = EvenUnwanted
	}
	return r
}
