package date

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	clockAtEnd = regexp.MustCompile(`(?i)(?:t|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(?:z|utc|[+-]\d\d:?\d\d)?$`)
	ordinal    = regexp.MustCompile(`(\d)(?:st|nd|rd|th)\b`)
	token      = regexp.MustCompile(`\pL+|\d+|[^\s,./'’-]`)
	compact    = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)$`)
)

// Parse reads a date in its common spellings. It refuses one that could be read two ways.
func Parse(text string) (Day, error) {
	m, err := ParseMoment(text)
	return m.Day, err
}

// ParseMoment reads a date with an optional time of day. A time zone is ignored: the clock is the GM's.
func ParseMoment(text string) (Moment, error) {
	var m Moment
	rest := strings.TrimSpace(text)
	if c := clockAtEnd.FindStringSubmatch(rest); c != nil {
		hour, minute, second := number(c[1]), number(c[2]), number(c[3])
		if hour > 23 || minute > 59 || second > 59 || c[4] != "" && hour > 12 {
			return m, fmt.Errorf("%q has no such time of day", text)
		}
		switch strings.ToLower(c[4]) {
		case "a":
			hour %= 12
		case "p":
			hour = hour%12 + 12
		}
		m.Clock, m.Timed = time.Duration(hour*3600+minute*60+second)*time.Second, true
		rest = strings.TrimSuffix(rest, c[0])
	}
	days := readings(rest)
	switch len(days) {
	case 0:
		return m, fmt.Errorf("%q is not a date; write it as 1983-06-18", text)
	case 1:
		m.Day = days[0]
		return m, nil
	}
	return m, fmt.Errorf("%q is ambiguous: it could be %s or %s; write %s or %s", text, days[0].Long(), days[1].Long(), days[0], days[1])
}

// readings lists every real day that text could mean.
func readings(text string) []Day {
	text = compact.ReplaceAllString(text, "$1-$2-$3")
	var numbers []string
	month := ""
	for _, word := range token.FindAllString(ordinal.ReplaceAllString(strings.ToLower(text), "$1"), -1) {
		switch m := monthNamed(word); {
		case word[0] >= '0' && word[0] <= '9':
			numbers = append(numbers, word)
		case m != 0 && month == "":
			month = strconv.Itoa(int(m))
		case !isWeekday(word) && word != "of" && word != "the":
			return nil
		}
	}
	switch n := numbers; {
	case month != "" && len(n) == 2 && len(n[0]) == 4:
		return days(n[0], month, n[1])
	case month != "" && len(n) == 2:
		return days(n[1], month, n[0])
	case month != "" || len(n) != 3:
		return nil
	case len(n[0]) == 4:
		return days(n[0], n[1], n[2])
	default:
		return slices.Compact(append(days(n[2], n[0], n[1]), days(n[2], n[1], n[0])...))
	}
}

// days returns the day with these digits, or none if the calendar lacks it.
func days(year, month, day string) []Day {
	y, m, d := number(year), time.Month(number(month)), number(day)
	switch {
	case len(year) == 2 && y >= 59: // Diplomacy dates from 1959
		y += 1900
	case len(year) == 2:
		y += 2000
	case len(year) != 4 || y < 1000:
		return nil
	}
	if m < 1 || m > 12 || d < 1 || d > 31 || Of(y, m, d).Time().Day() != d {
		return nil
	}
	return []Day{Of(y, m, d)}
}

func monthNamed(word string) time.Month {
	for m := time.January; m <= time.December; m++ {
		if abbreviates(word, m.String()) {
			return m
		}
	}
	return 0
}

func isWeekday(word string) bool {
	for d := time.Sunday; d <= time.Saturday; d++ {
		if abbreviates(word, d.String()) {
			return true
		}
	}
	return false
}

func abbreviates(word, name string) bool {
	return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word)
}

// number reads digits. None give 0, and too many give a value that no calendar accepts.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
