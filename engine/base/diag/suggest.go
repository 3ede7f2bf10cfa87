package diag

import (
	"fmt"
	"strings"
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
		if leastDistance(word, lower) < toBeat {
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
