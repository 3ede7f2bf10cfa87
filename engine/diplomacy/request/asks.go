package request

import (
	"slices"
	"strings"

	"jikai/engine/diplomacy/board"
)

var (
	resignWords = setOf(`resign resigns resigning resigned resignation quit quitting
		drop_out dropping_out drop_me pull_out_of pulling_out_of bow_out bowing_out step_down stepping_down stand_down standing_down
		withdraw_from_the withdraw_from_this withdrawing_from leave_the_game leaving_the_game leave_this_game leaving_this_game
		give_up_my give_up_the giving_up_my giving_up_the hand_over take_over_my replace_me a_replacement my_replacement
		find_a_standby call_a_standby get_a_standby cant_continue cannot_continue cant_carry_on cannot_carry_on
		unable_to_continue no_longer_play my_last_orders my_final_orders my_last_turn
		take_me_out take_me_off count_me_out remove_me_from stop_playing find_someone_else`)
	notResigning = setOf("not_resign not_resigning wont_resign never_resign not_quitting not_dropping_out resigned_to")

	separateWords = setOf(`separate separated separately separating seperate seperated seperately split splitting hold_over held_over
		on_its_own on_their_own by_itself by_themselves`)
	seasonWords = setOf(`season seasons winter builds adjustments retreats`)
	separation  = setOf(`separation seperation separate_please please_separate winter_only builds_only retreats_only
		only_the_winter only_the_builds just_the_winter just_the_builds hold_the_spring delay_the_spring`)

	endingWords     = setOf("draw draws dias concession concessions concede concedes conceding endgame end_game")
	concessionWords = setOf("concession concessions concede concedes conceding win victory solo")
	proposeWords    = setOf(`propose proposes proposing proposed suggest suggests offer offers request move_for move_that call_for call_a call_it
		ask_for put_up put_forward put_a new_proposal how_about what_about lets can_we could_we shall_we id_like would_like i_want i_concede
		proposal_for`)
	ownProposal = setOf("i_propose i_concede we_concede")
)

func resigns(s sentence) bool { return s.has(resignWords) && !s.has(notResigning) }

func asksToSeparate(s sentence) bool {
	return s.has(separation) || s.has(separateWords) && s.has(seasonWords)
}

func proposes(s sentence) bool {
	if len(s.words) > 1 && s.words[0] == "proposal" {
		return s.has(endingWords) || s.has(concessionWords)
	}
	proposesWin := s.has(ownProposal) && s.has(concessionWords)
	return proposesWin || s.has(proposeWords) && s.has(endingWords)
}

// proposed makes what it can of a new proposal. It has no ID, and perhaps no Powers.
func (r Reader) proposed(s sentence) Proposal {
	p := Proposal{Concession: s.has(concessionWords)}
	words := s.words[max(s.index(proposeWords), 0):]
	for len(words) > 0 {
		powers, n := r.powersAt(words)
		if words[0] == "me" || words[0] == "myself" {
			powers = []board.Power{r.Writer}
		}
		p.Powers = withPowers(p.Powers, powers)
		words = words[max(n, 1):]
	}
	return p
}

func withPowers(list, more []board.Power) []board.Power {
	for _, power := range more {
		if !slices.Contains(list, power) {
			list = append(list, power)
		}
	}
	return list
}

// powersAt reads a power's name, or initials such as "EF" or "E/F", and counts the words that it took.
func (r Reader) powersAt(words []string) ([]board.Power, int) {
	if power, n := r.powerAt(words); n > 0 {
		return []board.Power{power}, n
	}
	initials, n := words[0], 1
	for len(words[0]) == 1 && n < len(words) && len(words[n]) == 1 {
		initials += words[n]
		n++
	}
	isWord := plainWords[initials] || hedgeWords[initials] || commonWords[initials]
	if len(initials) < 2 || isWord {
		return nil, 0
	}
	powers := r.ofInitials(initials)
	if powers == nil {
		return nil, 0
	}
	return powers, n
}

// commonWords could be the initials of the standard game's powers, and are not meant so.
var commonWords = setOf("at it if are get far fair great rate rather tie fit gift after age air art ear eat era fear fate tear tag right")

// powerAt reads the longest name of a power that the words start with.
func (r Reader) powerAt(words []string) (found board.Power, length int) {
	for power := range r.Variant.Powers() {
		nation := r.Variant.Nation(power)
		for _, name := range append([]string{nation.Name, nation.Adjective}, nation.Aliases...) {
			if len(name) < 2 || !strings.EqualFold(name[:1], words[0][:1]) {
				continue
			}
			if phrase := wordsOf(name); len(phrase) > length && startsWith(words, phrase) {
				found, length = power, len(phrase)
			}
		}
	}
	return found, length
}

// ofInitials gives the powers that some letters stand for, or nil unless each stands for a different one.
func (r Reader) ofInitials(initials string) (powers []board.Power) {
	for _, initial := range initials {
		before := len(powers)
		for power := range r.Variant.Powers() {
			name := strings.ToLower(r.Variant.Nation(power).Name)
			if strings.HasPrefix(name, string(initial)) && !slices.Contains(powers, power) {
				powers = append(powers, power)
			}
		}
		if len(powers) != before+1 {
			return nil
		}
	}
	return powers
}
