package diag

import (
	"math/rand/v2"
	"testing"
)

func TestWithinAgreesWithDistance(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	letters := []rune("abcde!áЖ")
	word := func() (w string) {
		for range chance.IntN(7) {
			w += string(letters[chance.IntN(len(letters))])
		}
		return w
	}
	for range 5000 {
		a, b := word(), word()
		if distance := Distance(a, b); !Within(a, b, distance) || Within(a, b, distance-1) {
			t.Fatalf("%q and %q are %d apart, and Within says otherwise", a, b, distance)
		}
	}
}

func TestComparingNamesAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Distance("sevastapol", "sevastopol") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
