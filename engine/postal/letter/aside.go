package letter

import (
	"fmt"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// SetAside returns each run of lines of one part that is not new text, without its blank lines.
func (b Body) SetAside() (passages []Body) {
	last := New
	for _, line := range b {
		if line.Blank() {
			continue
		}
		if line.Part != New {
			if line.Part != last {
				passages = append(passages, nil)
			}
			passages[len(passages)-1] = append(passages[len(passages)-1], line)
		}
		last = line.Part
	}
	return passages
}

// String gives the words of some lines, on one line.
func (b Body) String() string {
	var all strings.Builder
	for _, line := range b {
		all.WriteString(line.Text + " ")
	}
	return whitespace.Collapse(all.String())
}

// Unread is the warning for a line that was set aside, though it looks as if it were meant to count.
func (l Line) Unread() diag.Message {
	words := strings.TrimLeft(whitespace.Collapse(l.Text), "> ")
	hints := map[Part]string{
		Old:       `if it is meant to count, take out any ">" before it, and the lines that introduce it as a reply or a forward`,
		Header:    "if it is meant to count, copy it below the header",
		Signature: "if it is meant to count, move it above the signature",
	}
	return diag.Message{
		Severity: diag.Warning,
		At:       l.At(),
		Text:     fmt.Sprintf("%.100q is not read, since it is in the letter's %s", words, l.Part),
		Mark:     words,
		Hint:     hints[l.Part],
	}
}
