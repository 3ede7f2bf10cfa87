package main

import (
	"errors"
	"fmt"
	"strings"

	"jikai/build/gm/scans"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

type importScansCmd struct {
	Folder string `arg:"" help:"A folder with one PDF for each issue, named for its number."`
	Title  string `help:"The zine's title, if this starts it."`
	Dates  string `placeholder:"FILE" help:"A list with an issue's number and its date on each line."`
}

func (importScansCmd) Help() string {
	return `Copies each scan into a facsimile issue, and starts the zine if there is none. A file's name gives
its number and perhaps its date: "12.pdf", "hat-012-1983-06-18.pdf" or "No 12, June 1983.pdf".
An issue with no date is a draft until you give it one. Nothing is overwritten.

Examples:
  jikai -C old-hat import-scans shelf --title "Old Hat"
  jikai import-scans more-scans --dates dates.csv`
}

func (c importScansCmd) Run(t *terminal) error {
	var done scans.Imported
	// The zine's folder may not exist yet, and any fault is in a file that was named from the working folder.
	here := *t
	here.dir = "."
	err := here.withUnlockedFolder(func(_ *source.Folder, log *diag.Log) (err error) {
		request := scans.Request{Shelf: c.Folder, Title: strings.TrimSpace(c.Title), Today: today()}
		request.Dates, err = c.dates(log)
		if err != nil {
			return err
		}
		store := t.attend(source.NewStore(t.dir))
		return store.Starting(func() (err error) {
			done, err = scans.Import(store, request, log)
			return err
		})
	})
	if errors.Is(err, scans.ErrNoTitle) || errors.Is(err, scans.ErrOtherTitle) {
		return wrongCall{err}
	}
	if err != nil {
		return err
	}
	if done.NewZine {
		t.printf("Started a zine; its settings are in %s\n", t.beside(source.ZineFile))
	}
	t.printf("Imported %s into %s\n", issueList(done.Issues), t.beside(source.IssuesDir))
	if len(done.Undated) > 0 {
		t.printf("Left as a draft, for want of a date: %s. Put the date in each one's issue.toml.\n", issueList(done.Undated))
	}
	return nil
}

// dates reads the list of dates, if one was named.
func (c importScansCmd) dates(log *diag.Log) (diag.Text, error) {
	list := diag.Text{At: diag.Place{File: c.Dates}}
	if c.Dates == "" {
		return list, nil
	}
	data, err := readAtMost(c.Dates, conf.MaxFileSize+1)
	if len(data) > conf.MaxFileSize {
		return list, fmt.Errorf("%s: it is larger than the limit of %d MB", c.Dates, conf.MaxFileSize>>20)
	}
	list.Value, _ = conf.Decode(c.Dates, data, log)
	return list, err
}
