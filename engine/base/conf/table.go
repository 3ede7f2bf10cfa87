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

// emptyTable stands in for a table that is absent, or else broken.
func emptyTable(at diag.Place, broken bool, log *diag.Log) *Table {
	return &Table{&node{kind: KindTable, at: at, broken: broken}, log}
}

// At is where the table starts.
func (t *Table) At() diag.Place { return t.node.at }

// Log is where the table's faults go.
func (t *Table) Log() *diag.Log { return t.log }

// Broken reports whether the table could not be read. The fault has been logged.
func (t *Table) Broken() bool { return t.node.broken }

// Digest returns the SHA-256 of a whole file's text, in hex. It is the same however the file was saved.
func (t *Table) Digest() string { return Digest(t.node.text.Value) }

// Afresh returns the table as if no key had been asked for, with its faults going to log.
func (t *Table) Afresh(log *diag.Log) *Table {
	t.node.forget()
	return &Table{t.node, log}
}

func (n *node) forget() {
	n.opened = false
	n.used = false
	n.askedFor = n.askedFor[:0]
	for _, item := range n.items {
		item.forget()
	}
	for _, field := range n.fields {
		field.forget()
	}
}

// usualKeys is how many keys are asked of a typical table.
const usualKeys = 16

// Get returns the value of a key, in any letter case. It may be absent.
func (t *Table) Get(key string) Value {
	if t.node.askedFor == nil {
		t.node.askedFor = make([]string, 0, usualKeys)
	}
	t.node.askedFor = append(t.node.askedFor, key)
	n := t.node.lookUp(fold(key))
	if n == nil {
		return Value{absentFrom: t.node, log: t.log}
	}
	n.used = true
	return Value{node: n, log: t.log}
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
		key := diag.Text{Value: n.key, At: n.at, OneLine: true}
		entries[i] = Entry{key, Value{node: n, log: t.log}}
	}
	return entries
}

// Done reports each key that nobody asked for, here and in every table opened from here.
func (t *Table) Done() { t.reportUnused(t.node) }

func (t *Table) reportUnused(top *node) {
	for _, n := range t.node.fields {
		if !n.used {
			t.reportUnknown(n, top)
		}
		t.reportUnusedIn(n, top)
		for _, item := range n.items {
			t.reportUnusedIn(item, top)
		}
	}
}

func (t *Table) reportUnusedIn(inner, top *node) {
	if inner.opened {
		(&Table{inner, t.log}).reportUnused(top)
	}
}

// reportUnknown logs a key that nobody asked for. A key that belongs at the top of the file gets a
// hint of its own, since in TOML anything typed below a heading falls into that heading's table.
func (t *Table) reportUnknown(n, top *node) {
	if t.node != top && slices.Contains(top.askedFor, fold(n.key)) {
		hint := "if it is for the whole file, move it above the first line in [brackets]"
		if given := top.lookUp(fold(n.key)); given != nil {
			hint = fmt.Sprintf("if it is for the whole file, change line %d instead", given.at.Line)
		}
		t.log.Add(diag.Message{At: n.at, Mark: n.key, Text: fmt.Sprintf("unknown key %q in this table", n.key), Hint: hint})
		return
	}
	known := slices.Clone(t.node.askedFor)
	slices.Sort(known)
	t.log.Unknown(n.at, "key", n.key, slices.Compact(known))
}
