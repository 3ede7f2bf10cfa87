package build

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/build/facts"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

// An issue in the making is expected to have empty articles and old deadlines, so a build says nothing
// of them. In one that is being published they are most likely slips.

// warnOfSlips tells the GM what readers would find amiss in an issue, while it can still be sealed again.
func warnOfSlips(zine *source.Zine, issue *Issue, copy *source.Copy, log *diag.Log) {
	hint := fmt.Sprintf("if the issue has not gone out, mend this and run: jikai publish %d --force", issue.Source.Number)
	warn := func(at diag.Place, format string, args ...any) {
		log.Add(diag.Message{Severity: diag.Warning, At: at, Text: fmt.Sprintf(format, args...), Hint: hint})
	}
	for _, item := range issue.Source.Contents {
		if text, read := copy.Articles[item.Name]; read && item.Kind == source.ItemArticle && isEmptyArticle(text.Value) {
			warn(diag.Place{File: item.File}, "this article is empty")
		}
	}
	for _, id := range slices.Sorted(maps.Keys(issue.Facts.Games)) {
		game, printed := zine.Game(id), issue.Facts.Games[id].Head()
		if game.Follows != nil || !hasOwnPastDeadline(printed, issue.Facts) {
			continue
		}
		at := game.At
		if turn := game.Turns[issue.Source.Number]; turn != nil {
			at = turn.At
		}
		warn(at, "the deadline printed for %s, %s, is before the issue's own date, %s", game.Name.Value, printed.Deadline, issue.Facts.Date)
	}
}

// isEmptyArticle reports whether markdown has nothing but a title, as "jikai next" leaves an editorial.
func isEmptyArticle(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || strings.HasPrefix(text, "# ") && !strings.Contains(text, "\n")
}

// hasOwnPastDeadline leaves out the issue's own deadline, of which every build warns.
func hasOwnPastDeadline(game *facts.Header, issue *facts.Issue) bool {
	isPast := game.Deadline != 0 && game.Deadline < issue.Date
	return isPast && game.Deadline != issue.Deadline
}
