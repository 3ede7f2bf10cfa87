package letter

import (
	"cmp"
	"slices"

	"jikai/engine/base/date"
)

// Compare orders two letters from one sender by houserule 7: the greater takes precedence, and 0 is a tie.
// Any letter for a later issue beats one left on file; then priority decides, then the date. An
// amendment comes after a letter that it would otherwise tie with.
func Compare(a, b Letter) int {
	aWritten, bWritten := a.written(), b.written()
	return cmp.Or(
		cmp.Compare(a.Issue, b.Issue),
		cmp.Compare(a.Priority, b.Priority),
		cmp.Compare(aWritten.Day, bWritten.Day),
		cmp.Compare(aWritten.Clock, bWritten.Clock),
		cmp.Compare(oneIf(a.Amends), oneIf(b.Amends)),
	)
}

// written is the letter's date. A phone call has none but the moment at which it was taken.
func (l Letter) written() date.Moment {
	if l.Date != 0 {
		return date.Moment{Day: l.Date}
	}
	return l.Received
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
