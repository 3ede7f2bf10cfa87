// Package fetch files the GM's e-mail in the open issue's turn files.
//
// A run first reads all the mail, and writes nothing until it has: a wrong password or a dropped
// connection leaves the zine as it was. It then sorts each new letter, and writes the turn files, the
// tray and the journal, in that order. Each text that it writes has a mark, so a run that is killed
// before the journal is written does not make the next one file anything twice.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"jikai/build/disk"
	"jikai/build/gm/email/account"
	"jikai/build/gm/email/mailbox"
	"jikai/build/gm/email/tray"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// Options say what to fetch.
type Options struct {
	Paths []string // of saved mail; with none, the IMAP folder is read
	Again bool     // take letters that were fetched before, unless they are still where they were put
	Today date.Day

	Person  account.Prompter // nil if there is nobody to ask for a password
	Waiting func()           // called if another jikai has the zine
}

// A Report is what a run did.
type Report struct {
	Issue   int  // the open one
	Started bool // by this run
	Created []string
	Filed   []Filed
	Held    []tray.Item

	// These count the messages that were not copied.
	Seen, Strangers, Automatic, Old int
}

// Filed is a text that went into a turn file.
type Filed struct {
	File, From, Place string
	Press             bool
}

var errNoSource = fmt.Errorf("there is nothing to fetch from: name some saved mail, or add [imap] to %s", source.EmailFile)

// Run fetches and files. After a fault in the zine it logs that, and does nothing.
func Run(ctx context.Context, folder *source.Folder, options Options, log *diag.Log) (Report, error) {
	zine := load(folder, options.Today, log)
	if zine == nil {
		return Report{}, nil
	}
	journal, err := readJournal(folder)
	if err != nil {
		return Report{}, err
	}
	in := newIntake(zine, journal, options.Again)
	answered := slices.ContainsFunc(tray.List(folder, log), func(item tray.Item) bool { return item.FileIn.Value != "" })
	if err := readMail(ctx, zine, options, in); err != nil && !(answered && errors.Is(err, errNoSource)) {
		return Report{}, err
	}
	report := in.report
	if len(in.letters) == 0 && !answered && !newFiler(zine, journal, log).hasLosses() {
		return report, nil
	}

	// The output folder's lock keeps out a second fetch, and a publish. Either may have run while we read the mail.
	lock, err := disk.OpenOutput(folder.Path("out"), options.Waiting)
	if err != nil {
		return Report{}, err
	}
	defer lock.Close()
	zine = load(folder, options.Today, log)
	if zine == nil {
		return Report{}, nil
	}
	journal, err = readJournal(folder)
	if err != nil {
		return Report{}, err
	}
	f := newFiler(zine, journal, log)
	f.report = report
	f.again = options.Again
	err = f.fileAll(in.letters)
	return f.report, err
}

func readMail(ctx context.Context, zine *zine, options Options, in *intake) error {
	for _, name := range options.Paths {
		if err := mailbox.ReadPath(name, in); err != nil {
			return err
		}
	}
	settings := zine.Source.Email
	switch {
	case len(options.Paths) > 0:
		return nil
	case settings.IMAP == nil:
		return errNoSource
	}
	// A server's day may not be ours, so it is asked for one more.
	since := zine.earliest.Time().Add(-24 * time.Hour)
	folder := mailbox.Folder{Server: settings.IMAP, Name: settings.IMAPFolder, Since: since}
	err := account.SignIn(settings.IMAP, options.Person, func(password string) error { return folder.Read(ctx, password, in) })
	return account.Explain(settings.IMAP, err)
}
