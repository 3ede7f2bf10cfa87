package poll

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

func ballot(voter string, day date.Day, text string) Ballot {
	return Ballot{Voter: voter, Date: date.Moment{Day: day}, Due: date.Deadline{Day: 10}, Reading: read(strings.ReplaceAll(text, "/", "\n"))}
}

func read(text string) Reading {
	return Reader{Rules: Rules{Points: Descending(3)}}.Read(diag.Text{Value: text}, "")
}

func TestOfTwoBallotsOnOneDayTheLaterCounts(t *testing.T) {
	evening, morning := ballot("v", 5, "Ann/Bob/Cy"), ballot("v", 5, "Cy/Bob/Ann")
	evening.Received = date.Moment{Day: 5, Clock: 20 * time.Hour, Timed: true}
	morning.Date = date.Moment{Day: 5, Clock: 9 * time.Hour, Timed: true}
	_, verdicts := Rules{Points: Descending(3)}.Tally([]Ballot{evening, morning}, new(diag.Log))
	if verdicts[0].Fate != Counted || verdicts[1].Fate != Superseded {
		t.Errorf("got %v", verdicts)
	}
}

func TestTally(t *testing.T) {
	rules := Rules{Points: Descending(3), SameAs: map[string]string{"bobby": "Bob"}}
	result, verdicts := rules.Tally([]Ballot{
		ballot("v1", 5, "Ann/Bob/Cy"),
		ballot("V1", 4, "Cy/Bob/Ann"),
		ballot("v2", 0, "Dear GM,/2) ANN/1. Bobby/#3 Di/4. Ed/Yours, v2"),
		ballot("v3", 0, "Flo/Ann/Bob"),
		ballot("v4", 0, "Gus/Bob/Ann"),
		ballot("", 0, "Ann/Bob/Cy"),
		ballot("v5", 0, "Ann/Bob"),
		ballot("v6", 0, "Ann/Bob/ann"),
		ballot("v7", 0, "1. Ann/3. Bob/4. Cy"),
		ballot("v8", 0, "1= Ann/1= Bob/3. Cy"),
		ballot("v9", 11, "Ann/Bob/Cy"),
	}, new(diag.Log))
	want := Result{Counted: 4, Void: 6, Table: []Standing{{1, "Ann", 8, 1}, {1, "Bob", 8, 1}, {3, "Flo", 3, 1}, {3, "Gus", 3, 1}, {5, "Cy", 1, 0}, {5, "Di", 1, 0}}}
	if diff := cmp.Diff(want, result); diff != "" {
		t.Error(diff)
	}
	var fates []Fate
	for _, v := range verdicts {
		fates = append(fates, v.Fate)
	}
	if want := []Fate{Counted, Superseded, Counted, Counted, Counted, Unsigned, Incomplete, Incomplete, Incomplete, Tied, Late}; !slices.Equal(fates, want) {
		t.Errorf("got %v, want %v", fates, want)
	}
}

func TestFirstPlacesBreakATie(t *testing.T) {
	result, _ := Rules{Points: []int{2, 1}}.Tally([]Ballot{ballot("a", 0, "Zoe/Al"), ballot("b", 0, "Yves/Al"), ballot("c", 0, "Yves/Di")}, new(diag.Log))
	if want := []Standing{{1, "Yves", 4, 2}, {2, "Zoe", 2, 1}, {3, "Al", 2, 0}, {4, "Di", 1, 0}}; !slices.Equal(result.Table, want) {
		t.Errorf("got %v", result.Table)
	}
}

func TestTheGMHearsOfMisspeltNames(t *testing.T) {
	ballots := []Ballot{ballot("a", 0, "Marjorie"), ballot("b", 0, "Marjorie"), ballot("c", 0, "Marjoire")}
	for want, rules := range map[string]Rules{
		`"Marjoire" and "Marjorie" are counted as two names`:      {Points: []int{1}},
		`"Marjoire" is not a candidate; did you mean "Marjorie"?`: {Points: []int{1}, Candidates: []string{"Marjorie"}},
	} {
		log := new(diag.Log)
		rules.Tally(ballots, log)
		if len(log.Messages()) != 1 || !strings.Contains(log.Messages()[0].Text, want) {
			t.Errorf("got %v, want %s", log.Messages(), want)
		}
	}
}

// FuzzRead holds that a ballot gives all of its points or none.
func FuzzRead(f *testing.F) {
	f.Add("1. Ann\n2) Bob\n3rd - Cy")
	f.Add("Hi,\nMy votes: Ann, Bob (of course) and Cy. Bye!\n> 1) Di 2) Ed")
	f.Add("Ann\nBob\nCy\n100 Main St")
	f.Fuzz(func(t *testing.T, text string) {
		result, _ := Rules{Points: Descending(3)}.Tally([]Ballot{{Voter: "v", Reading: read(text)}}, new(diag.Log))
		total := 0
		for _, row := range result.Table {
			total += row.Points
		}
		if total != 6*result.Counted || result.Counted+result.Void != 1 {
			t.Errorf("%+v", result)
		}
	})
}

func TestABallotCostsNoMoreAmongManyCandidates(t *testing.T) {
	costOfBallots := func(candidates int) float64 {
		r := Rules{Points: Descending(1)}
		for n := range candidates {
			r.Candidates = append(r.Candidates, strings.Repeat("A", n+1))
		}
		b := Ballot{Voter: "Ann"}
		b.Ranking = [][]string{{r.Candidates[candidates-1]}}
		cost := func(ballots int) float64 {
			return testing.AllocsPerRun(1, func() { r.Tally(slices.Repeat([]Ballot{b}, ballots), new(diag.Log)) })
		}
		return cost(101) - cost(1)
	}
	if few, many := costOfBallots(2), costOfBallots(50); many > 2*few {
		t.Errorf("%v allocations with few candidates, and %v with many", few, many)
	}
}
