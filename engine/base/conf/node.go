package conf

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// A node is one value of a file: a scalar, a list or a table.
type node struct {
	kind Kind
	key  string
	at   diag.Place // of the key, or of the value in a list

	// name is what its table finds it by: its key while the file is scanned, and then that key in lower case.
	name string

	text   diag.Text        // a string's value; any other scalar as it was typed
	truth  bool             // a boolean's value
	items  []*node          // a list's members
	fields []*node          // a table's keys, in file order
	byName map[string]*node // the same fields, if there are too many to search

	// The scanner's notes.
	assigned   bool // it has met "key = value" for this node
	depth      int  // how many keys lead here
	nameLength int  // how many bytes those keys have

	// What became of the node once it was parsed.
	broken   bool     // it stands for a table that could not be read, which has been reported
	opened   bool     // a caller has looked inside, so Done checks its keys
	used     bool     // a caller has asked for it
	askedFor []string // the keys that callers looked for in it, present or not
}

// mostSearched is how many fields a table may have before a map is worth making. Most have two or three.
const mostSearched = 8

// lookUp returns the field with a name, or nil.
func (n *node) lookUp(name string) *node {
	if n.byName != nil {
		return n.byName[name]
	}
	for _, f := range n.fields {
		if f.name == name {
			return f
		}
	}
	return nil
}

// add gives a table another field.
func (n *node) add(field *node) {
	n.fields = append(n.fields, field)
	switch {
	case n.byName != nil:
		n.byName[field.name] = field
	case len(n.fields) > mostSearched:
		n.byName = map[string]*node{}
		for _, f := range n.fields {
			n.byName[f.name] = f
		}
	}
}

// field returns the child with exactly this key, and adds it if need be.
func (n *node) field(key string, at diag.Place) *node {
	if child := n.lookUp(key); child != nil {
		return child
	}
	child := &node{
		key:        key,
		name:       key,
		at:         at,
		text:       diag.Text{At: at, OneLine: true},
		depth:      n.depth + 1,
		nameLength: n.nameLength + len(key),
	}
	n.add(child)
	return child
}

// fill joins the library's values to the scanner's places.
func (n *node) fill(value any, log *diag.Log) {
	switch v := value.(type) {
	case string:
		n.kind = KindString
		n.text.Value = v
	case int64, float64:
		n.kind = KindNumber
	case bool:
		n.kind = KindBool
		n.truth = v
	case []any:
		fillList(n, v, log)
	case []map[string]any:
		fillList(n, v, log)
	case map[string]any:
		n.kind = KindTable
		keys := slices.AppendSeq(make([]string, 0, mostSearched), maps.Keys(v))
		slices.Sort(keys)
		for _, key := range keys {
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
	n.fields = fields[:0] // the loop never writes ahead of what it has read
	clear(n.byName)
	for _, f := range fields {
		f.name = fold(f.key)
		first := n.lookUp(f.name)
		switch {
		case f.kind == KindAbsent: // the scanner saw a key that the library did not
		case first == nil:
			n.add(f)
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
