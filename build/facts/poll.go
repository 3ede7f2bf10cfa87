package facts

import "jikai/engine/poll"

// Poll is a poll's one key.
type Poll struct {
	Polling Polling `json:"poll"`
}

// Polling is how to vote and, once the ballots are counted, what came of it.
type Polling struct {
	Question   Text         `json:"question,omitzero"` // markdown
	Points     []int        `json:"points"`            // for each place
	Candidates []string     `json:"candidates,omitempty"`
	Result     *poll.Result `json:"result,omitempty"`
	Correction Text         `json:"correction,omitzero"` // why it was counted again
}
