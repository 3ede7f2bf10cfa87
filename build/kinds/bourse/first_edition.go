package bourse

import (
	"slices"

	"jikai/build/kinds/kind"
	"jikai/engine/bourse"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
)

// FirstEditionFits wants some trader to deal differently, and the letters of each who does to allow it.
func (r *runner) FirstEditionFits(issue *kind.Issue, turns []int) bool {
	published := issue.Published.(*Facts)
	if r.closedInFiles && published.Status != progress.Over {
		return false
	}
	letters := map[person.ID][]bourse.Letter{}
	for _, number := range turns {
		for _, l := range r.turns[number].letters {
			letters[l.From] = append(letters[l.From], l)
		}
	}
	explained := false
	for company, id := range r.market.Cast() {
		was, listed := published.Traders[string(company)]
		switch {
		case issue.Turn.Corrects() || !listed:
			// A correction does not print the dealings that it redid, and a company may have been renamed.
			explained = explained || !r.market.ReadAlike(letters[id])
		case sameTrades(was.Dealing, r.last.traders[string(company)].Dealing):
		case r.market.FirstEditionFits(letters[id], was):
			explained = true
		default:
			return false
		}
	}
	return explained
}

func sameTrades(a, b bourse.Dealing) bool {
	sameUnits := func(a, b bourse.Trade) bool { return a.Currency == b.Currency && a.Units == b.Units }
	return slices.EqualFunc(a.Sold, b.Sold, sameUnits) && slices.EqualFunc(a.Bought, b.Bought, sameUnits)
}
