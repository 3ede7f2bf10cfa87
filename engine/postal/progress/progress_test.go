package progress

import "testing"

func TestSplitUndoesOf(t *testing.T) {
	for _, want := range []TimeOfYear{Spring, Fall, Winter} {
		season := want.Of(1904)
		if time, year, ok := season.Split(); !ok || time != want || year != 1904 {
			t.Errorf("%q splits into %q, %d, %v", season, time, year, ok)
		}
		if season.In(Fall) != (want == Fall) {
			t.Errorf("%q: In(Fall) is wrong", season)
		}
	}
}

func TestFreeWordsHaveNoTimeOfYear(t *testing.T) {
	for _, season := range []Season{"", "Round 3", "Fall of Rome", "Fall", "Fallout 4"} {
		if _, _, ok := season.Split(); ok || season.In(Fall) {
			t.Errorf("%q is taken for a Diplomacy season", season)
		}
	}
}
