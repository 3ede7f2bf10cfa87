package main

import (
	"bytes"
	"cmp"
	"fmt"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A folderCommand is what a command does with the zine.
type folderCommand func(*source.Folder, *diag.Log) error

// withFolder runs a command that reads the zine, and then prints what it logged. No other command changes the zine meanwhile.
func (t *terminal) withFolder(command folderCommand) error {
	return t.withUnlockedFolder(func(folder *source.Folder, log *diag.Log) error {
		return folder.Store.Reading(func() error { return command(folder, log) })
	})
}

// showFolder is withFolder for a command that prints at length.
// The text is held back until the zine is free again, since a pager may be left open for hours.
func (t *terminal) showFolder(command folderCommand) error {
	return t.withUnlockedFolder(func(folder *source.Folder, log *diag.Log) error {
		var held bytes.Buffer
		stdout := t.stdout
		t.stdout = &held
		err := folder.Store.Reading(func() error { return command(folder, log) })
		t.stdout = stdout
		_, printErr := held.WriteTo(stdout)
		return cmp.Or(err, printErr)
	})
}

// changeFolder is withFolder for a command that writes the GM's files. It has the zine to itself.
func (t *terminal) changeFolder(command folderCommand) error {
	return t.withUnlockedFolder(func(folder *source.Folder, log *diag.Log) error {
		return folder.Store.Changing(func() error { return command(folder, log) })
	})
}

// withUnlockedFolder is withFolder for a command that may wait for long. It takes the lock itself, if and when it needs it.
func (t *terminal) withUnlockedFolder(command folderCommand) error {
	folder, err := source.Open(t.dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	t.attend(folder.Store)
	var log diag.Log
	err = command(folder, &log)
	t.report(folder, log.Messages())
	if err == nil && log.Failed() {
		return errReported
	}
	return err
}

// attend has a store tell the GM when it waits, and when it deals with a change that was killed.
func (t *terminal) attend(store *disk.Store) *disk.Store {
	store.Waiting = func() { fmt.Fprintf(t.stderr, "Waiting for another jikai to finish with %s\n", printable(store.Dir())) }
	store.Recovered = func(r disk.Recovery) {
		outcome := "That change is now undone, so its command is still to be run."
		if r.Finished {
			outcome = "That change is now finished, so as to keep what has been edited since."
		}
		text := fmt.Sprintf("An earlier jikai was stopped while it changed %s. %s", someOf(r.Paths), outcome)
		fmt.Fprintln(t.stderr, t.paint(yellow, printable(text)))
	}
	return store
}

// someOf names the first few of some files, and counts the rest.
func someOf(names []string) string {
	const most = 4
	if len(names) > most+1 {
		names = append(names[:most:most], fmt.Sprintf("%d more", len(names)-most))
	}
	return diag.Series(names, "and")
}
