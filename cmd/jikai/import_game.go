package main

import (
	"jikai/build/gm/takeover"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

type importGameCmd struct {
	ID      string       `arg:"" help:"The game's folder in games/."`
	Files   []string     `arg:"" name:"file" help:"Its reports as text, in any order, or its saved-game JSON."`
	Issue   *issueNumber `placeholder:"N" help:"Make one report into this issue's turn file."`
	Name    string       `help:"The printed name of a new game. The default is its id."`
	Variant string       `help:"The board of a new game, if it is not the standard one."`
}

func (importGameCmd) Help() string {
	return `Reads reports as njudge, Realpolitik, jDip and zines print them, and plays them again. They become
the game's history, and it goes on from where they stop. Where the record differs from the rules, the
game follows the record, and a warning says so. No game or order is overwritten.

Examples:
  jikai import-game owl reports/*.txt --name Owl
  jikai import-game owl game.json
  jikai import-game owl fall-1903.txt --issue 12`
}

func (c importGameCmd) Run(t *terminal) error {
	request := takeover.Request{ID: c.ID, Name: c.Name, Variant: c.Variant, Issue: (*int)(c.Issue)}
	room := takeover.MaxBytes + 1 // one more, for the reader to refuse
	for _, name := range c.Files {
		data, err := readAtMost(name, int64(room))
		if err != nil {
			return err
		}
		room -= len(data)
		request.Files = append(request.Files, takeover.File{Name: name, Data: data})
	}
	var done takeover.Imported
	err := t.changeFolder(func(folder *source.Folder, log *diag.Log) (err error) {
		done, err = takeover.Import(folder, request, log)
		return err
	})
	if err != nil {
		return err
	}
	c.report(t, done)
	return nil
}

func (c importGameCmd) report(t *terminal, done takeover.Imported) {
	for _, file := range done.Files {
		t.printf("%s\n", file)
	}
	played := "a position"
	if n := len(done.Played); n == 1 {
		played = done.Played[0].Name()
	} else if n > 1 {
		played = done.Played[0].Name() + " to " + done.Played[n-1].Name()
	}
	t.printf("Imported %s, with %s from the rules.\n", played, diag.Count(done.Differences, "difference"))
	switch {
	case done.Over:
		t.printf("The game is over.\n")
	case c.Issue == nil:
		t.printf("Issue %d announces the game, and the next has its orders for %s.\n", done.Start, done.Next.Name())
	}
	if done.Placeholders != nil {
		t.printf("The record names no player for %s. Put yours under [players] in game.toml.\n", diag.Series(done.Placeholders, "or"))
	}
}
