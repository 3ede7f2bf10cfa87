package letter

import (
	"cmp"
	"slices"
	"time"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// Compare orders two letters from one sender by houserule 7: the greater takes precedence, and 0 is a tie.
// Any letter for a later issue beats one left on file; then priority decides, then the date. An
// amendment comes after a letter that it would otherwise tie with.
func Compare(a, b Letter) int {
	return cmp.Or(
		cmp.Compare(a.Issue, b.Issue),
		cmp.Compare(a.Priority, b.Priority),
		compareDates(a, b),
		cmp.Compare(oneIf(a.Amends), oneIf(b.Amends)),
	)
}

// compareDates puts first the letter that was written first. On one day the time decides, whether
// it is in the date or was noted on arrival. A letter with no time comes before one that has any.
func compareDates(a, b Letter) int {
	aDay, aTime := a.written()
	bDay, bTime := b.written()
	return cmp.Or(
		cmp.Compare(aDay, bDay),
		cmp.Compare(aTime, bTime),
		cmp.Compare(a.receivedSince(aDay), b.receivedSince(bDay)),
	)
}

// written gives the letter's day, and how long after that day's start it is known to have been sent.
// A phone call has no date but the moment at which it was taken.
func (l Letter) written() (date.Day, time.Duration) {
	day := cmp.Or(l.Date.Day, l.Received.Day)
	if l.Date.Timed {
		return day, l.Date.Clock
	}
	return day, l.receivedSince(day)
}

// receivedSince is the time from the start of a day to the letter's arrival, or 0 if no time was noted.
// A day of arrival alone says nothing, since the post may overtake itself.
func (l Letter) receivedSince(day date.Day) time.Duration {
	if !l.Received.Timed {
		return 0
	}
	return time.Duration(l.Received.Day-day)*24*time.Hour + l.Received.Clock
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Rank groups one sender's letters into ties, from the least precedence to the greatest.
// Letters that tie keep their order.
func Rank[M Mail](letters []M) [][]M {
	compare := func(a, b M) int { return Compare(a.Envelope(), b.Envelope()) }
	var ties [][]M
	for _, l := range slices.SortedStableFunc(slices.Values(letters), compare) {
		if last := len(ties) - 1; last >= 0 && compare(ties[last][0], l) == 0 {
			ties[last] = append(ties[last], l)
		} else {
			ties = append(ties, []M{l})
		}
	}
	return ties
}

// Choose picks, from one sender's admitted letters that hold orders, the ones that count.
// The first layer is the set in force and each later layer amends what is below it. A layer has
// more than one letter only if they tie, and then the caller merges them.
func Choose[M Mail](letters []M) (layers [][]M, superseded []M) {
	ties := Rank(letters)
	base := max(len(ties)-1, 0)
	for base > 0 && ties[base][0].Envelope().Amends {
		base--
	}
	return ties[base:], slices.Concat(ties[:base]...)
}

// WarnIfUndated speaks up when a letter has lost to an e-mail only for want of a date. Fetched mail always
// has one, so it would beat in silence whatever the GM typed in afterwards.
func WarnIfUndated(loser, winner Letter, log *diag.Log) {
	lostOnDate := loser.Issue == winner.Issue && loser.Priority == winner.Priority
	if !lostOnDate || loser.Arrived().Day != 0 || winner.MessageID == "" {
		return
	}
	log.Add(diag.Message{
		Severity: diag.Warning,
		At:       loser.At,
		Text:     "this has no date, so its writer's e-mail is taken to be later, and replaces it",
		Hint:     "say when it came, as in: received = 2026-02-13T19:00:00",
	})
}
