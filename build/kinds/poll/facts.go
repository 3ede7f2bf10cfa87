package poll

import (
	"jikai/build/facts"
	"jikai/engine/poll"
)

// Facts are what readers see of a poll in one issue.
type Facts struct {
	facts.Header
	Poll Poll `json:"poll"`
}

// A Poll is how to vote and, once the ballots are counted, what came of it.
type Poll struct {
	Question     facts.Text   `json:"question,omitzero"` // markdown
	Points       []int        `json:"points"`            // for each place
	Candidates   []string     `json:"candidates,omitempty"`
	ShortBallots bool         `json:"short_ballots,omitempty"`
	Result       *poll.Result `json:"result,omitempty"`
	Correction   facts.Text   `json:"correction,omitzero"` // why it was counted again
}
