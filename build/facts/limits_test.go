package facts

import "testing"

func TestAnIssueThatIsAllReadIsNotCopiedForEachGame(t *testing.T) {
	issue := &Issue{Games: map[string]Game{"owl": nil}}
	if got, err := issue.With("owl"); got != issue || err != nil {
		t.Errorf("got a copy, or the error %v", err)
	}
}

func TestAWholeIssueWithNoGamesHasAnEmptyMapOfThem(t *testing.T) {
	if got, err := new(Issue).Whole(); err != nil || got.Games == nil {
		t.Errorf("issue.json would have null for its games, or the error is %v", err)
	}
}
