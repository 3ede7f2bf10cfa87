package main

import (
	"time"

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
	err := t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		s, err = scaffold.Next(folder, today(), log)
		return err
	})
	if err != nil {
		return err
	}
	for _, file := range s.Files {
		t.printf("%s\n", file)
	}
	t.printf("Started issue %d as a draft in the files above, dated %s with a deadline of %s\n", s.Number, s.Date.Long(), s.NextDeadline().Long())
	return nil
}

// today is the only use of the clock that reaches a file, and only a new one for the GM to edit.
func today() date.Day { return date.Of(time.Now().Date()) }
