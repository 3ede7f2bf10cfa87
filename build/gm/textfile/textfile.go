// Package textfile edits a TOML file that the GM typed, and leaves every other byte as it was:
// the encoding, the line ends, the comments and the order of the keys.
//
// Parsing the file and writing it out again would lose all of those, so edits are made to its lines.
package textfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/lazy"
	"jikai/engine/base/whitespace"
)

// A File is one of the GM's files, open for editing in memory.
type File struct {
	Name     string // its path in the zine folder
	Original []byte // nil if there is no such file yet
	Newline  string // the line end that the file uses

	// Lines are in UTF-8, each with its line end. An edit may put several lines into one element,
	// so that the others keep the numbers that the parser gave them.
	Lines []string

	encoding encoding.Encoding
}

var lineWithEnd = lazy.Compile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`)

// New returns an empty file.
func New(name string) *File { return &File{Name: name, Newline: "\n", encoding: encoding.Nop} }

// Open reads a file, or starts an empty one if there is none.
// It refuses a file that could not be written back byte for byte, such as one that mixes two encodings.
func Open(folder *source.Folder, name string) (*File, error) {
	entry, exists := folder.Find(name)
	if !exists {
		return New(name), nil
	}
	data, err := folder.ReadFile(entry.Path, conf.MaxFileSize)
	if err != nil {
		return nil, err
	}
	f := &File{Name: entry.Path, Original: data, Newline: "\n", encoding: conf.EncodingOf(data)}
	text, err := f.encoding.NewDecoder().Bytes(data)
	f.AddText(string(text))
	if len(f.Lines) > 1 {
		f.Newline = lineEnd(f.Lines[0])
	}
	if err != nil || !f.unchanged() {
		return nil, fmt.Errorf("%s: jikai cannot change this file without disturbing the rest; save it as UTF-8 first", f.Name)
	}
	return f, nil
}

func lineEnd(line string) string { return line[len(strings.TrimRight(line, "\r\n")):] }

func (f *File) unchanged() bool {
	data, err := f.Bytes()
	return err == nil && bytes.Equal(data, f.Original)
}

// Bytes returns the file as it now stands, in its own encoding.
func (f *File) Bytes() ([]byte, error) {
	return f.encoding.NewEncoder().Bytes([]byte(strings.Join(f.Lines, "")))
}

// Quote writes a TOML string, with escapes for what the file's encoding cannot hold.
func (f *File) Quote(text string) string { return f.escape(conf.Quote(text)) }

// QuoteLines is Quote for a text of several lines, which stay lines in the file.
func (f *File) QuoteLines(text string) string {
	quoted := conf.LongText(text)
	if f.escape(quoted) != quoted { // between single quotes there can be no escapes
		var lines []string
		for line := range strings.Lines(text) {
			inQuotes := f.Quote(strings.TrimSuffix(line, "\n"))
			lines = append(lines, inQuotes[1:len(inQuotes)-1]+"\n")
		}
		quoted = `"""` + "\n" + strings.Join(lines, "") + `"""`
	}
	return strings.ReplaceAll(quoted, "\n", f.Newline)
}

// Remark writes a comment. It is one line whatever it holds, so that no words in it can become a key.
func (f *File) Remark(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
	return "# " + f.escape(whitespace.Collapse(visible))
}

// Size gives the bytes that a text would take in the file's encoding.
func (f *File) Size(text string) int {
	data, _ := f.encoding.NewEncoder().String(text)
	return len(data)
}

func (f *File) escape(text string) string {
	if f.encoding != charmap.Windows1252 {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if _, ok := charmap.Windows1252.EncodeRune(r); ok {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, `\U%08X`, r)
		}
	}
	return out.String()
}

// AddText appends text that has its own line ends.
func (f *File) AddText(text string) {
	f.Lines = append(f.Lines, lineWithEnd.FindAllString(text, -1)...)
}

// AddBelow puts a line under line n, which is counted from 0.
func (f *File) AddBelow(n int, line string) {
	f.endLine(n)
	f.Lines[n] += line + f.Newline
}

// AddBlock appends lines to the file, after a blank one.
func (f *File) AddBlock(lines []string) {
	if len(f.Lines) > 0 {
		f.endLine(len(f.Lines) - 1)
		f.Lines = append(f.Lines, f.Newline)
	}
	for _, line := range lines {
		f.Lines = append(f.Lines, line+f.Newline)
	}
}

// endLine gives line n a line end if it has none, as the last line of a file may not.
func (f *File) endLine(n int) {
	if lineEnd(f.Lines[n]) == "" {
		f.Lines[n] += f.Newline
	}
}
