// Package houserule names the houserules that reports and messages cite.
//
// A zine's houserules say how its GM runs games by post, where the rulebook is silent. A ruling
// names the one that it rests on, so that a player can look it up. All such citations are made here.
package houserule

import (
	"fmt"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/words"
)

// A Rule is one houserule, by its number in docs/houserules.md. JSON has that number as a string.
type Rule string

const (
	None              Rule = "" // of a ruling that cites nothing
	Rulebook          Rule = "1"
	Assignment        Rule = "2" // who gets which power
	FirstMove         Rule = "3" // a missed first move
	Conditions        Rule = "4"
	Separation        Rule = "5" // retreats and builds played apart from the moves
	Precedence        Rule = "7" // which of a player's letters counts
	OrderForm         Rule = "8" // each unit has its own order, with its A or F
	BadlyWritten      Rule = "9"
	Abbreviations     Rule = "10"
	UnwantedConvoy    Rule = "11"
	Deadlines         Rule = "12"
	PlayerCodes       Rule = "12.1"
	Corrections       Rule = "13"
	Standbys          Rule = "14"
	Resignation       Rule = "15"
	StandbyReward     Rule = "16"
	Ending            Rule = "17"
	Proposals         Rule = "18"
	NoVoteReceived    Rule = "19"
	Press             Rule = "20"
	ChangesToTheRules Rule = "22"
)

// A Bourse has rules of its own, numbered as in docs/bourse.md.
const (
	BourseTrading    Rule = boursePrefix + "2" // a sale needs a purchase, and a purchase a sale
	BourseSpending   Rule = boursePrefix + "4" // all the money raised is spent
	BourseLimit      Rule = boursePrefix + "5" // on what may be sold in a turn
	BourseDeath      Rule = boursePrefix + "9" // of a currency, with its power
	BourseConditions Rule = boursePrefix + "11"

	boursePrefix = "bourse "
)

// All lists the rules that a zine may give its own numbers.
var All = []Rule{
	Rulebook, Assignment, FirstMove, Conditions, Separation, "6", Precedence, OrderForm, BadlyWritten, Abbreviations,
	UnwantedConvoy, Deadlines, PlayerCodes, Corrections, Standbys, Resignation, StandbyReward, Ending, Proposals,
	NoVoteReceived, Press, "21", ChangesToTheRules,
	BourseTrading, BourseSpending, BourseLimit, BourseDeath, BourseConditions,
}

// In cites the rule for a reader, by the zine's own number, after a sentence that has no full stop yet.
func (r Rule) In(w *words.Book, sentence string) string {
	usual, isBourse := strings.CutPrefix(string(r), boursePrefix)
	number := w.RuleNumber(string(r), usual)
	switch {
	case number == "":
		return sentence
	case isBourse:
		return w.Say("cite.bourse_rule", "sentence", sentence, "number", number)
	}
	return w.Say("cite.houserule", "sentence", sentence, "number", number)
}

// Cite adds the rule to a message for the GM, by its number in the manual: "They are late (houserule 12)".
func (r Rule) Cite(sentence string) string {
	if r == None {
		return sentence
	}
	return sentence + " (houserule " + string(r) + ")"
}

// Citef is Cite for a sentence made as by fmt.Sprintf.
func (r Rule) Citef(format string, args ...any) string {
	return r.Cite(fmt.Sprintf(format, args...))
}

// Warnf logs a warning that cites the rule.
func (r Rule) Warnf(log *diag.Log, at diag.Place, format string, args ...any) {
	log.Warnf(at, "%s", r.Citef(format, args...))
}

// Errorf logs a fault that cites the rule.
func (r Rule) Errorf(log *diag.Log, at diag.Place, format string, args ...any) {
	log.Errorf(at, "%s", r.Citef(format, args...))
}
