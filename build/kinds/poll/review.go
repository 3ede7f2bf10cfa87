package poll

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
	"jikai/engine/base/diag"
	"jikai/engine/poll"
	"jikai/engine/postal/person"
)

// A review is what became of each ballot so far.
type review struct {
	verdicts []poll.Verdict
	rules    poll.Rules
	people   *person.Roll
}

type check struct {
	kind.Summary
	Ballots []ballot `json:"ballots,omitempty"`
}

type ballot struct {
	kind.Place
	From    string     `json:"from"`
	Fate    poll.Fate  `json:"fate"`
	Ranking [][]string `json:"ranking,omitempty"` // by place; several names in one place are a tie
	Chat    []string   `json:"chat,omitempty"`    // what was not taken for a vote
}

func (r review) Check(summary kind.Summary) kind.Check {
	c := &check{Summary: summary}
	for _, verdict := range r.verdicts {
		c.Ballots = append(c.Ballots, ballot{
			Place:   kind.Place(verdict.At),
			From:    verdict.Voter,
			Fate:    verdict.Fate,
			Ranking: verdict.Ranking,
			Chat:    verdict.Chat,
		})
	}
	return c
}

func (c *check) Lines() string {
	var out printout.Text
	for _, b := range c.Ballots {
		out.Line(1, "%s: %s (%s)", cmp.Or(b.From, "A ballot"), b.Fate, diag.Place(b.Place))
		if len(b.Ranking) > 0 {
			out.Line(2, "%s", b.places())
		}
		for _, chat := range b.Chat {
			out.Line(2, "not a vote: %.70s", chat)
		}
	}
	return out.String()
}

// places gives the ranking as it was read: "1. Zoe Quill; 2. Al Reed".
func (b ballot) places() string {
	var places []string
	for i, names := range b.Ranking {
		places = append(places, fmt.Sprintf("%d. %s", i+1, cmp.Or(strings.Join(names, " = "), "nobody")))
	}
	return strings.Join(places, "; ")
}

func (review) WriteSlots(file *kind.TurnFile, _ int) {
	file.Example(
		"One of these for each ballot. The poll is counted in the first issue that has any.",
		"[[ballot]]",
		`from = "key or full name"`,
		`ranking = ["first", "second"]`,
	)
}
