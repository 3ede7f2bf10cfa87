package seats

import "fmt"

// An Ending is how and when a game ended.
type Ending struct {
	Kind   EndingKind `json:"kind"`
	Remark string     `json:"remark,omitempty"` // the GM's
	Stamp
}

// An EndingKind is a way for a game to end.
type EndingKind string

const (
	Victory        EndingKind = "victory"
	PartialVictory EndingKind = "partial victory" // by leading when a variant's last year is over
	Draw           EndingKind = "draw"
	Concession     EndingKind = "concession"
	EndedByGM      EndingKind = "ended"
)

// End ends the game in this round.
func (r *Round) End(kind EndingKind, winners []Power) {
	r.ending = &Ending{Kind: kind, Stamp: r.now()}
	r.winners = winners
	r.ends = true
}

// Reopen takes back the game's ending.
func (r *Round) Reopen() {
	r.ending = nil
	r.winners = nil
	r.ends = false
}

// JustEnded reports whether the game ended in this round's issue.
func (r *Round) JustEnded() bool { return r.Over() && r.ending.Issue == r.Issue.Number }

// EndByGM applies the turn's `end`. If the game has just ended by its own rules, that result stands,
// and the GM's words are added to it.
func (r *Round) EndByGM() {
	if !r.turn.Ends {
		return
	}
	if !r.Over() {
		r.End(EndedByGM, r.turn.Winners)
	}
	ending := *r.ending
	ending.Remark = r.turn.End.Value
	r.ending = &ending
}

// EndingChanges says in sentences how the outcome of a game differs between two reports of one turn.
func EndingChanges(was, is Seating) (changes []string) {
	if before, after := was.result(), is.result(); before != after {
		return []string{fmt.Sprintf("The game is %s, not %s", after, before)}
	}
	if was.Ending == nil {
		return nil
	}
	if before, after := was.Ending.Kind, is.Ending.Kind; before != after {
		changes = append(changes, fmt.Sprintf("The game ends by %s, not by %s", after.cause(), before.cause()))
	}
	if before, after := was.Ending.Remark, is.Ending.Remark; before != after {
		changes = append(changes, fmt.Sprintf("The reason given for the ending is %q, not %q", after, before))
	}
	return changes
}

// result completes the sentence "The game is".
func (s Seating) result() string {
	switch {
	case s.Ending == nil:
		return "still in play"
	case len(s.Winners) == 0:
		return "over"
	case s.Ending.Kind == Draw:
		return "drawn by " + Series(s.Winners, "and")
	}
	return "won by " + Series(s.Winners, "and")
}

// cause completes the sentence "The game ends by".
func (k EndingKind) cause() string {
	if k == EndedByGM {
		return "the GM's ruling"
	}
	return string(k)
}
