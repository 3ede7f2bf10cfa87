package poll

import (
	"cmp"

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
	From string    `json:"from"`
	Fate poll.Fate `json:"fate"`
}

func (r review) Check(summary kind.Summary) kind.Check {
	c := &check{Summary: summary}
	for _, verdict := range r.verdicts {
		c.Ballots = append(c.Ballots, ballot{Place: kind.Place(verdict.At), From: verdict.Voter, Fate: verdict.Fate})
	}
	return c
}

func (c *check) Lines() string {
	var out printout.Text
	for _, b := range c.Ballots {
		out.Line(1, "%s: %s (%s)", cmp.Or(b.From, "A ballot"), b.Fate, diag.Place(b.Place))
	}
	return out.String()
}

func (review) WriteSlots(file *kind.TurnFile, _ int) {
	file.Example(
		"One of these for each ballot. The poll is counted in the first issue that has any.",
		"[[ballot]]",
		`from = "key or full name"`,
		`ranking = ["first", "second"]`,
	)
}
