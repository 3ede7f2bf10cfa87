package source

import (
	"strings"
	"time"
	_ "time/tzdata" // for a system that has no list of zones, such as Windows

	"jikai/engine/base/conf"
	"jikai/engine/base/date"
)

// timezone reads the name of a zone, such as "Europe/London".
func timezone(v conf.Value) date.Zone {
	if !v.Present() {
		return date.Zone{}
	}
	name := strings.TrimSpace(v.String())
	location, err := time.LoadLocation(name)
	// "Local" would differ from one computer to the next, and "EST" or "GMT" would ignore summer time.
	namesPlace := strings.Contains(name, "/") || name == "UTC"
	if err != nil || !namesPlace {
		v.Errorf(`timezone must name a region and city, such as "Europe/London" or "America/New_York", or be "UTC"; not %q`, name)
		return date.Zone{}
	}
	return date.ZoneOf(location)
}

// Deadline reads a date with an optional time of day, in the zine's zone.
func (s *Settings) Deadline(v conf.Value) date.Deadline { return s.Zone.Deadline(v.MomentIn(s.Zone)) }
