package facts

import "testing"

func TestAnIssueThatIsAllReadIsNotCopiedForEachGame(t *testing.T) {
	issue := &Issue{Games: map[string]Game{"owl": nil}}
	if got, err := issue.With("owl"); got != issue || err != nil {
		t.Errorf("got a copy, or the error %v", err)
	}
}
