package seats

// An anonymous game, which the hobby calls gunboat, is one whose players do not know who the others
// are, and so cannot negotiate. Until it ends, nothing public may depend on who has a part in it.
//
// So its Seating has no names, and its rulings have a form of their own that needs none. Those are the
// plain cases. The other is the standby list, which is printed and is worked through in a known order:
// a reader could tell who had been called, either from that order or from seeing someone passed over in
// another game. So an anonymous game draws its standbys by lot, and leaves no mark on the Roster.
//
// A published issue then holds no names for Adopt to go by, and it relies on the private cast alone.

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/person"
)

// hidesNames reports whether the readers may not yet know who is in the game.
func (s *State) hidesNames() bool { return s.charter.Anonymous && !s.Over() }

// announceOf adds a ruling about a person, in the form that the game allows.
func (r *Round) announceOf(rule houserule.Rule, named, anonymous string) {
	if r.charter.Anonymous {
		r.Announce(rule, anonymous)
	} else {
		r.Announce(rule, named)
	}
}

// withoutNames keeps how many have signed up and which seats have a standby, and drops who they are.
func (s Seating) withoutNames() Seating {
	s.Anonymous = true
	s.Entrants = len(s.SignedUp)
	s.SignedUp = nil
	s.Players = map[Power]string{}
	called := map[Power]string{}
	for power := range s.Standbys {
		called[power] = ""
	}
	s.Standbys = called
	return s
}

// drawStandby picks one of the candidates by lot. The lot comes from who holds the seats, so that every
// build draws the same, and no reader can.
func (r *Round) drawStandby(candidates []person.ID) person.ID {
	if len(candidates) == 1 {
		r.warnOfGuess(r.Name(candidates[0]) + " is the only one on the standby list who can be called, so readers may work out who is called")
	}
	secret := fmt.Sprint(r.charter.ID, r.Issue.Number, r.before.holders())
	return slices.MinFunc(candidates, func(a, b person.ID) int {
		lotA, lotB := sha256.Sum256([]byte(secret+string(a))), sha256.Sum256([]byte(secret+string(b)))
		return bytes.Compare(lotA[:], lotB[:])
	})
}

// warnOfSpentList is for when no standby can be found. Readers see the list, and know what rules a person out.
func (r *Round) warnOfSpentList() {
	if r.charter.Anonymous && slices.ContainsFunc(r.Issue.Roster.listed(r.charter.Standbys), r.seats.involves) {
		r.warnOfGuess("nobody on the standby list can be called, so readers may work out that they have had a part")
	}
}

func (r *Round) warnOfGuess(how string) {
	r.log.Add(diag.Message{
		Severity: diag.Warning,
		At:       r.turn.At,
		Text:     how + " in this anonymous game",
		Hint:     `to call someone who is not on the list, add a line such as: standby = { Italy = "p8" }`,
	})
}

// identifyUnnamed finds the person in a role of an anonymous game: by the cast, or else as the files have it.
func (r *Round) identifyUnnamed(cast person.Cast, role person.Role, replayed person.ID) person.ID {
	recorded := cast[role]
	if cast == nil || recorded != "" && !r.Issue.Roster.roll.Knows(recorded) {
		return replayed
	}
	return recorded
}
