package main

import (
	"encoding/json"
	"time"

	"jikai/build/gm/check"
	"jikai/build/gm/scaffold"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

type nextCmd struct{}

func (nextCmd) Help() string {
	return `Carries the dates and the openings forward. Each turn file has a slot for every player's letter,
under a list of their units, retreats and builds. A turn file that is already there is kept.

Examples:
  jikai next`
}

func (nextCmd) Run(t *terminal) error {
	var s scaffold.Started
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		s, err = scaffold.Next(folder, today(), log)
		return err
	})
	if err != nil {
		return err
	}
	for _, file := range s.Files {
		t.printf("%s\n", file)
	}
	t.printf("Started issue %d as a draft in the files above, dated %s with a deadline of %s\n", s.Number, s.Date.Long(), s.Deadline.Long())
	return nil
}

// today is the only use of the clock that reaches a file, and only a new one for the GM to edit.
func today() date.Day { return date.Of(time.Now().Date()) }

type checkCmd struct {
	JSON bool `help:"Give the same as JSON, for a program."`
}

func (checkCmd) Help() string {
	return `For the newest issue: who has sent orders and who has not, each order as written beside how it
was read, the sets that do not count, standbys to call, Bourse orders that will be cut and
subscriptions about to lapse. All of it is private. Nothing is written.

Examples:
  jikai check
  jikai check --json`
}

func (c checkCmd) Run(t *terminal) error {
	var found *check.Check
	err := t.withFolder(func(folder *source.Folder, log *diag.Log) error {
		if found = check.Inspect(folder, log); !c.JSON {
			t.printf("%s", found)
			return nil
		}
		encoder := json.NewEncoder(t.stdout)
		encoder.SetIndent("", " ")
		return encoder.Encode(found)
	})
	switch {
	case err != nil || c.JSON:
	case found.Issue == nil:
		t.printf("No faults, and no issue yet: start one with jikai next\n")
	case found.Published:
		t.printf("Issue %d is published, and there are no faults: start another with jikai next\n", *found.Issue)
	default:
		t.printf("Checked issue %d: no faults, %s, and nothing written\n", *found.Issue, diag.Count(len(found.Messages), "warning"))
	}
	return err
}
