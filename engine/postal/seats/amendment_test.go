package seats

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAnAmendedEndingNamesBothOutcomes(t *testing.T) {
	ended := func(kind EndingKind, remark string, winners ...Power) Seating {
		return Seating{Ending: &Ending{Kind: kind, Remark: remark}, Winners: winners}
	}
	for want, is := range map[string]Seating{
		"won by Italy":              ended(Victory, "", "Italy"),
		"drawn by Italy and Turkey": ended(Draw, "", "Italy", "Turkey"),
		"conceded to Italy":         ended(Concession, "", "Italy"),
		"over: “Abandoned.”":        ended(EndedByGM, "Abandoned."),
	} {
		got := EndingAmendments(nil, Seating{}, is)
		if diff := cmp.Diff([]Amendment{Amend("The game", "still in play", want)}, got); diff != "" {
			t.Error(diff)
		}
		if same := EndingAmendments(nil, is, is); same != nil {
			t.Errorf("an unchanged ending is amended: %v", same)
		}
	}
}
