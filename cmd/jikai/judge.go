package main

import (
	"fmt"
	"os"

	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/record"
)

type judgeCmd struct {
	File string `arg:"" optional:"" help:"Games as JSON Lines. Without it, or with -, they are read from standard input."`
}

func (judgeCmd) Help() string {
	return `Reads one game a line and prints one a line, by the rules alone: no deadlines, standbys or
neutral orders. It knows the built-in variants, and any in the folder's games/variants.

Examples:

	jikai judge games.jsonl
	echo '{"steps": [{"orders": {"France": ["A Paris to Burgundy"]}}]}' | jikai judge`
}

func (c judgeCmd) Run(t *terminal) error {
	in, name := t.stdin, "standard input"
	if c.File != "" && c.File != "-" {
		file, err := os.Open(t.beside(c.File))
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, c.File
	}
	return t.withUnlockedFolder(func(folder *source.Folder, log *diag.Log) error {
		// A bad line is reported at once, and the games after it are still judged.
		var outcome error
		reportLine := func(line int, err error) {
			outcome = errReported
			message := diag.Message{At: diag.Place{File: name, Line: line}, Text: err.Error()}
			fmt.Fprintln(t.stderr, t.paint(red, printable(message.String())))
		}
		if err := record.Serve(conf.Stream(in), t.stdout, source.Variants(folder, log), reportLine); err != nil {
			return err
		}
		return outcome
	})
}
