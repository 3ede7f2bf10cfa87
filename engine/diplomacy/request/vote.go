package request

import (
	"slices"

	"jikai/engine/diplomacy/board"
)

var (
	voteWords = setOf("vote votes voting voted ballot veto vetoes abstain abstains")
	yesWords  = setOf("yes aye yea yay accept accepts agree agrees approve support supports favor favour")
	noWords   = setOf("no nay against reject rejects veto vetoes oppose opposes")
	allWords  = setOf("all both every each any everything")
	drawWords = setOf("draw draws dias")
	// proposalWords name a proposal without saying which.
	proposalWords = setOf("proposal proposals proposed motion endgame")
	// plainWords add nothing to a vote.
	plainWords = setOf(`i im we my our me am is are a an the to on for of in with and but also too as re please hereby will shall
		vote votes voting cast put down record count this turn time season again still now between among way two three four five six
		2 3 4 5 6 7 definitely certainly firmly emphatically happily gladly reluctantly course ps p s finally oh by btw`)
	// hedgeWords make a vote depend on something, belong to someone else or another time, or mean its opposite.
	hedgeWords = setOf(`? if unless provided providing assuming when until only except otherwise or though although whether
		not never dont doesnt wont cant didnt would wouldnt id could might may maybe perhaps probably should
refuse decline abstain chance next last previous later voted said says say told tell thinks asked wants kidding joking`)
	// clauseBreaks are where an aside may start, as in "I vote yes, with thanks for a fine game".
	clauseBreaks = setOf(", and because since so")
)

// speaksOfVoting reports whether a sentence may hold a vote. With nothing to vote on, it must be more explicit.
func (r Reader) speaksOfVoting(s sentence) bool {
	if len(r.Open) == 0 {
		return s.has(voteWords) && (s.has(endingWords) || s.has(yesOrNo))
	}
	if s.has(voteWords) || s.has(endingWords) || s.has(proposalWords) {
		return true
	}
	if s.has(answerWords) || isBareAnswer(s) {
		return true
	}
	for i := range s.words {
		if _, n := r.idAt(s.words[i:]); n > 0 {
			return true
		}
	}
	return false
}

var (
	yesOrNo = setOf("yes no")
	// answerWords may answer a proposal without naming it.
	answerWords = setOf("a_yes as_a_no its_a_no no_from_me yes_from_me play_on fight_on keep_playing game_to_continue end_the_game call_it_a")
)

// isBareAnswer recognises "Yes please" and "I say no", which may be all that a player writes of a proposal.
func isBareAnswer(s sentence) bool {
	saysMore := func(w string) bool { return !yesOrNo[w] && !plainWords[w] && !answerFillers[w] }
	words := s.words
	if comma := slices.Index(words, ","); comma > 0 && !yesOrNo[words[0]] { // "Dear Mark, no thanks"
		words = words[comma+1:]
	}
	return sentence{words: words}.has(yesOrNo) && !slices.ContainsFunc(words, saysMore)
}

var answerFillers = setOf(", say thanks answer")

// A ballot is one yes or no, with the words that say what it is for.
type ballot struct {
	answered, yes    bool
	ids              []Proposal
	powers           []board.Power
	draw, concession bool
	all              bool
	topical          bool // it names a proposal, if only as "the proposal"
}

// plainVotes reads a sentence that is votes and perhaps an aside. It returns nil if anything in it is in doubt.
func (r Reader) plainVotes(s sentence) (votes []Request) {
	hedged := s.inPress || s.qualified || s.has(hedgeWords)
	if len(r.Open) == 0 || hedged {
		return nil
	}
	words, ok := r.withoutAsides(r.withoutSubject(s.words))
	if !ok {
		return nil
	}
	ballots := r.ballots(words)
	for _, b := range ballots {
		proposals := r.meantBy(b)
		explicit := b.topical || s.has(voteWords)
		if !b.answered || !explicit || proposals == nil {
			return nil
		}
		for _, p := range proposals {
			votes = append(votes, Request{Kind: Vote, Proposal: p, Yes: b.yes})
		}
	}
	return votes
}

// withoutSubject drops the writer's own name from "France votes yes".
func (r Reader) withoutSubject(words []string) []string {
	power, n := r.powerAt(words)
	if power != r.Writer || n == len(words) {
		return words
	}
	if next := words[n]; voteWords[next] || yesWords[next] || noWords[next] {
		return words[n:]
	}
	return words
}

