package doc

import (
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/whitespace"
)

// GuestTitle makes a title from the name of a guest's file, since its metadata is never used.
// "notes-from-leeds.pdf" gives "Notes from leeds". A name with a space in it is taken as it was typed.
func GuestTitle(file string) string {
	title := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if !strings.Contains(title, " ") {
		title = strings.NewReplacer("-", " ", "_", " ").Replace(title)
	}
	title = whitespace.Collapse(title)
	if title == "" {
		return path.Base(file)
	}
	first, size := utf8.DecodeRuneInString(title)
	return string(unicode.ToUpper(first)) + title[size:]
}
