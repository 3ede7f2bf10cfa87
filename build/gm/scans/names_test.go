package scans

import (
	"fmt"
	"testing"

	"jikai/build/source"
	"jikai/engine/base/diag"
)

const title = "1901 and all that"

// Each name, and its number and date. One that is refused has neither.
var names = map[string]string{
	"12":                          "12",
	"hat012":                      "12",
	"0":                           "0",
	"hat-012-1983-06-18":          "12 1983-06-18",
	"1983_06_18_hat_12":           "12 1983-06-18",
	"12,1983/06/18":               "12 1983-06-18",
	"12 19830618":                 "12 1983-06-18",
	"12 (1983-06)":                "12 1983-06-01 month",
	"No 12, June 1983":            "12 1983-06-01 month",
	"12 June 1983":                "12 1983-06-01 month",
	"Hat 12 Sept. 1983":           "12 1983-09-01 month",
	"12, 18th June 1983":          "12 1983-06-18",
	"12,\"June 18, 1983\"":        "12 1983-06-18",
	"Vol 2 No. 12":                "12",
	"Vol 2 No 12 June 1983":       "12 1983-06-01 month",
	"Hat #12 (300 dpi)":           "12",
	"1901 And All That 12":        "12",
	"1901-and-all-that_12":        "12",
	"Mayhem 1983":                 "1983",
	"cover":                       "",
	"June 1983":                   "",
	"12-13":                       "",
	"12 1983":                     "",
	"12 06-07-1983":               "",
	"12 1983-02-30":               "",
	"12 1983-06-45":               "",
	"1000000":                     "",
	"123456789012345678901234567": "",
}

func TestNamesGiveNumbersAndDates(t *testing.T) {
	for name, want := range names {
		var log diag.Log
		got := ""
		if s, ok := identify(name, title, diag.Place{}, &log); ok {
			got = fmt.Sprint(s.number)
			if s.day != 0 {
				got += " " + s.day.String()
			}
			if s.monthOnly {
				got += " month"
			}
		}
		if got != want || log.Failed() != (want == "") {
			t.Errorf("%q gives %q, want %q: %v", name, got, want, log.Messages())
		}
	}
}

func FuzzName(f *testing.F) {
	for name := range names {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		var log diag.Log
		s, ok := identify(name, title, diag.Place{}, &log)
		if ok == log.Failed() || s.number < 0 || s.number > source.MaxIssue {
			t.Errorf("issue %d, read %v, with %v", s.number, ok, log.Messages())
		}
	})
}
