package check

import (
	"strings"

	"jikai/build/gm/printout"
	"jikai/build/kinds/kind"
)

// String gives the check as the GM reads it, less its messages.
func (c *Check) String() string {
	var out printout.Text
	for _, game := range c.Games {
		printGame(&out, game)
		out.Line(0, "")
	}
	if len(c.Tray) > 0 {
		out.Line(0, "Waiting in the tray")
		for _, letter := range c.Tray {
			out.Line(1, "%s, %q: %s", letter.From, letter.Subject, letter.Why)
			out.Line(2, "%s", letter.File)
		}
		out.Line(0, "")
	}
	if len(c.Lapsing) > 0 {
		out.Line(0, "Subscriptions that end with this issue")
		for _, lapse := range c.Lapsing {
			out.Line(1, "%s (%s left)", lapse.Name, lapse.Balance)
		}
		out.Line(0, "")
	}
	for _, game := range c.Games {
		if summary := game.Summarize(); len(summary.Missing) > 0 {
			out.Line(0, "Not heard from in %s: %s", summary.Name, strings.Join(summary.Missing, ", "))
		}
	}
	return out.String()
}

func printGame(out *printout.Text, game kind.Check) {
	summary, lines := game.Summarize(), game.Lines()
	heading := game.Title()
	if summary.Due != 0 {
		heading += " (due " + summary.Deadline().WithWeekday() + ")"
	}
	out.Line(0, "%s", heading)
	if !summary.TurnFile {
		out.Line(1, "There is no turn file, so it is not played in this issue.")
	} else if lines == "" && len(summary.Strangers) == 0 {
		out.Line(1, "Nothing has come in.")
	}
	out.WriteString(lines)
	kind.PrintLetters(out, 1, summary.Strangers)
}
