package source

import (
	"strconv"
	"unicode/utf8"

	"jikai/engine/base/conf"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/person"
)

// maxLabelNote is the most characters that a note on a label may have. Every stock label has room for as many.
const maxLabelNote = 40

// labelNotes reads a note for every issue, or a table of notes by issue.
func labelNotes(v conf.Value) (notes person.LabelNotes) {
	if v.Kind() != conf.KindTable {
		notes.Always = labelNote(v)
		return notes
	}
	notes.ByIssue = map[int]string{}
	for _, entry := range v.Table().Entries() {
		number, err := strconv.Atoi(entry.Key.Value)
		if err != nil || number < 0 {
			entry.Errorf(`put the number of an issue before its note, as in label_note = { 9 = "Welcome back" }`)
		}
		notes.ByIssue[number] = labelNote(entry.Value)
	}
	return notes
}

func labelNote(v conf.Value) string {
	note := whitespace.Collapse(v.String())
	if length := utf8.RuneCountInString(note); length > maxLabelNote {
		v.Errorf("this note has %d characters, and a label has room for %d", length, maxLabelNote)
	}
	return note
}
