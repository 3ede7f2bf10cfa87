package scans

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// A scan is one file of the shelf.
type scan struct {
	at       diag.Place
	contents *disk.Large
	number   int
	dated
}

// readShelf lists the scans in a folder, by number.
func readShelf(dir, title string, log *diag.Log) []scan {
	entries, err := os.ReadDir(dir)
	if err != nil {
		log.Errorf(diag.Place{File: dir}, "cannot read the folder of scans: %v", errors.Unwrap(err))
		return nil
	}
	byNumber := map[int]scan{}
	for _, e := range entries {
		at := diag.Place{File: filepath.Join(dir, e.Name())}
		if source.IsLitter(e.Name()) {
			continue
		}
		if !strings.EqualFold(filepath.Ext(e.Name()), ".pdf") {
			log.Warnf(at, "this is left out: a scan is one PDF of a whole issue")
			continue
		}
		s, ok := identify(strings.TrimSuffix(e.Name(), filepath.Ext(e.Name())), title, at, log)
		if !ok {
			continue
		}
		if other, taken := byNumber[s.number]; taken {
			log.Errorf(at, "this and %s are both issue %d; give each a number of its own, or join them into one PDF", other.at.File, s.number)
			continue
		}
		s.contents = contentsOf(at, log)
		byNumber[s.number] = s
	}
	if len(byNumber) == 0 && !log.Failed() {
		log.Errorf(diag.Place{File: dir}, "the folder has no PDF in it")
	}
	return slices.SortedFunc(maps.Values(byNumber), func(a, b scan) int { return a.number - b.number })
}

// identify reads an issue's number and any date from a file's name, or from a line of the list of dates.
func identify(name, title string, at diag.Place, log *diag.Log) (scan, bool) {
	refuse := func(why string) (scan, bool) {
		log.Add(diag.Message{At: at, Text: why, Hint: `write the number and any date as in "12 1983-06-18" or "No 12, June 1983"`})
		return scan{}, false
	}
	numbers, when, err := readName(source.Composed(name), title)
	switch {
	case err != nil:
		return refuse(err.Error())
	case len(numbers) == 0:
		return refuse("this has no issue number")
	case len(numbers) > 1:
		return refuse("the issue's number could be " + diag.Series(numbers, "or"))
	}
	number, err := strconv.Atoi(numbers[0])
	if err != nil || number > source.MaxIssue {
		return refuse("the number is higher than the limit of " + strconv.Itoa(source.MaxIssue))
	}
	return scan{at: at, number: number, dated: when}, true
}

// contentsOf checks a scan as a build will.
func contentsOf(at diag.Place, log *diag.Log) *disk.Large {
	info, err := os.Stat(at.File)
	switch {
	case err != nil:
		log.Errorf(at, "cannot read the file: %v", errors.Unwrap(err))
		return nil
	case !info.Mode().IsRegular():
		log.Errorf(at, "this is not an ordinary file")
		return nil
	case info.Size() > source.MaxScanBytes:
		log.Errorf(at, "this is larger than the limit of %d MB", source.MaxScanBytes>>20)
		return nil
	}
	contents := disk.LargeAt(at.File, info.Size())
	if isWhole, err := source.CheckScan(contents); err != nil {
		log.Errorf(at, "%v", err)
	} else if !isWhole {
		log.Warnf(at, "this seems to have been cut short; see that it opens, and has its last page")
	}
	return contents
}

// applyDates gives the scans the dates in a list, which has a number and a date on each line.
func applyDates(scans []scan, list diag.Text, log *diag.Log) {
	seen := map[int]bool{}
	for i, line := range strings.Split(list.Value, "\n") {
		at := diag.Place{File: list.At.File, Line: i + 1}
		isHeading := len(seen) == 0 && !digits.MatchString(line) // a title, or those of a spreadsheet's columns
		isBlank := strings.Trim(line, " \t,;\"") == ""
		if isHeading || isBlank {
			continue
		}
		entry, ok := identify(line, "", at, log)
		if !ok {
			continue
		}
		found := slices.IndexFunc(scans, func(s scan) bool { return s.number == entry.number })
		switch {
		case entry.day == 0:
			log.Errorf(at, "this gives no date for issue %d; write one such as 1983-06-18 or June 1983", entry.number)
		case seen[entry.number]:
			log.Errorf(at, "issue %d is in the list twice", entry.number)
		case found < 0:
			log.Warnf(at, "this is not used: there is no scan of issue %d", entry.number)
		default:
			scans[found].dated = entry.dated
		}
		seen[entry.number] = true
	}
}
