package kind

import (
	"slices"

	"jikai/engine/base/whitespace"
	"jikai/engine/base/words"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// Correspondence is the part of a Review from which the players are written to.
//
// A player must learn nothing from it of anyone else's letters: not even that they have come. So what
// it gives for one person may depend only on what has been published, and on that person's own letters.
type Correspondence interface {
	// Awaited lists those who are to write for the next issue, which has this number.
	Awaited(next int, w *words.Book) []Awaited
	// Receipt says how one person's letters for this issue were read.
	Receipt(writer person.ID, w *words.Book) Receipt
}

// An Awaited is someone from whom a letter is due.
type Awaited struct {
	Person person.ID
	Role   string   // a sentence that says what their part is
	Lines  []string // what they have to order
	OnFile bool     // an earlier letter of theirs will serve
}

// A Receipt is how one person's letters to one game were read.
type Receipt struct {
	Letters []ReadLetter
	Lines   []string // what follows from them all, such as the units that have no order
}

// A ReadLetter is one letter, with a line for each thing in it.
type ReadLetter struct {
	letter.Letter
	// Fate is what becomes of it as far as its writer can know: see OwnFates.
	Fate  letter.Fate
	Lines []string
}

// InForce reports whether the writer has orders that stand.
func (r Receipt) InForce() bool {
	return slices.ContainsFunc(r.Letters, func(l ReadLetter) bool { return l.Fate == letter.Counted })
}

// OwnFates works out again the fates of one person's letters, as if nobody else had written. The GM's
// view will not do for a receipt: it calls a standby's letter "not needed" when the player has written.
func OwnFates(letters []ReadLetter) {
	weighed := []letter.Fate{letter.Counted, letter.Superseded, letter.OnFile, letter.NotNeeded}
	var rivals []*ReadLetter
	for i := range letters {
		if l := &letters[i]; slices.Contains(weighed, l.Fate) {
			l.Fate = letter.Counted
			rivals = append(rivals, l)
		}
	}
	_, superseded := letter.Choose(rivals)
	for _, l := range superseded {
		l.Fate = letter.Superseded
	}
}

// ReadAs is the line of a receipt for some words that were understood. Words in the plain form are given once.
func ReadAs(w *words.Book, written, reading string) string {
	if whitespace.Collapse(written) == reading {
		return reading
	}
	return w.Say("email.read_as", "written", Excerpt(written), "reading", reading)
}

// NotAnOrder is the line of a receipt for some words that were taken for talk.
func NotAnOrder(w *words.Book, written string) string {
	return w.Say("email.not_an_order", "written", Excerpt(written))
}

// Excerpt gives enough of some words for their writer to know them, on one line.
func Excerpt(written string) string { return shortened(whitespace.Collapse(written)) }
