package diag

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// longestName bounds the work of a suggestion: nothing longer is a slip for a name.
const longestName = 80

// DidYouMean returns a clause to append to a message about an unknown word: the nearest known
// word, or all of them if they are few, or nothing.
func DidYouMean(word string, known []string) string {
	if near, ok := Nearest(word, known); ok {
		return fmt.Sprintf("; did you mean %q?", near)
	}
	if len(known) == 0 || len(known) > 8 {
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
	best, least := "", max(1, (len(word)+1)/3)+1
	for _, k := range known {
		lower, d := strings.ToLower(k[:min(len(k), 2*longestName)]), least
		if gap := utf8.RuneCountInString(lower) - utf8.RuneCountInString(word); max(gap, -gap) < least {
			d = Distance(word, lower)
		}
		if min(len(word), len(lower)) >= 3 && (strings.HasPrefix(lower, word) || strings.HasPrefix(word, lower)) {
			d = min(d, 1)
		}
		if d < least {
			best, least = k, d
		}
	}
	return best, best != ""
}

// Distance counts the letters to add, drop, change or swap with their neighbour to turn a into b.
func Distance(a, b string) int {
	s, t := []rune(a), []rune(b)
	before, last, row := make([]int, len(t)+1), make([]int, len(t)+1), make([]int, len(t)+1)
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
			if i > 1 && j > 1 && s[i-1] == t[j-2] && s[i-2] == t[j-1] {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(t)]
}

// Series joins words as prose does: "a, b and c" for the conjunction "and".
func Series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Count gives a number with its regular noun: "1 build", "2 builds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
