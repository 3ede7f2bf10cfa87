package order

import (
	"strings"

	"jikai/engine/diplomacy/board"
)

// The phrases that do the work of If, Unless and Otherwise, and those that add nothing to an order.
var (
	ifPhrases = phrases("only if", "in the event that", "in the event", "provided that", "providing that",
		"assuming that", "as long as", "so long as", "on condition that")
	// These are as often mere talk, as in "just in case" and "(should bounce)", so they count only at the head of a clause.
	leadingIfPhrases = phrases("in case", "should", "suppose", "supposing")
	unlessPhrases    = phrases("except if", "except when")
	otherwisePhrases = phrases("if not", "if he doesnt", "if she doesnt", "if they dont", "if it doesnt", "if he does not",
		"if she does not", "if they do not", "if it does not", "in any other case", "in all other cases")
	eitherWayPhrases = phrases("in either case", "in any case", "in both cases", "in all cases", "in every case", "in either event",
		"in any event", "either way", "regardless", "whatever happens", "no matter what", "unconditionally", "unconditional")
	dislodgedPhrases = phrases("if dislodged", "if it is dislodged", "if its dislodged", "if it gets dislodged", "if i am dislodged",
		"when dislodged", "in case of dislodgement", "in the event of dislodgement", "if forced to retreat", "if forced out", "if it must retreat", "if it has to retreat",
		"in case of retreat", "in case of a retreat", "in the event of a retreat")
	// These add nothing only when no word follows them.
	closingProvisos = phrases("if any", "if due", "if available", "if applicable", "if i can", "if i may", "if i must",
		"if i have to", "if i need to", "if i get one", "if i get any", "if i have one", "if i have any", "if need be")
	provisoPhrases = phrases("if", "if not", "if thats not", "if that is not", "if that isnt", "if its", "if it is")
)

func phrases(list ...string) (split [][]string) {
	for _, phrase := range list {
		split = append(split, strings.Fields(phrase))
	}
	return split
}

// longestOf counts the words of the longest of some phrases that starts n tokens ahead.
func (p *parser) longestOf(list [][]string, n int) (words int) {
	for _, phrase := range list {
		same := 0
		for same < len(phrase) && p.peek(n+same).text == phrase[same] {
			same++
		}
		if same == len(phrase) {
			words = max(words, same)
		}
	}
	return words
}

// acceptPhrase reads the longest of some phrases that starts here.
func (p *parser) acceptPhrase(list [][]string) bool {
	words := p.longestOf(list, 0)
	p.pos += words
	return words > 0
}

// provisoWords counts the tokens here of a phrase that adds nothing to an order, such as "if possible".
func (p *parser) provisoWords() int {
	if !p.at(wordIf) {
		return 0
	}
	if n := p.longestOf(closingProvisos, 0); n > 0 && p.peek(n).shape != word {
		return n
	}
	if n := p.longestOf(provisoPhrases, 0); isProviso(p.peek(n).text) {
		return n + 1
	}
	return 0
}

// ifWords counts the tokens that open a condition, n ahead.
func (p *parser) ifWords(n int) int {
	words := max(p.longestOf(ifPhrases, n), p.longestOf(unlessPhrases, n))
	if r := p.peek(n).role; r == wordIf || r == wordUnless {
		return max(words, 1)
	}
	return words
}

// otherwiseWords counts the tokens here that open a condition's other arm.
func (p *parser) otherwiseWords() int {
	if p.at(wordElse) {
		return 1
	}
	words := p.longestOf(otherwisePhrases, 0)
	next := p.peek(words)
	if p.at(wordIf) && next.is(opening, word) && next.role != wordThen {
		return 0 // the condition goes on: "If not A Mun ..."
	}
	return words
}

// isAboutGame reports whether a word of a condition that cannot be read shows it to concern the game.
func isAboutGame(t token) bool {
	names := t.named || t.power != board.Nobody
	acts := t.role.isVerb() && len(t.text) > 1
	return names || acts || t.says("he", "she", "they")
}

// isCourtesy reports whether a word shows a condition to be addressed to the GM.
func isCourtesy(t token) bool { return t.says("you", "youre", "youd", "your", "ok", "okay", "alright") }

// isProviso reports whether "if" and w together add nothing to an order.
func isProviso(w string) bool {
	switch w {
	case "possible", "necessary", "needed", "legal", "allowed", "required", "forced":
		return true
	}
	return false
}
