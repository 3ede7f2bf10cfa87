package site

import (
	"strconv"

	"jikai/build/disk"
)

// An issue's page is sealed before its successor exists, and older issues may be added later too.
// So it links to a place on the onward page, which every build makes afresh, and that sends the reader on.

const wayToHouserules = "houserules"

func wayBefore(issue int) string { return "before-" + strconv.Itoa(issue) }

func wayAfter(issue int) string { return "after-" + strconv.Itoa(issue) }

func onwardURL(way string) string { return onwardFile + "#" + way }

func (l *library) onward() disk.File {
	w := l.site.words
	page := OnwardPage{Page: l.page(onwardFile, w.Say("onward.title"))}
	for i, issue := range l.issues { // newest first
		number := issue.listed.Number
		after := Way{ID: wayAfter(issue.Facts.Number), Text: w.Say("onward.is_latest", "issue", number)}
		if i > 0 {
			after = l.wayTo(l.issues[i-1], after.ID)
		}
		before := Way{ID: wayBefore(issue.Facts.Number), Text: w.Say("onward.is_first", "issue", number)}
		if i+1 < len(l.issues) {
			before = l.wayTo(l.issues[i+1], before.ID)
		}
		page.Ways = append(page.Ways, after, before)
	}
	houserules := Way{ID: wayToHouserules, Text: w.Say("onward.no_houserules")}
	if l.Houserules != nil {
		houserules = Way{ID: wayToHouserules, Text: w.Say("site.houserules"), URL: houserulesFile}
	}
	page.Ways = append(page.Ways, houserules)
	return l.site.render(onwardFile, onwardLayout, page, l.log)
}

func (l *library) wayTo(issue *backIssue, id string) Way {
	return Way{ID: id, Text: l.site.words.Say("onward.go_to", "issue", issue.listed.Number), URL: issue.listed.URL}
}
