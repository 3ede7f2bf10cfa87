package conf

import (
	"fmt"
	"slices"

	"jikai/engine/base/diag"
)

// A Table is a file's top level, a [table], or one entry of a [[list]].
type Table struct {
	node *node
	log  *diag.Log
}

// An Entry is a key, as it was typed, and its value.
type Entry struct {
	Key diag.Text
	Value
}

// At is where the table starts.
func (t *Table) At() diag.Place { return t.node.at }

// Log is where the table's faults go.
func (t *Table) Log() *diag.Log { return t.log }

// Broken reports whether the table could not be read. The fault has been logged.
func (t *Table) Broken() bool { return t.node.broken }

// Afresh returns the table as if no key had been asked for, with its faults going to log.
func (t *Table) Afresh(log *diag.Log) *Table {
	t.node.forget()
	return &Table{t.node, log}
}

func (n *node) forget() {
	n.opened, n.used, n.offered = false, false, n.offered[:0]
	for _, item := range n.items {
		item.forget()
	}
	for _, field := range n.fields {
		field.forget()
	}
}

// Get returns the value of a key, in any letter case. It may be absent.
func (t *Table) Get(key string) Value {
	t.node.offered = append(t.node.offered, key)
	n := t.node.byKey[fold(key)]
	if n == nil {
		return Value{&node{key: key, at: t.At(), broken: t.Broken()}, t.log}
	}
	n.used = true
	return Value{n, t.log}
}

// Need is Get for a key that must be given.
func (t *Table) Need(key string) Value {
	v := t.Get(key)
	if !v.Present() && !t.Broken() {
		t.log.Errorf(t.At(), "%q is missing", key)
	}
	return v
}

// Entries lists a table whose keys are names, in file order.
func (t *Table) Entries() []Entry {
	entries := make([]Entry, len(t.node.fields))
	for i, n := range t.node.fields {
		n.used = true
		entries[i] = Entry{diag.Text{Value: n.key, At: n.at, OneLine: true}, Value{n, t.log}}
	}
	return entries
}

// Done reports each key that nobody asked for, here and in every table opened from here.
func (t *Table) Done() { t.done(t.node) }

func (t *Table) done(top *node) {
	for _, n := range t.node.fields {
		if !n.used {
			t.unknown(n, top)
		}
		for _, inner := range append([]*node{n}, n.items...) {
			if inner.opened {
				(&Table{inner, t.log}).done(top)
			}
		}
	}
}

func (t *Table) unknown(n, top *node) {
	if t.node != top && slices.Contains(top.offered, fold(n.key)) {
		hint := "if it is for the whole file, move it above the first line in [brackets]"
		if given := top.byKey[fold(n.key)]; given != nil {
			hint = fmt.Sprintf("if it is for the whole file, change line %d instead", given.at.Line)
		}
		t.log.Add(diag.Message{At: n.at, Mark: n.key, Text: fmt.Sprintf("unknown key %q in this table", n.key), Hint: hint})
		return
	}
	known := slices.Clone(t.node.offered)
	slices.Sort(known)
	t.log.Unknown(n.at, "key", n.key, slices.Compact(known))
}
