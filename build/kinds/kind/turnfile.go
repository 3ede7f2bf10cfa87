package kind

import (
	"fmt"

	"jikai/build/gm/printout"
	"jikai/engine/base/conf"
	"jikai/engine/base/whitespace"
	"jikai/engine/postal/person"
)

// A TurnFile is the text of a new turn file: remarks for the GM, and slots to paste letters into.
type TurnFile struct{ text printout.Text }

func (f *TurnFile) String() string { return f.text.String() }

// Gap leaves an empty line.
func (f *TurnFile) Gap() { f.text.Line(0, "") }

// Line writes a line of TOML. Any text in it must be quoted already.
func (f *TurnFile) Line(format string, args ...any) { f.text.Line(0, format, args...) }

// Remark writes a comment. It is one line whatever it holds, so that no name can become a key.
func (f *TurnFile) Remark(format string, args ...any) {
	f.Line("# %s", whitespace.Collapse(fmt.Sprintf(format, args...)))
}

// Example writes, after a gap, lines of TOML that are commented out.
func (f *TurnFile) Example(lines ...string) {
	f.Gap()
	for _, line := range lines {
		f.Remark("%s", line)
	}
}

// PressByName writes the example of a press release that is signed by a person.
func (f *TurnFile) PressByName() {
	f.Example("[[press]]", `from = "key or full name"`, `dateline = ""`, `text = ""`)
}

// EmptyText writes the place for a letter's words, in the quotes between which anything may be pasted.
func (f *TurnFile) EmptyText() { f.Line("text = %s", conf.LongText("")) }

// Nameable reports whether a new file may name someone. One who has left people.toml would be a fault in it.
func Nameable(id person.ID, people *person.Roll) bool {
	if people.Open() {
		return id != ""
	}
	return people.Lists(id)
}
