package scans

import (
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/lazy"
)

// A dated is a date as a scan's name gives it. The zero value is no date.
type dated struct {
	day       date.Day
	monthOnly bool // day is then the first of the month
}

// Pieces of the patterns below.
const (
	year      = `(?:19[5-9]\d|20\d\d)`
	month     = `(?:0[1-9]|1[0-2])`
	day       = `(?:0[1-9]|[12]\d|3[01])`
	shortDay  = `(?:0?[1-9]|[12]\d|3[01])`
	monthName = `(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)`
	gap       = `[ ,.-]*`
)

// datePatterns are the ways in which a name may hold a date, with the fullest first.
var datePatterns = []struct {
	*lazy.Regexp
	monthOnly bool
	// firstMayBeNumber marks the pattern that "12 June 1983" fits, which is more likely issue 12 than June 12.
	firstMayBeNumber bool
}{
	{Regexp: pattern(year + `-` + month + `-` + day)},
	{Regexp: pattern(year + `/` + month + `/` + day)},
	{Regexp: pattern(year + ` ` + month + ` ` + day)},
	{Regexp: pattern(year + month + day)},
	{Regexp: pattern(monthName + gap + shortDay + `(?:st|nd|rd|th)?[ ,.-]+` + year)},
	{Regexp: pattern(shortDay + `(?:st|nd|rd|th)?` + gap + monthName + gap + year), firstMayBeNumber: true},
	{Regexp: pattern(monthName + gap + year), monthOnly: true},
	{Regexp: pattern(year + `-` + month), monthOnly: true},
}

func pattern(text string) *lazy.Regexp { return lazy.Compile(`(?i)\b` + text + `\b`) }

var (
	digits = lazy.Compile(`\d+`)
	// saidToBeNumber finds a number that is called one, as in "No. 12" or "#12".
	saidToBeNumber = lazy.Compile(`(?i)(?:#|\b(?:no|nr|number|issue))[ .-]*(\d+)`)
)

// readName finds the date in a scan's name, and the numbers of which one may be the issue's.
// The zine's title is passed over, since it may have a number of its own.
func readName(name, title string) (numbers []string, when dated, err error) {
	name = strings.ReplaceAll(strings.ToLower(name), "_", " ")
	if hasWords := strings.Trim(title, "0123456789 ") != ""; hasWords {
		name = withoutTitle(name, title)
	}
	name, when, err = cutDate(name)
	if said := saidToBeNumber.FindStringSubmatch(name); said != nil {
		return said[1:], when, err
	}
	return digits.FindAllString(name, -1), when, err
}

// withoutTitle takes the title from the start of a name, whatever stands between its words.
func withoutTitle(name, title string) string {
	rest := name
	for word := range strings.FieldsSeq(strings.ToLower(title)) {
		after, found := strings.CutPrefix(strings.TrimLeft(rest, " -."), word)
		if !found {
			return name
		}
		rest = after
	}
	return rest
}

// cutDate takes the date out of a name.
func cutDate(name string) (rest string, when dated, err error) {
	for _, p := range datePatterns {
		span := p.FindStringIndex(name)
		if span == nil {
			continue
		}
		text := name[span[0]:span[1]]
		rest = name[:span[0]] + " " + name[span[1]:]
		takesTheNumber := !digits.MatchString(rest) || saidToBeNumber.MatchString(name) && !saidToBeNumber.MatchString(rest)
		if p.firstMayBeNumber && takesTheNumber {
			continue
		}
		if p.monthOnly {
			text = firstOf(text)
		}
		when = dated{monthOnly: p.monthOnly}
		when.day, err = date.Parse(text)
		return rest, when, err
	}
	return name, dated{}, nil
}

// firstOf gives the first day of "1983-06" or "June 1983".
func firstOf(month string) string {
	if digits.MatchString(month[:1]) {
		return month + "-01"
	}
	return "1 " + month
}
