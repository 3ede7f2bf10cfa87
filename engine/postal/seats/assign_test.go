package seats

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"jikai/engine/postal/person"
)

var sevenPowers = []Power{"A", "E", "F", "G", "I", "R", "T"}

// leastRanks tries every assignment.
func leastRanks(powers []Power, signups []Signup) int {
	if len(signups) == 0 {
		return 0
	}
	least := 1 << 30
	for i, power := range powers {
		least = min(least, signups[0].rank(power)+leastRanks(slices.Delete(slices.Clone(powers), i, i+1), signups[1:]))
	}
	return least
}

func TestAssignGivesTheLeastSumOfRanks(t *testing.T) {
	chance := rand.New(rand.NewPCG(1983, 6))
	for range 100 {
		var signups []Signup
		for i := range sevenPowers {
			list := slices.Clone(sevenPowers)
			chance.Shuffle(3+chance.IntN(5), func(a, b int) { list[a], list[b] = list[b], list[a] })
			signups = append(signups, Signup{Person: person.ID(fmt.Sprint(i)), Preferences: list[:chance.IntN(8)]})
		}
		players, sum := assign("g", sevenPowers, signups), 0
		for _, s := range signups {
			i := slices.IndexFunc(sevenPowers, func(power Power) bool { return players[power] == s.Person })
			if i < 0 {
				t.Fatalf("%s has no power in %v", s.Person, players)
			}
			sum += s.rank(sevenPowers[i])
		}
		if want := leastRanks(sevenPowers, signups); sum != want {
			t.Fatalf("%v: the ranks add up to %d, not %d", signups, sum, want)
		}
		slices.Reverse(signups)
		if !maps.Equal(players, assign("g", sevenPowers, signups)) {
			t.Fatalf("%v: the order of signing up matters", signups)
		}
	}
}

func TestTheLotIsFair(t *testing.T) {
	var signups []Signup
	for i := range sevenPowers {
		signups = append(signups, Signup{Person: person.ID(fmt.Sprint(i)), Preferences: []Power{"F"}})
	}
	got := map[person.ID]int{}
	for game := range 700 {
		got[assign(fmt.Sprint(game), sevenPowers, signups)["F"]]++
	}
	for _, s := range signups {
		if n := got[s.Person]; n < 65 || n > 135 {
			t.Errorf("%s gets the first choice in %d games of 700", s.Person, n)
		}
	}
}
