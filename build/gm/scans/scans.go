// Package scans starts a run of facsimile issues from a shelf: a folder of PDFs that are named for their numbers.
package scans

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/gm/scaffold"
	"jikai/build/kinds"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// scanFile is what each scan is called in its issue's folder.
const scanFile = "scan.pdf"

// A Request says what to import.
type Request struct {
	Shelf string
	Dates diag.Text // a list of numbers and dates, which may be empty
	Title string    // of a new zine
	Today date.Day
}

// Imported is what was written.
type Imported struct {
	NewZine bool
	Issues  []int
	Undated []int // those of them that are drafts until they have a date
}

// These are faults in the Request itself.
var (
	ErrNoTitle    = errors.New("there is no zine here yet, so give its name with --title")
	ErrOtherTitle = errors.New("there is a zine here already, with another title; leave out --title, or name a new folder with -C")
)

// Import copies each scan into an issue of its own. It overwrites nothing, and after a fault writes nothing.
func Import(store *disk.Store, r Request, log *diag.Log) (Imported, error) {
	zine, isNew, err := destination(store.Dir(), r)
	if err != nil {
		return Imported{}, err
	}
	scans := readShelf(r.Shelf, zine.Title.Value, log)
	applyDates(scans, r.Dates, log)
	if log.Failed() {
		return Imported{}, nil
	}
	scans = slices.DeleteFunc(scans, func(s scan) bool {
		isThere := zine.Issue(s.number) != nil
		if isThere {
			log.Warnf(s.at, "this is left out: the zine has an issue %d already", s.number)
		}
		return isThere
	})

	done := Imported{NewZine: isNew}
	var files []disk.File
	if isNew {
		files, err = scaffold.ArchiveFiles(r.Title)
		if err != nil {
			return Imported{}, err
		}
	}
	known := knownDates(zine, scans)
	for _, s := range scans {
		issue := scaffold.Facsimile{Scan: scanFile, Date: s.day, MonthOnly: s.monthOnly}
		if s.day == 0 {
			issue.Undated, issue.Date = true, cmp.Or(standInDate(known, s.number), r.Today)
			done.Undated = append(done.Undated, s.number)
		}
		text, err := issue.TOML()
		if err != nil {
			return Imported{}, err
		}
		dir := path.Join(source.IssuesDir, strconv.Itoa(s.number))
		files = append(files, disk.File{Path: path.Join(dir, scanFile), Large: s.contents})
		files = append(files, disk.File{Path: path.Join(dir, "issue.toml"), Data: text})
		done.Issues = append(done.Issues, s.number)
	}
	return done, store.Write(disk.AddAll(".", files, disk.Public)...)
}

// destination reads the zine that the scans will join. If there is none yet, it gives one that has only a title.
func destination(dir string, r Request) (zine *source.Zine, isNew bool, err error) {
	folder, err := source.Open(dir)
	if err != nil {
		return nil, false, err
	}
	defer folder.Close()
	if source.IsZine(folder, new(diag.Log)) {
		zine = kinds.All.Read(folder, new(diag.Log)).Zine // its faults are for a build to report
	}
	switch {
	case zine == nil && r.Title == "":
		return nil, false, ErrNoTitle
	case zine == nil:
		return &source.Zine{Settings: source.Settings{Title: diag.Text{Value: r.Title}}}, true, nil
	case r.Title != "" && r.Title != zine.Title.Value:
		return nil, false, ErrOtherTitle
	}
	return zine, false, nil
}

// knownDates lists the issues that have a date, old and new, by number.
func knownDates(zine *source.Zine, scans []scan) []scan {
	known := slices.Clone(scans)
	for _, issue := range zine.Issues {
		known = append(known, scan{number: issue.Number, dated: dated{day: issue.Date}})
	}
	slices.SortFunc(known, func(a, b scan) int { return a.number - b.number })
	return slices.DeleteFunc(known, func(s scan) bool { return s.day == 0 })
}

// standInDate gives an undated issue the date of the one before, or else of the one after, to keep the run in order.
func standInDate(known []scan, number int) (day date.Day) {
	for _, s := range known {
		if s.number < number || day == 0 {
			day = s.day
		}
	}
	return day
}
