// Package conf reads the GM's TOML files into values that know their file and line.
//
// The toml library gives no positions and stops at slips that a hobbyist makes daily. So a scanner
// goes first: it notes where each key is, and mends the slips that can mean only one thing.
package conf

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"jikai/engine/base/diag"
)

// The library keeps every key's whole name, with the tables that it is in, so its work is the product of these.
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
	return &Table{root, log}
}

// Unread returns the table of a file whose fault has been logged.
func Unread(file string, log *diag.Log) *Table {
	return &Table{&node{kind: KindTable, at: diag.Place{File: file, Line: 1}, broken: true}, log}
}

func syntaxFault(file, text string, err error) diag.Message {
	m := diag.Message{At: diag.Place{File: file, Line: 1}, Text: "this is not TOML: " + err.Error()}
	var fault toml.ParseError
	if !errors.As(err, &fault) {
		return m
	}
	m.At.Line = min(max(fault.Position.Line, 1), strings.Count(strings.TrimSuffix(text, "\n"), "\n")+1)
	m.Text = "this is not TOML: " + fault.Message
	switch says := func(words string) bool { return strings.Contains(fault.Message, words) }; {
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

// A node is one value of a file.
type node struct {
	kind   Kind
	key    string
	at     diag.Place // of the key, or of the value in a list
	text   diag.Text  // a string's value; any other scalar as it was typed
	truth  bool
	valued bool // the scanner has met "key = value" for it
	depth  int  // how many keys lead here
	reach  int  // and how many bytes they have
	items  []*node
	fields []*node // in file order
	byKey  map[string]*node

	broken  bool     // stands for a table that could not be read, which has been reported
	opened  bool     // a reader has looked inside, so Done checks its keys
	used    bool     // a reader has asked for it
	offered []string // the keys that readers asked for
}

// field returns the child with exactly this key, and adds it if need be.
func (n *node) field(key string, at diag.Place) *node {
	if child, ok := n.byKey[key]; ok {
		return child
	}
	if n.byKey == nil {
		n.byKey = map[string]*node{}
	}
	child := &node{key: key, at: at, depth: n.depth + 1, reach: n.reach + len(key), text: diag.Text{At: at, OneLine: true}}
	n.byKey[key] = child
	n.fields = append(n.fields, child)
	return child
}

// fill joins the library's values to the scanner's places.
func (n *node) fill(value any, log *diag.Log) {
	switch v := value.(type) {
	case string:
		n.kind, n.text.Value = KindString, v
	case int64, float64:
		n.kind = KindNumber
	case bool:
		n.kind, n.truth = KindBool, v
	case []any:
		fillList(n, v, log)
	case []map[string]any:
		fillList(n, v, log)
	case map[string]any:
		n.kind = KindTable
		for _, key := range slices.Sorted(maps.Keys(v)) {
			n.field(key, n.at).fill(v[key], log)
		}
		n.foldKeys(log)
	}
}

func fillList[T any](n *node, values []T, log *diag.Log) {
	n.kind = KindList
	for len(n.items) < len(values) {
		n.items = append(n.items, &node{at: n.at})
	}
	n.items = n.items[:len(values)]
	for i, item := range n.items {
		item.key = n.key
		item.fill(values[i], log)
	}
}

// foldKeys makes a table's keys match in any letter case.
func (n *node) foldKeys(log *diag.Log) {
	fields := n.fields
	n.fields = nil
	clear(n.byKey)
	for _, f := range fields {
		switch first := n.byKey[fold(f.key)]; {
		case f.kind == KindAbsent:
		case first == nil:
			n.byKey[fold(f.key)] = f
			n.fields = append(n.fields, f)
		case first.listsTables() && f.listsTables(): // [[Orders]] and [[orders]]
			first.items = append(first.items, f.items...)
			slices.SortStableFunc(first.items, func(a, b *node) int { return cmp.Compare(a.at.Line, b.at.Line) })
		default:
			log.Errorf(f.at, "%q is given twice: line %d has %q, and letter case does not count", f.key, first.at.Line, first.key)
		}
	}
}

func (n *node) listsTables() bool { return len(n.items) > 0 && n.items[0].kind == KindTable }

func fold(key string) string { return strings.ToLower(key) }
