package scaffold

import (
	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/date"
)

// ArchiveFiles starts a zine for an archivist, who has no subscribers or games to begin with.
func ArchiveFiles(title string) ([]disk.File, error) {
	settings, err := fill("starter/archive/zine.toml", NewZine{Title: title})
	if err != nil {
		return nil, err
	}
	ignored, err := fill(starterZine+"/gitignore", NewZine{})
	return []disk.File{{Path: source.ZineFile, Data: settings}, {Path: ".gitignore", Data: ignored}}, err
}

// A Facsimile is what is known of a scanned issue.
type Facsimile struct {
	Scan      string // the file's name in the folder
	Date      date.Day
	MonthOnly bool // the day of the month is not known
	Undated   bool // Date only stands in for the real one
}

// TOML writes the issue.toml.
func (f Facsimile) TOML() ([]byte, error) { return fill("starter/archive/issue.toml", f) }
