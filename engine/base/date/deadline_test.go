package date

import (
	"encoding/json"
	"testing"
	"time"
	_ "time/tzdata"
)

func zone(t *testing.T, name string) Zone {
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return ZoneOf(location)
}

func moment(t *testing.T, z Zone, text string) Moment {
	m, err := z.ParseMoment(text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestWhatMissesADeadline(t *testing.T) {
	london := zone(t, "Europe/London")
	for _, c := range []struct {
		deadline, arrived string
		late              bool
	}{
		{"2026-07-10", "2026-07-10 23:59:59", false},
		{"2026-07-10", "2026-07-11", true},
		{"2026-07-10 20:00", "2026-07-10 20:00:59", false},
		{"2026-07-10 20:00", "2026-07-10 20:01", true},
		{"2026-07-10 20:00", "2026-07-10", false},
		{"2026-07-10 20:00", "2026-07-09 23:00", false},
		{"2026-07-10 00:00", "2026-07-10 00:01", true},
		{"2026-07-10 20:00", "2026-07-10T19:30:00Z", true}, // 20:30 in a London summer
		{"2026-07-10 20:00", "2026-07-10T20:30:00+02:00", false},
		{"2026-07-10", "2026-07-10 19:30 -0400", true},
	} {
		deadline := london.Deadline(moment(t, london, c.deadline))
		if got := deadline.MissedBy(moment(t, london, c.arrived)); got != c.late {
			t.Errorf("%s for %s: late is %v", c.arrived, c.deadline, got)
		}
	}
}

func TestADeadlineNamesItsZone(t *testing.T) {
	for want, z := range map[string]Zone{
		"July 10, 2026 at 20:00":        {},
		"July 10, 2026 at 20:00 BST":    zone(t, "Europe/London"),
		"July 10, 2026 at 20:00 UTC+04": zone(t, "Asia/Dubai"),
	} {
		deadline := z.Deadline(moment(t, z, "2026-07-10T20:00:00"))
		if got := deadline.Long(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		data, _ := json.Marshal(deadline.Time)
		var kept TimeOfDay
		if err := json.Unmarshal(data, &kept); err != nil || kept != deadline.Time {
			t.Errorf("%s is read back as %v, %v", data, kept, err)
		}
	}
}

func TestInstantUndoesMomentOfOnTheDayThatClocksChange(t *testing.T) {
	london := zone(t, "Europe/London")
	instant := time.Date(2026, time.March, 29, 19, 0, 0, 0, time.UTC)
	if m := london.MomentOf(instant); m.Clock != 20*time.Hour || !london.Instant(m).Equal(instant) {
		t.Errorf("got %v and %v", m, london.Instant(m))
	}
}
