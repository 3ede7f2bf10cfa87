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

	text   diag.Text        // a string's value; any other scalar as it was typed
	truth  bool             // a boolean's value
	items  []*node          // a list's members
	fields []*node          // a table's keys, in file order
	byKey  map[string]*node // the same fields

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

// field returns the child with exactly this key, and adds it if need be.
func (n *node) field(key string, at diag.Place) *node {
	if child, ok := n.byKey[key]; ok {
		return child
	}
	if n.byKey == nil {
		n.byKey = map[string]*node{}
	}
	child := &node{
		key:        key,
		at:         at,
		text:       diag.Text{At: at, OneLine: true},
		depth:      n.depth + 1,
		nameLength: n.nameLength + len(key),
	}
	n.byKey[key] = child
	n.fields = append(n.fields, child)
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
		first := n.byKey[fold(f.key)]
		switch {
		case f.kind == KindAbsent: // the scanner saw a key that the library did not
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
