// Package date holds days, times of day and deadlines. Every one is by the GM's own calendar and
// clock, so a zine builds the same anywhere. A Zone says where that clock is, if the zine tells us.
package date

import (
	"cmp"
	"time"
)

// A Day counts from 1, so that days compare with < and subtract, and the zero Day is "not given".
type Day int

const (
	secondsADay = 24 * 60 * 60
	unixEpoch   = 719163 // 1970-01-01
)

// Of returns the Day of a calendar date.
func Of(year int, month time.Month, day int) Day {
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsADay + unixEpoch)
}

// Time returns the day's first instant in UTC.
func (d Day) Time() time.Time { return time.Unix(int64(d-unixEpoch)*secondsADay, 0).UTC() }

// String gives "1983-06-18", or nothing for the zero Day.
func (d Day) String() string { return d.format(time.DateOnly) }

// Long gives "June 18, 1983".
func (d Day) Long() string { return d.format("January 2, 2006") }

// WithWeekday gives "Saturday, June 18, 1983".
func (d Day) WithWeekday() string { return d.format("Monday, January 2, 2006") }

func (d Day) format(layout string) string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(layout)
}

func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Day) UnmarshalText(text []byte) (err error) {
	*d = 0
	if len(text) > 0 {
		*d, err = Parse(string(text))
	}
	return err
}

// A Moment is a day, with the time of day if the GM noted it.
type Moment struct {
	Day   Day
	Clock time.Duration // since midnight
	Timed bool          // a time was given, even if it was midnight
}

// Compare orders moments in time. One with no time of day comes first on its day.
func (m Moment) Compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.Day, other.Day), cmp.Compare(m.Clock, other.Clock))
}

// Noon is a Moment's Clock at midday.
const Noon = 12 * time.Hour
