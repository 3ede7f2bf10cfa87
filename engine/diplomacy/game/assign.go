package game

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// A Signup is someone waiting for a game to start. The preferences are private.
type Signup struct {
	At          diag.Place
	Person      person.ID
	Preferences []string // powers, best first
}

// rank counts from 0. The powers left off a list share the next rank.
func (s Signup) rank(power string) int {
	if i := slices.Index(s.Preferences, power); i >= 0 {
		return i
	}
	return len(s.Preferences)
}

// assign gives each power one of as many sign-ups, so that the sum of their ranks is least (houserule 2).
// A lot drawn from the game's id settles ties, whatever the order of the sign-ups.
func assign(game string, powers []string, signups []Signup) map[string]person.ID {
	// One rank outweighs the lots of a whole assignment.
	weight := int64(len(powers)) << 32
	cost := make([][]int64, len(signups))
	for i, s := range signups {
		for _, power := range powers {
			lot := sha256.Sum256([]byte(game + "\x00" + string(s.Person) + "\x00" + power))
			cost[i] = append(cost[i], int64(s.rank(power))*weight+int64(binary.BigEndian.Uint32(lot[:])))
		}
	}
	players := map[string]person.ID{}
	for column, row := range cheapest(cost) {
		players[powers[column]] = signups[row].Person
	}
	return players
}

// cheapest matches the rows of a square table to its columns at the least total cost, and returns each
// column's row. It is the Hungarian method: each row in turn is placed along a shortest path of swaps,
// and the potentials keep every reduced cost from going negative.
func cheapest(cost [][]int64) []int {
	const nobody = -1
	n := len(cost)
	rowOf := slices.Repeat([]int{nobody}, n+1) // column n holds the row being placed
	rowPotential, columnPotential := make([]int64, n), make([]int64, n+1)
	for row := range n {
		slack, from, reached := slices.Repeat([]int64{math.MaxInt64}, n), make([]int, n), make([]bool, n+1)
		column := n
		for rowOf[n] = row; rowOf[column] != nobody; {
			reached[column] = true
			r, nearest := rowOf[column], nobody
			for c := range n {
				if reached[c] {
					continue
				}
				if reduced := cost[r][c] - rowPotential[r] - columnPotential[c]; reduced < slack[c] {
					slack[c], from[c] = reduced, column
				}
				if nearest == nobody || slack[c] < slack[nearest] {
					nearest = c
				}
			}
			step := slack[nearest]
			for c := range n + 1 {
				if reached[c] {
					rowPotential[rowOf[c]] += step
					columnPotential[c] -= step
				} else {
					slack[c] -= step
				}
			}
			column = nearest
		}
		for ; column != n; column = from[column] {
			rowOf[column] = rowOf[from[column]]
		}
	}
	return rowOf[:n]
}
