package diag

import (
	"math/bits"
	"slices"
)

// Within reports whether the Distance from a to b is at most some number of slips.
// It is quick to say no, which is the answer for nearly every name in a list.
func Within(a, b string, slips int) bool {
	return leastDistance(a, b) <= slips && Distance(a, b) <= slips
}

// leastDistance is a floor on the Distance. One slip changes a word's length by at most one,
// and gives it at most one letter that it lacked.
func leastDistance(a, b string) int {
	inA, lengthA := lettersOf(a)
	inB, lengthB := lettersOf(b)
	return max(lengthA-lengthB, lengthB-lengthA, bits.OnesCount64(inA&^inB), bits.OnesCount64(inB&^inA))
}

// lettersOf returns a bit for each letter that a word has. Letters that share a bit only lower the floor.
func lettersOf(word string) (letters uint64, length int) {
	for _, c := range word {
		letters |= 1 << (c & 63)
		length++
	}
	return letters, length
}

// Distance counts the letters to add, drop, change or swap with their neighbour to turn a into b.
func Distance(a, b string) int {
	s, t := []rune(a), []rune(b)
	// row[j] is the distance from s[:i] to t[:j]. last and before are the rows for i-1 and i-2.
	const usualRoom = 3 * 24 // a constant size needs no allocation
	n := len(t) + 1
	rows := slices.Grow(make([]int, 0, usualRoom), 3*n)[:3*n]
	before, last, row := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range last {
		last[j] = j
	}
	for i := 1; i <= len(s); i++ {
		row[0] = i
		for j := 1; j <= len(t); j++ {
			change := 1
			if s[i-1] == t[j-1] {
				change = 0
			}
			row[j] = min(last[j]+1, row[j-1]+1, last[j-1]+change)
			if i == 1 || j == 1 {
				continue
			}
			if swapped := s[i-1] == t[j-2] && s[i-2] == t[j-1]; swapped {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(t)]
}
