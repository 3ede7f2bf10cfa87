package person

import "testing"

func TestSomeoneWhoTakesBackTheirOldKeyIsStillOnePerson(t *testing.T) {
	for name, want := range map[string]ID{"Ed Spare": "ed", "Ed Other": "edward"} {
		roll := NewRoll([]*Person{{ID: "ed", Name: name}})
		roll.Remember(Names{"ed": {"Ed Spare"}})
		roll.Remember(Names{"edward": {"ed", "Ed Spare"}})
		if got := roll.Today("edward"); got != want {
			t.Errorf("with %s under the key ed, the record's edward is %q, want %q", name, got, want)
		}
	}
}
