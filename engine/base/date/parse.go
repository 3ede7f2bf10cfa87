package date

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"jikai/engine/base/lazy"
)

var (
	// clockAtEnd captures the hour, the minute, the second, the a or p of "am" or "pm", and the offset from UTC.
	clockAtEnd   = lazy.Compile(`(?i)(?:t|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(z|utc|[+-]\d\d:?\d\d)?$`)
	ordinal      = lazy.Compile(`(\d)(?:st|nd|rd|th)\b`)
	wordOrNumber = lazy.Compile(`\pL+|\d+|[^\s,./'’-]`)
	eightDigits  = lazy.Compile(`^(\d{4})(\d\d)(\d\d)$`)
)

// Parse reads a date in its common spellings. It refuses one that could be read two ways.
func Parse(text string) (Day, error) {
	m, err := ParseMoment(text)
	return m.Day, err
}

// ParseMoment reads a date with an optional time of day. A time zone is ignored: the clock is the GM's.
func ParseMoment(text string) (Moment, error) { return Zone{}.ParseMoment(text) }

// parseMoment also gives the time's offset from UTC, or nil if it has none.
func parseMoment(text string) (m Moment, offset *time.Location, err error) {
	if day, ok := plainDay(text); ok {
		return Moment{Day: day}, nil, nil
	}
	rest := strings.TrimSpace(text)
	if match := clockAtEnd.FindStringSubmatch(rest); match != nil {
		clock, ok := timeOfDay(number(match[1]), number(match[2]), number(match[3]), strings.ToLower(match[4]))
		if !ok {
			return m, nil, fmt.Errorf("%q has no such time of day", text)
		}
		m = Moment{Clock: clock, Timed: true}
		offset = offsetOf(match[5])
		rest = strings.TrimSuffix(rest, match[0])
	}
	days := possibleDays(rest)
	switch len(days) {
	case 0:
		return m, nil, fmt.Errorf("%q is not a date; write it as 1983-06-18", text)
	case 1:
		m.Day = days[0]
		return m, offset, nil
	}
	return m, nil, fmt.Errorf("%q is ambiguous: it could be %s or %s; write %s or %s", text, days[0].Long(), days[1].Long(), days[0], days[1])
}

// plainDay reads "1983-06-18". Nearly every date is written so, and this spares it the patterns.
func plainDay(text string) (day Day, ok bool) {
	t, err := time.Parse(time.DateOnly, text)
	return Of(t.Date()), err == nil && t.Year() >= 1000
}

// offsetOf reads "Z", "UTC", "+01:00" or "-0400". It gives nil for nothing.
func offsetOf(text string) *time.Location {
	if text == "" {
		return nil
	}
	hhmm := number(strings.ReplaceAll(text, ":", "")) // 0 for the letters
	return time.FixedZone(text, hhmm/100*3600+hhmm%100*60)
}

// timeOfDay gives the time since midnight. half is "a" for am, "p" for pm, or empty for a 24-hour clock.
func timeOfDay(hour, minute, second int, half string) (clock time.Duration, ok bool) {
	lastHour := 23
	if half != "" {
		lastHour = 12
	}
	if hour > lastHour || minute > 59 || second > 59 {
		return 0, false
	}
	switch half {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	return time.Duration(hour*3600+minute*60+second) * time.Second, true
}

// possibleDays lists every real day that text could mean.
func possibleDays(text string) []Day {
	numbers, month, ok := splitDate(text)
	if !ok {
		return nil
	}
	if month != 0 {
		if len(numbers) != 2 {
			return nil
		}
		day, year := numbers[0], numbers[1]
		if len(day) == 4 {
			day, year = year, day
		}
		return dayIfReal(year, int(month), number(day))
	}
	if len(numbers) != 3 {
		return nil
	}
	first, second, third := number(numbers[0]), number(numbers[1]), number(numbers[2])
	if len(numbers[0]) == 4 {
		return dayIfReal(numbers[0], second, third)
	}
	monthFirst := dayIfReal(numbers[2], first, second)
	dayFirst := dayIfReal(numbers[2], second, first)
	return slices.Compact(append(monthFirst, dayFirst...))
}

// splitDate finds a date's numbers, and its month if that is named. It fails on a word that has no place in a date.
func splitDate(text string) (numbers []string, month time.Month, ok bool) {
	text = eightDigits.ReplaceAllString(text, "$1-$2-$3")
	text = ordinal.ReplaceAllString(strings.ToLower(text), "$1")
	for _, word := range wordOrNumber.FindAllString(text, -1) {
		named := monthNamed(word)
		switch {
		case word[0] >= '0' && word[0] <= '9':
			numbers = append(numbers, word)
		case named != 0 && month == 0:
			month = named
		case !isWeekday(word) && word != "of" && word != "the":
			return nil, 0, false
		}
	}
	return numbers, month, true
}

// dayIfReal returns one day, or none if the calendar lacks it. The year has two digits or four.
func dayIfReal(yearDigits string, month, day int) []Day {
	year := number(yearDigits)
	switch {
	case len(yearDigits) == 2 && year >= 59: // Diplomacy dates from 1959
		year += 1900
	case len(yearDigits) == 2:
		year += 2000
	case len(yearDigits) != 4 || year < 1000:
		return nil
	}
	monthInRange := month >= 1 && month <= 12
	dayInRange := day >= 1 && day <= 31
	if !monthInRange || !dayInRange {
		return nil
	}
	found := Of(year, time.Month(month), day)
	if found.Time().Day() != day { // February 30 has run on into March
		return nil
	}
	return []Day{found}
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
