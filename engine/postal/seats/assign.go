package seats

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
	Preferences []Power // best first
}

// rank counts from 0. The powers left off a list share the next rank.
func (s Signup) rank(power Power) int {
	if i := slices.Index(s.Preferences, power); i >= 0 {
		return i
	}
	return len(s.Preferences)
}

// assign gives each power to one of as many sign-ups, so that the sum of their ranks is least.
// Ties are settled by lots drawn from the game's id, so every build gives the same result, whatever
// the order of the sign-ups.
func assign(game string, powers []Power, signups []Signup) map[Power]person.ID {
	// A lot is below 1<<32, so one rank outweighs all the lots of an assignment.
	rankCost := int64(len(powers)) << 32
	cost := make([][]int64, len(signups))
	for i, s := range signups {
		for _, power := range powers {
			hash := sha256.Sum256([]byte(game + "\x00" + string(s.Person) + "\x00" + string(power)))
			lot := int64(binary.BigEndian.Uint32(hash[:]))
			cost[i] = append(cost[i], int64(s.rank(power))*rankCost+lot)
		}
	}
	players := map[Power]person.ID{}
	for column, row := range cheapestMatching(cost) {
		players[powers[column]] = signups[row].Person
	}
	return players
}

// cheapestMatching pairs the rows of a square table with its columns at the least total cost, and
// returns each column's row.
//
// It is the Hungarian method. Rows are added one at a time. A new row may take a column that is in
// use, whose row then takes another, and so on until a free column is reached. The cheapest such
// chain is found as in Dijkstra's search. That search needs costs that are not negative, which is
// arranged by subtracting a "potential" for each row and column.
func cheapestMatching(cost [][]int64) []int {
	n := len(cost)
	m := matching{
		cost:            cost,
		rowOf:           slices.Repeat([]int{unmatched}, n+1),
		rowPotential:    make([]int64, n),
		columnPotential: make([]int64, n+1),
	}
	for row := range n {
		m.add(row)
	}
	return m.rowOf[:n]
}

const unmatched = -1

// A matching has one spare column at the end, in which each new row starts.
type matching struct {
	cost                          [][]int64
	rowOf                         []int
	rowPotential, columnPotential []int64
}

func (m *matching) add(row int) {
	n := len(m.cost)
	spare := n
	distance := slices.Repeat([]int64{math.MaxInt64}, n) // to each column that is not yet reached
	previous := make([]int, n)                           // the column before it in the cheapest chain
	reached := make([]bool, n+1)

	m.rowOf[spare] = row
	column := spare
	for m.rowOf[column] != unmatched {
		reached[column] = true
		displaced := m.rowOf[column]
		nearest := unmatched
		for c := range n {
			if reached[c] {
				continue
			}
			if d := m.cost[displaced][c] - m.rowPotential[displaced] - m.columnPotential[c]; d < distance[c] {
				distance[c] = d
				previous[c] = column
			}
			if nearest == unmatched || distance[c] < distance[nearest] {
				nearest = c
			}
		}
		step := distance[nearest]
		for c := range n + 1 {
			if reached[c] {
				m.rowPotential[m.rowOf[c]] += step
				m.columnPotential[c] -= step
			} else {
				distance[c] -= step
			}
		}
		column = nearest
	}
	// Each row in the chain moves along by one column.
	for column != spare {
		m.rowOf[column] = m.rowOf[previous[column]]
		column = previous[column]
	}
}
