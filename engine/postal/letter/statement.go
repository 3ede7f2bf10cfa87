package letter

import (
	"strings"

	"jikai/engine/base/diag"
)

// A Statement is a player's own account of a game that is over. Unlike press it is always signed.
type Statement struct {
	At   diag.Place
	By   string // the person's name
	Role string // the power or company; empty for someone who had neither
	Text diag.Text
}

// Printable returns the statements that have any words. Before the game is over it returns none, and
// warns: one may have been typed in for a vote that then failed, and would give away its writer's plans.
func Printable(statements []Statement, over bool, log *diag.Log) (printed []Statement) {
	for _, s := range statements {
		switch {
		case strings.TrimSpace(s.Text.Value) == "":
		case !over:
			log.Warnf(s.At, "this end-game statement is not printed: the game is not over")
		default:
			printed = append(printed, s)
		}
	}
	return printed
}
