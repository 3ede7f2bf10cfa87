package judge

// A Mark is one of the abbreviations that a zine prints beside an order or a unit. The empty Mark is none.
type Mark string

const (
	MarkNoSuchUnit   Mark = "NSU"
	MarkNotSoOrdered Mark = "NSO" // the unit that was supported or convoyed did something else
	MarkImpossible   Mark = "IMP"
	MarkOffTheBoard  Mark = "OTB" // the unit disbands in place of retreating
	MarkAnnihilated  Mark = "ANN" // the unit was dislodged, and had nowhere to go
	MarkUnordered    Mark = "U"
	MarkNoMoves      Mark = "NMR" // no moves were received from the player
)
