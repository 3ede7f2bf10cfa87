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

// A record lists the files of an output folder that are ours to remove.
type record map[string]standing

// A standing is what the record knows of a file.
type standing int

const (
	foreign  standing = iota
	doubtful          // ours, but it may be from before or after a build that did not finish
	settled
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
		if name, err := strconv.Unquote(quoted); err == nil && filepath.IsLocal(name) {
			o.written[name] = settled
			if inDoubt {
				o.written[name] = doubtful
			}
		}
	}
	return err
}

func (o *Output) writeRecord() error {
	var data []byte
	for _, name := range slices.Sorted(maps.Keys(o.written)) {
		if data = strconv.AppendQuote(data, name); o.written[name] == doubtful {
			data = append(data, doubtMark...)
		}
		data = append(data, '\n')
	}
	if holds(o.path(recordFile), data) {
		return nil
	}
	return Overwrite(o.path(recordFile), data, Public)
}
