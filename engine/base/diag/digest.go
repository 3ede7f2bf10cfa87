package diag

import (
	"fmt"
	"strings"
)

const (
	// MaxShown is how many faults, and how many warnings, a person is shown in one run.
	// After that many faults no more work goes into suggestions.
	MaxShown = 200
	// maxText is the most bytes in a message, which may quote a value of any length.
	maxText = 2000
)

// Digest keeps the first MaxShown messages of each severity, and ends with a count of the rest.
func Digest(messages []Message) (shown []Message) {
	var counts [Warning + 1]int
	for _, m := range messages {
		counts[m.Severity]++
		if counts[m.Severity] <= MaxShown {
			shown = append(shown, m)
		}
	}
	for severity, noun := range [...]string{Error: "more fault", Warning: "more warning"} {
		if rest := counts[severity] - MaxShown; rest > 0 {
			shown = append(shown, Message{
				Severity: Severity(severity),
				Text:     fmt.Sprintf("and %s, not shown", Count(rest, noun)),
				Hint:     "mend these first, or list them all with: jikai check --json",
			})
		}
	}
	return shown
}

// abridged takes the middle out of a long text, since a message's sense is at its ends.
func abridged(text string) string {
	if len(text) <= maxText {
		return text
	}
	return strings.ToValidUTF8(text[:maxText/4]+" … "+text[len(text)-maxText/4:], "")
}
