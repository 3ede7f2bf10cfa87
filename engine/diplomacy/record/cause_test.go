package record

import (
	"testing"

	"jikai/engine/diplomacy/judge"
)

func TestTheFirstReleasesReasonsAreKnownByTheirWords(t *testing.T) {
	for why, want := range map[string]judge.Cause{
		"stopped in Galicia by the Russian A War, 1 against 1":         judge.Bounced,
		"the Italian A Ven held its ground, 1 against 2":               judge.Repelled,
		"met the German A Mun head on, 1 against 1":                    judge.HeadToHead,
		"the convoy was broken when the English F Nth was dislodged":   judge.ConvoyBroken,
		"cut by the Turkish A Bul":                                     judge.Cut,
		"dislodged by the French A Bur":                                judge.Dislodged,
		"the French A Par was not so ordered":                          judge.NotSoOrdered,
		"the Russian A Gal also retreated to Ukraine, so both disband": judge.RetreatClash,
		"blocked in Burgundy by the German A Mun":                      judge.Blocked,
		"words that no release wrote":                                  judge.None,
	} {
		if got := (Order{Read: new("A vie - gal"), Why: why}).cause(); got != want {
			t.Errorf("%q: got %q, want %q", why, got.Code(), want.Code())
		}
	}
	reworded := Order{Read: new("A vie - gal"), Why: "cut by the wrong words", Reason: "bounce"}
	if got := reworded.cause(); got != judge.Bounced {
		t.Errorf("the words outranked the code: got %q", got.Code())
	}
}
