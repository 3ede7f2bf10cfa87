package facts

// Manual is the facts of a game that the GM adjudicates.
type Manual struct {
	Rules      Text `json:"rules,omitzero"`  // the name of the game or variant
	Text       Text `json:"report,omitzero"` // markdown
	Correction Text `json:"correction,omitzero"`
}
