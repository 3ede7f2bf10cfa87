package date

import (
	"strings"
	"testing"
	"time"
)

func TestSpellings(t *testing.T) {
	for _, text := range []string{
		"1983-06-18", "1983/6/18", "19830618", "June 18, 1983", "18 June 1983", "18th of June, 1983", "Sat, Jun 18 '83",
		"6/18/83", "18/6/1983", "18.06.1983", "18-JUN-1983", " 1983-06-18T23:59:59-08:00 ",
	} {
		if day, err := Parse(text); day != Of(1983, time.June, 18) || err != nil {
			t.Errorf("%q: got %v, %v", text, day, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"8/9/83":           "it could be August 9, 1983 or September 8, 1983",
		"1983-02-29":       "not a date",
		"June 1983":        "not a date",
		"":                 "not a date",
		"1983-06-18 25:00": "no such time of day",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestTimeOfDay(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"1983-06-18T10:30:00":       10*time.Hour + 30*time.Minute,
		"June 18, 1983 at 12:00 pm": Noon,
		"1983-06-18 12:05am":        5 * time.Minute,
	} {
		if m, err := ParseMoment(text); !m.Timed || m.Clock != want || err != nil {
			t.Errorf("%q: got %+v, %v", text, m, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("Sat, Jun 18 '83 10:30pm")
	f.Fuzz(func(t *testing.T, text string) {
		if day, err := Parse(text); err == nil {
			if again, _ := Parse(day.WithWeekday()); again != day {
				t.Errorf("%q is %v, which reads back as %v", text, day, again)
			}
		}
	})
}
