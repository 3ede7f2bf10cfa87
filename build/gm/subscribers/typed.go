package subscribers

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"jikai/build/disk"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// A typedFile is one of the GM's files, open for an edit that leaves every other byte as it was:
// its encoding, its line ends and its comments.
type typedFile struct {
	name     string // in the zine folder
	original []byte // nil if there is no such file yet
	lines    []string
	newline  string
	encoding encoding.Encoding
}

var lineWithEnd = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`)

func openTyped(folder *source.Folder, name string) (*typedFile, error) {
	f := &typedFile{name: name, newline: "\n", encoding: encoding.Nop}
	entry, exists := folder.Find(name)
	if !exists {
		return f, nil
	}
	data, err := folder.ReadFile(entry.Path, conf.MaxFileSize)
	if err != nil {
		return nil, err
	}
	f.name, f.original, f.encoding = entry.Path, data, conf.EncodingOf(data)
	text, err := f.encoding.NewDecoder().Bytes(data)
	if f.lines = lineWithEnd.FindAllString(string(text), -1); len(f.lines) > 1 {
		f.newline = f.lines[0][len(strings.TrimRight(f.lines[0], "\r\n")):]
	}
	if again, errAgain := f.bytes(); errors.Join(err, errAgain) != nil || !bytes.Equal(again, data) {
		return nil, fmt.Errorf("%s: jikai cannot change this file without disturbing the rest; save it as UTF-8 first", f.name)
	}
	return f, nil
}

func (f *typedFile) bytes() ([]byte, error) {
	return f.encoding.NewEncoder().Bytes([]byte(strings.Join(f.lines, "")))
}

// quote writes a TOML string, with escapes for what the file's encoding cannot hold.
func (f *typedFile) quote(text string) string {
	quoted := conf.Quote(text)
	if f.encoding != charmap.Windows1252 {
		return quoted
	}
	var out strings.Builder
	for _, r := range quoted {
		if _, ok := charmap.Windows1252.EncodeRune(r); ok {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, `\U%08X`, r)
		}
	}
	return out.String()
}

// endLine gives line n, counted from 0, a line end if it is the last and has none.
func (f *typedFile) endLine(n int) {
	if n >= 0 && strings.TrimRight(f.lines[n], "\r\n") == f.lines[n] {
		f.lines[n] += f.newline
	}
}

// addBelow puts a line under line n. Lines keep their numbers, so that several edits can use one reading.
func (f *typedFile) addBelow(n int, line string) {
	f.endLine(n)
	f.lines[n] += line + f.newline
}

// addBlock appends lines to the file, after a blank one.
func (f *typedFile) addBlock(lines []string) {
	if f.endLine(len(f.lines) - 1); len(f.lines) > 0 {
		f.lines = append(f.lines, f.newline)
	}
	for _, line := range lines {
		f.lines = append(f.lines, line+f.newline)
	}
}

// saveAll writes the files if each can still be read, and puts the earlier ones back if one cannot be written.
func saveAll(folder *source.Folder, files ...*typedFile) error {
	contents := make([][]byte, len(files))
	for i, f := range files {
		var log diag.Log
		data, err := f.bytes()
		if contents[i] = data; err != nil {
			return fmt.Errorf("%s: %w", f.name, err)
		}
		if conf.Parse(f.name, data, &log).Broken() || len(data) > conf.MaxFileSize {
			return fmt.Errorf("%s could not be read with the list added, so nothing has been changed", f.name)
		}
	}
	for i, f := range files {
		if err := disk.Replace(folder.Path(f.name), contents[i], disk.Private); err != nil {
			for _, written := range files[:i] {
				err = errors.Join(err, written.restore(folder))
			}
			return err
		}
	}
	return nil
}

func (f *typedFile) restore(folder *source.Folder) error {
	if f.original == nil {
		return os.Remove(folder.Path(f.name))
	}
	return disk.Replace(folder.Path(f.name), f.original, disk.Private)
}
