package date

import (
	"strings"
	"time"
)

// A Zone is the time zone of the GM's clock. The zero Zone is that of a zine that names none.
type Zone struct{ location *time.Location }

// ZoneOf returns the Zone of a location.
func ZoneOf(location *time.Location) Zone { return Zone{location} }

// Named reports whether the zine names its zone.
func (z Zone) Named() bool { return z.location != nil }

// String gives a name such as "Europe/London", or nothing for the zero Zone.
func (z Zone) String() string {
	if !z.Named() {
		return ""
	}
	return z.location.String()
}

// MomentOf reads the GM's clock at an instant. The zero Zone takes t's own clock.
func (z Zone) MomentOf(t time.Time) Moment {
	if z.Named() {
		t = t.In(z.location)
	}
	hour, minute, second := t.Clock()
	clock := time.Duration(hour*3600+minute*60+second) * time.Second
	return Moment{Day: Of(t.Date()), Clock: clock, Timed: true}
}

// Instant undoes MomentOf. The zero Zone is taken for UTC.
func (z Zone) Instant(m Moment) time.Time {
	location := time.UTC
	if z.Named() {
		location = z.location
	}
	year, month, day := m.Day.Time().Date()
	return time.Date(year, month, day, 0, 0, int(m.Clock/time.Second), 0, location)
}

// ParseMoment reads a date with an optional time of day. A time that gives its offset from UTC, as in
// 20:00+01:00, is turned into this zone's. The zero Zone cannot do that, and keeps the time as written.
func (z Zone) ParseMoment(text string) (Moment, error) {
	m, offset, err := parseMoment(text)
	if err != nil || offset == nil || !z.Named() {
		return m, err
	}
	return z.MomentOf(ZoneOf(offset).Instant(m)), nil
}

// Deadline returns the deadline that falls at a moment on this zone's clock.
func (z Zone) Deadline(m Moment) Deadline {
	if m.Day == 0 || !m.Timed {
		return Deadline{Day: m.Day}
	}
	return Deadline{Day: m.Day, Time: TimeOfDay{Minute: minuteOf(m.Clock), Zone: z.abbreviation(m)}}
}

// abbreviation gives "GMT" or "BST", or "UTC+04" where the zone has no letters of its own.
func (z Zone) abbreviation(m Moment) string {
	if !z.Named() {
		return ""
	}
	name, _ := z.Instant(m).Zone()
	if strings.HasPrefix(name, "+") || strings.HasPrefix(name, "-") {
		return "UTC" + name
	}
	return name
}
