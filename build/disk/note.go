package disk

import "os"

// A note is something that one build leaves for the next, to save it work. It may be lost or out of date
// at any time, so whoever reads one must check it, and a failure to read or write one is no fault.

const notesDir = ".jikai/notes/"

// Note returns a note, or nothing.
func (o *Output) Note(name string) []byte {
	if _, ok := ordinaryFile(o.path(notesDir + name)); !ok {
		return nil
	}
	data, _ := os.ReadFile(o.path(notesDir + name))
	return data
}

// LeaveNote writes a note.
func (o *Output) LeaveNote(name string, data []byte) {
	name = notesDir + name
	if o.linkAbove(name) == "" && !hasContents(o.path(name), File{Data: data}) {
		_ = overwrite(o.path(name), File{Data: data}, Public)
	}
}
