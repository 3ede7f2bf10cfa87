package main

import (
	"encoding/json"

	"jikai/build/gm/check"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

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
	err := t.showFolder(func(folder *source.Folder, log *diag.Log) error {
		found = check.Inspect(folder, log)
		if !c.JSON {
			t.printf("%s", found)
			return nil
		}
		encoder := json.NewEncoder(t.stdout)
		encoder.SetIndent("", " ")
		return encoder.Encode(found)
	})
	if err != nil || c.JSON {
		return err
	}
	switch {
	case found.Issue == nil:
		t.printf("No faults, and no issue yet: start one with jikai next\n")
	case found.Published:
		t.printf("Issue %d is published, and there are no faults: start another with jikai next\n", *found.Issue)
	default:
		t.printf("Checked issue %d: no faults, %s, and nothing written\n", *found.Issue, diag.Count(len(found.Messages), "warning"))
	}
	return nil
}
