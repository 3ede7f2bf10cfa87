// Package conf reads the GM's TOML files into values that know their file and line.
//
// The toml library gives no positions, and it stops at slips that a hobbyist makes daily, such as
// curly quotes or a date with no quotes. So Parse works in four steps:
//
//  1. Decode turns the bytes into UTF-8, however they were saved.
//  2. A scanner builds a tree of nodes that says where each key is. It also mends the slips that
//     can mean only one thing, without moving any text to another line.
//  3. The library parses the mended text.
//  4. The library's values are put into the scanner's tree.
//
// The caller then asks a Table for its keys. A wrong value is logged and reads as zero, so one run
// finds every fault. Table.Done reports the keys that nobody asked for.
package conf

import (
	"errors"
	"strings"

	"github.com/BurntSushi/toml"

	"jikai/engine/base/diag"
)

// Limits on one file. The library stores each key's full dotted name, so its work grows as their product.
const (
	MaxNesting = 12      // of lists, tables and dotted keys
	MaxKeyName = 1000    // bytes in a key's whole name
	MaxValues  = 200_000 // keys and members of lists, in one file
)

// Parse reads a TOML file. After a fault in its syntax the table is empty and asks for nothing.
func Parse(file string, data []byte, log *diag.Log) *Table {
	text, ok := Decode(file, data, log)
	if !ok {
		return Unread(file, log)
	}
	root, mended, faults := scan(file, text)
	if len(faults) > 0 {
		log.Add(faults...)
		return Unread(file, log)
	}
	var values map[string]any
	if _, err := toml.Decode(mended, &values); err != nil {
		log.Add(syntaxFault(file, mended, err))
		return Unread(file, log)
	}
	root.fill(values, log)
	root.text.Value = text // for Digest
	return &Table{root, log}
}

// Unread returns the table of a file whose fault has been logged.
func Unread(file string, log *diag.Log) *Table {
	return emptyTable(diag.Place{File: file, Line: 1}, true, log)
}

// syntaxFault puts the library's error in words that a GM can act on.
func syntaxFault(file, text string, err error) diag.Message {
	m := diag.Message{At: diag.Place{File: file, Line: 1}, Text: "this is not TOML: " + err.Error()}
	var fault toml.ParseError
	if !errors.As(err, &fault) {
		return m
	}
	lastLine := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	m.At.Line = min(max(fault.Position.Line, 1), lastLine)
	m.Text = "this is not TOML: " + fault.Message
	says := func(words string) bool { return strings.Contains(fault.Message, words) }
	switch {
	case says("escape"), says("hexadecimal digits"):
		m.Text = "a backslash between double quotes starts a special code, and this is not one"
		m.Hint = `write it twice, \\, or put the text in single quotes: 'text' or '''text'''`
	case says("already been defined"), says("already created"):
		m.Hint = "give each [heading] once; one that is repeated, as for each set of orders, has [[double brackets]] every time"
	case says("to end table name"), says("to end table array name"):
		m.Text = "a heading is one word between brackets"
		m.Hint = "join its words with a hyphen, as in [al-reed], and see that the brackets are closed"
	case says("to end with a newline"):
		m.Hint = `if the text itself holds a quotation mark, put three round it: """text"""`
	}
	return m
}
