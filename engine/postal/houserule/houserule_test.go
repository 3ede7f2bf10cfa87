package houserule

import "testing"

func TestCite(t *testing.T) {
	if got := PlayerCodes.Citef("code %d is wrong", 7); got != "code 7 is wrong (houserule 12.1)" {
		t.Error(got)
	}
	if got := None.Cite("Italy is eliminated"); got != "Italy is eliminated" {
		t.Error(got)
	}
}
