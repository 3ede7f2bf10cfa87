// Package progress says how far a game of any kind has got: its status, and its season.
package progress

import (
	"strconv"
	"strings"
)

// A Status says whether a game has started, and whether it has ended.
type Status string

const (
	Forming Status = "forming"
	Playing Status = "playing"
	Over    Status = "over"
)

// A Season names a turn in a game's own calendar, as in "Fall 1901". In a game that the GM
// adjudicates it may be any words. It is empty where no turn was played.
type Season string

// A TimeOfYear is one of the three parts of a Diplomacy year. Units move in Spring and Fall, centres
// are counted after the Fall, and units are built or removed in Winter.
type TimeOfYear string

const (
	Spring TimeOfYear = "Spring"
	Fall   TimeOfYear = "Fall"
	Winter TimeOfYear = "Winter"
)

// Of returns the season at this time of a year.
func (t TimeOfYear) Of(year int) Season {
	return Season(string(t) + " " + strconv.Itoa(year))
}

// Split undoes Of. It reports false for any other words.
func (s Season) Split() (time TimeOfYear, year int, ok bool) {
	word, digits, _ := strings.Cut(string(s), " ")
	year, err := strconv.Atoi(digits)
	if err != nil {
		return "", 0, false
	}
	switch time := TimeOfYear(word); time {
	case Spring, Fall, Winter:
		return time, year, true
	}
	return "", 0, false
}

// In reports whether the season falls at a time of year.
func (s Season) In(time TimeOfYear) bool {
	own, _, ok := s.Split()
	return ok && own == time
}
