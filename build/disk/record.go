package disk

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A record lists the files of an output folder that builds have written, which are the only ones that a build
// may remove. On the disk it is a quoted name on each line.
type record map[string]fileState

// A fileState is what the record knows of a file.
type fileState int

const (
	foreign  fileState = iota // not in the record: someone else put it there
	doubtful                  // ours, but it may be from before or after a build that did not finish
	settled                   // ours, from a build that finished
)

// doubtMark follows a doubtful file's quoted name on its line of the record.
const doubtMark = " ?"

func (o *Output) readRecord() error {
	data, err := os.ReadFile(o.path(recordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for line := range strings.Lines(string(data)) {
		quoted, inDoubt := strings.CutSuffix(strings.TrimSpace(line), doubtMark)
		name, err := strconv.Unquote(quoted)
		if err != nil || !filepath.IsLocal(name) {
			continue // a damaged line must not lead us to remove a file
		}
		o.written[name] = settled
		if inDoubt {
			o.written[name] = doubtful
		}
	}
	return err
}

func (o *Output) writeRecord() error {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(o.written)) {
		data = strconv.AppendQuote(data, name)
		if o.written[name] == doubtful {
			data = append(data, doubtMark...)
		}
		data = append(data, '\n')
	}
	if hasContents(o.path(recordFile), File{Data: data}) {
		return nil
	}
	return overwrite(o.path(recordFile), File{Data: data}, Public)
}
