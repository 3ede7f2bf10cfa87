package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// longestName bounds the work of a suggestion: nothing longer is a slip for a name.
const longestName = 80

// mostListed is how many known words a message spells out.
const mostListed = 8

// DidYouMean returns a clause to append to a message about an unknown word: the nearest known
// word, or all of them if they are few, or nothing.
func DidYouMean(word string, known []string) string {
	if near, ok := Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	if len(known) == 0 || len(known) > mostListed {
		return ""
	}
	quoted := make([]string, len(known))
	for i, k := range known {
		quoted[i] = fmt.Sprintf("%q", k)
	}
	return "; use " + Series(quoted, "or")
}

// Nearest returns the known word that word is most likely a slip for. The first wins a tie.
func Nearest(word string, known []string) (string, bool) {
	if word == "" || len(word) > longestName {
		return "", false
	}
	word = strings.ToLower(word)
	best := ""
	toBeat := max(1, (len(word)+1)/3) + 1 // about one letter in three may be wrong
	for _, candidate := range known {
		lower := strings.ToLower(candidate[:min(len(candidate), 2*longestName)])
		distance := toBeat
		// The difference in length is a floor on the distance, and much cheaper to find.
		if gap := utf8.RuneCountInString(lower) - utf8.RuneCountInString(word); max(gap, -gap) < toBeat {
			distance = Distance(word, lower)
		}
		if abbreviates(word, lower) || abbreviates(lower, word) {
			distance = min(distance, 1)
		}
		if distance < toBeat {
			best, toBeat = candidate, distance
		}
	}
	return best, best != ""
}

func abbreviates(short, long string) bool { return len(short) >= 3 && strings.HasPrefix(long, short) }

// Distance counts the letters to add, drop, change or swap with their neighbour to turn a into b.
func Distance(a, b string) int {
	s, t := []rune(a), []rune(b)
	// row[j] is the distance from s[:i] to t[:j]. last and before are the rows for i-1 and i-2.
	before := make([]int, len(t)+1)
	last := make([]int, len(t)+1)
	row := make([]int, len(t)+1)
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
