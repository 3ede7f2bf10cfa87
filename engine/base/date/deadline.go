package date

import (
	"cmp"
	"fmt"
	"strings"
	"time"
)

// A Deadline is the last day for something, and perhaps the last minute of that day.
// The zero Deadline is "not given", and nothing is late for it.
type Deadline struct {
	Day  Day
	Time TimeOfDay // zero if the whole day is allowed
}

// A TimeOfDay is the time of a deadline as it is printed. It carries the zone's letters with it, so a
// published deadline reads the same whatever the zine's zone has since become.
type TimeOfDay struct {
	Minute Minute `json:"clock"`
	Zone   string `json:"zone,omitempty"` // such as "GMT"; empty if the zine names no zone
}

// A Minute of the day counts from 1, so that midnight is not the zero Minute, "not given".
type Minute int

const minutesADay = 24 * 60

func minuteOf(clock time.Duration) Minute { return Minute(clock/time.Minute) + 1 }

// Clock gives the time since midnight.
func (m Minute) Clock() time.Duration { return time.Duration(max(m-1, 0)) * time.Minute }

// Format prints the minute by a layout of package time, such as "3:04 pm".
func (m Minute) Format(layout string) string { return time.Time{}.Add(m.Clock()).Format(layout) }

// String gives "20:00".
func (m Minute) String() string { return m.Format("15:04") }

func (m Minute) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

func (m *Minute) UnmarshalText(text []byte) error {
	t, err := time.Parse("15:04", string(text))
	if err != nil {
		return fmt.Errorf("%q is not a time of day", text)
	}
	*m = Minute(t.Hour()*60+t.Minute()) + 1
	return nil
}

// String gives "20:00 GMT".
func (t TimeOfDay) String() string { return strings.TrimSpace(t.Minute.String() + " " + t.Zone) }

// IsZero reports whether no deadline is given.
func (d Deadline) IsZero() bool { return d.Day == 0 }

// Timed reports whether the deadline has a time of day.
func (d Deadline) Timed() bool { return d.Time.Minute != 0 }

// Moment gives the deadline on the GM's clock.
func (d Deadline) Moment() Moment {
	return Moment{Day: d.Day, Clock: d.Time.Minute.Clock(), Timed: d.Timed()}
}

// MissedBy reports whether something that came at a moment is late. All of the deadline's own minute
// is in time, and so is whatever came on its day at an hour that nobody noted.
func (d Deadline) MissedBy(arrived Moment) bool {
	if d.IsZero() {
		return false
	}
	if arrived.Day != d.Day {
		return arrived.Day > d.Day
	}
	return arrived.Timed && minuteOf(arrived.Clock) > d.lastMinute()
}

func (d Deadline) lastMinute() Minute { return cmp.Or(d.Time.Minute, minutesADay) }

// Compare orders deadlines in time.
func (d Deadline) Compare(other Deadline) int {
	return cmp.Or(cmp.Compare(d.Day, other.Day), cmp.Compare(d.lastMinute(), other.lastMinute()))
}

// String gives the deadline as TOML has it: "2026-02-13" or "2026-02-13T20:00:00".
func (d Deadline) String() string {
	if !d.Timed() {
		return d.Day.String()
	}
	return d.Day.String() + d.Time.Minute.Format("T15:04:05")
}

// Long gives "February 13, 2026 at 20:00 GMT", for a message to the GM.
func (d Deadline) Long() string { return d.Day.Long() + d.atTime() }

// WithWeekday puts the weekday before Long.
func (d Deadline) WithWeekday() string { return d.Day.WithWeekday() + d.atTime() }

func (d Deadline) atTime() string {
	if !d.Timed() {
		return ""
	}
	return " at " + d.Time.String()
}

// Lateness tells the GM when something came, and when it was due. It gives the hour only if that matters.
func (d Deadline) Lateness(arrived Moment) string {
	came := Deadline{Day: arrived.Day}
	if arrived.Day == d.Day {
		came.Time.Minute = minuteOf(arrived.Clock)
	}
	return "having come on " + came.Long() + " for a deadline of " + d.Long()
}
