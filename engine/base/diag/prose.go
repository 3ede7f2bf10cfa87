package diag

import (
	"fmt"
	"strings"
)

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
