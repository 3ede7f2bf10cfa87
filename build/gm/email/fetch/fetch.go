// Package fetch files the GM's e-mail in the open issue's turn files.
//
// A run first reads all the mail, and writes nothing until it has: a wrong password or a dropped
// connection leaves the zine as it was. It then sorts each new letter, and writes the turn files, the
// tray and the journal as one change. Each text that it writes has a mark, so that it is not filed twice
// even if the journal is lost.
package fetch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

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

	Person account.Prompter // nil if there is nobody to ask for a password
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
// It takes the zine's lock itself, so as not to hold it while it waits for a server or a password.
func Run(ctx context.Context, folder *source.Folder, options Options, log *diag.Log) (Report, error) {
	var f *filer
	look := func() (err error) {
		f, err = openFiler(folder, options.Today, log)
		return err
	}
	if err := folder.Store.Reading(look); err != nil || f == nil {
		return Report{}, err
	}
	in := newIntake(f.zine, f.journal, options.Again)
	answered := slices.ContainsFunc(f.tray, func(item tray.Item) bool { return item.FileIn.Value != "" })
	if err := readMail(ctx, f.zine, options, in); err != nil && !(answered && errors.Is(err, errNoSource)) {
		return Report{}, err
	}
	if len(in.letters) == 0 && !answered && !f.hasLosses() {
		return in.report, nil
	}

	var report Report
	err := folder.Store.Changing(func() error {
		// A second fetch or a publish may have run while we read the mail.
		if err := look(); err != nil || f == nil {
			return err
		}
		f.report, f.again = in.report, options.Again
		err := f.fileAll(in.letters)
		report = f.report
		return err
	})
	return report, err
}

// openFiler reads the zine and the journal. It returns nil after a fault.
func openFiler(folder *source.Folder, today date.Day, log *diag.Log) (*filer, error) {
	zine := load(folder, today, log)
	if zine == nil {
		return nil, nil
	}
	journal, err := readJournal(folder)
	if err != nil {
		return nil, err
	}
	return newFiler(zine, journal, log), nil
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
