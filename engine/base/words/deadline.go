package words

import "jikai/engine/base/date"

// Deadline gives "Friday, February 13, 2026", with "at 8:00 pm EST" if it has a time of day.
// It gives nothing for the zero Deadline.
func (b *Book) Deadline(d date.Deadline) string {
	day := b.Weekday(d.Day)
	switch {
	case !d.Timed():
		return day
	case d.Time.Zone == "":
		return b.Say("clock.on_day", "day", day, "time", b.clock(d.Time.Minute))
	}
	return b.Say("clock.on_day_in_zone", "day", day, "time", b.clock(d.Time.Minute), "zone", d.Time.Zone)
}

func (b *Book) clock(m date.Minute) string {
	half := b.Say("clock.am")
	if m.Clock() >= date.Noon {
		half = b.Say("clock.pm")
	}
	return b.Say("clock.time", "hour12", m.Format("3"), "hour24", m.Format("15"), "minute", m.Format("04"), "half", half)
}