// withoutAsides drops the clauses that have nothing to do with voting. It fails if a clause mixes the two.
func (r Reader) withoutAsides(words []string) (kept []string, ok bool) {
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(w string) bool { return clauseBreaks[w] })
		if end < 0 {
			end = len(words)
		}
		clause := sentence{words: words[:end]}
		words = words[min(end+1, len(words)):]
		switch {
		case r.understands(clause.words):
			kept = append(kept, clause.words...)
		case r.speaksOfVoting(clause), clause.has(yesOrNo), slices.Contains(clause.words, "but"):
			return nil, false
		}
	}
	return kept, true
}

func (r Reader) understands(words []string) bool {
	for len(words) > 0 {
		n := r.readWord(new(ballot), words)
		if n == 0 {
			return false
		}
		words = words[n:]
	}
	return true
}

// ballots splits understood words at their answers. These all come first, as in "yes to EF, no to FG",
// or all last, as in "EF yes, FG no".
func (r Reader) ballots(words []string) []ballot {
	list := []ballot{{}}
	answersFirst := false
	for len(words) > 0 {
		var next ballot
		n := r.readWord(&next, words)
		if n == 0 { // two clauses that were each understood make no sense together
			return nil
		}
		last := &list[len(list)-1]
		if next.answered && len(list) == 1 && !last.answered {
			answersFirst = !last.topical
		}
		answersAgain := next.answered && last.answered
		repeats := answersAgain && next.yes == last.yes // "no, I am against the draw"
		switch {
		case answersAgain && !repeats && !last.topical:
			return nil
		case repeats && !last.topical:
		case answersAgain, last.answered && next.topical && !answersFirst:
			list = append(list, next)
		default:
			r.readWord(last, words)
		}
		words = words[n:]
	}
	return list
}

// readWord adds the first of the words to b, and counts the words that it took: none if it does not know it.
func (r Reader) readWord(b *ballot, words []string) int {
	if p, n := r.idAt(words); n > 0 {
		b.ids = append(b.ids, p)
		b.topical = true
		return n
	}
	w := words[0]
	switch {
	case startsWith(words, []string{"vote", "for"}), startsWith(words, []string{"votes", "for"}), startsWith(words, []string{"voting", "for"}):
		if !(sentence{words: words}).has(yesOrNo) { // in "my vote for the draw is no", "for" is no answer
			b.answered, b.yes = true, true
		}
		return 2
	case yesWords[w], noWords[w]:
		b.answered, b.yes = true, yesWords[w]
		return 1
	case allWords[w]:
		b.all = true
		return 1
	case drawWords[w], concessionWords[w], proposalWords[w]:
		b.draw = b.draw || drawWords[w]
		b.concession = b.concession || concessionWords[w]
		b.topical = true
		return 1
	}
	if powers, n := r.powersAt(words); n > 0 {
		if n < len(words) && isVerbOfVoting(words[n]) { // "Germany votes yes" is hearsay
			return 0
		}
		b.powers = withPowers(b.powers, powers)
		b.topical = b.topical || len(powers) > 1
		return n
	}
	if plainWords[w] {
		return 1
	}
	return 0
}

// isVerbOfVoting reports whether a power's name before w would be the voter's, and not part of a proposal's.
func isVerbOfVoting(w string) bool {
	answers := yesWords[w] || noWords[w]
	return verbsOfVoting[w] || answers && !yesOrNo[w]
}

var verbsOfVoting = setOf("vote votes voting will is are")

// idAt reads an open proposal's id. One that is an everyday word, such as "a" or "draw", is read as that word.
func (r Reader) idAt(words []string) (found Proposal, length int) {
	for _, p := range r.Open {
		id := wordsOf(p.ID)
		everyday := len(id) == 1 && isEveryday(id[0])
		if !everyday && len(id) > length && startsWith(words, id) {
			found, length = p, len(id)
		}
	}
	return found, length
}

func isEveryday(w string) bool { return plainWords[w] || endingWords[w] || yesOrNo[w] }

// meantBy gives the open proposals that a ballot is for, or nil if that is not certain.
func (r Reader) meantBy(b ballot) []Proposal {
	candidates := r.Open
	if b.ids != nil {
		candidates = b.ids
	}
	var fitting []Proposal
	for _, p := range candidates {
		kindFits := b.draw == b.concession || b.concession == p.Concession
		if kindFits && (b.powers == nil || samePowers(b.powers, p.Powers)) {
			fitting = append(fitting, p)
		}
	}
	switch {
	case b.ids != nil && len(fitting) != len(b.ids):
		return nil
	case b.ids == nil && !b.all && len(fitting) > 1:
		return nil
	case b.draw && b.concession && len(fitting) < 2:
		return nil
	}
	return fitting
}
