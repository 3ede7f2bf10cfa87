package replay

import (
	"slices"

	"jikai/build/source"
	"jikai/engine/postal/letter"
)

// A trail follows what a game's published turns rest on. A source that is absent is no fault,
// so a turn that needs one cannot be held to the sources that are left.
type trail struct {
	lostTurn    bool // the file of the last turn is gone, so it cannot be corrected again
	lostLetters bool // so is a file whose letters may still be on file
}

// whole reports whether a turn has all that it rests on.
func (t *trail) whole(corrects bool) bool { return !t.lostLetters && !(corrects && t.lostTurn) }

// follow moves the trail past an issue. Moved says whether that played moves, which empties the file.
func (t *trail) follow(s *sitting, g *source.Game, moved bool) {
	number, record := s.Source.Number, s.Source.Mailed
	lost := s.sealed != nil && !g.HasTurn(number) && number > g.Start && (record == nil || slices.Contains(record.Turns, g.ID))
	t.lostLetters = (t.lostLetters || lost) && !moved
	t.lostTurn = lost || t.lostTurn && !moved
}

// codeLost reports whether a call gave a player code that can no longer be checked.
func (r *replay) codeLost(l letter.Letter) bool { return l.Code != "" && !r.zine.People.Lists(l.From) }

// namesLost reports whether nothing is left to say whose name a key stood for.
func (r *replay) namesLost(s *sitting) bool { return r.zine.People.Open() && s.Source.Mailed == nil }

// turnAfter returns a game's first turn after an issue, or nil.
func turnAfter[T any](turns map[int]*T, issue int) (next *T) {
	first := source.MaxIssue + 1
	for number, turn := range turns {
		if number > issue && number < first {
			first, next = number, turn
		}
	}
	return next
}
