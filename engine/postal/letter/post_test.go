package letter

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

var deadline = date.Of(1983, time.August, 13)

func at(day date.Day, clock time.Duration) date.Moment {
	return date.Moment{Day: day, Clock: clock, Timed: true}
}

func TestAdmit(t *testing.T) {
	roll := person.NewRoll([]*person.Person{{ID: "p", Name: "Pat", Code: "NEW", FormerCodes: []person.FormerCode{{Code: "OLD", Until: deadline - 5}}}})
	for name, c := range map[string]struct {
		letter Letter
		want   Fate
	}{
		"undated":                      {Letter{}, Counted},
		"posted on the day":            {Letter{Received: at(deadline, 23*time.Hour)}, Counted},
		"came a day late":              {Letter{Date: on(deadline - 3), Received: date.Moment{Day: deadline + 1}}, Late},
		"written a day late":           {Letter{Date: on(deadline + 1)}, Late},
		"phoned at noon":               {Letter{Phoned: true, Received: at(deadline, date.Noon)}, Counted},
		"phoned after noon":            {Letter{Phoned: true, Received: at(deadline, date.Noon+time.Minute)}, AfterNoon},
		"phoned the evening before":    {Letter{Phoned: true, Received: at(deadline-1, 22*time.Hour)}, Counted},
		"right code in small letters":  {Letter{Phoned: true, Code: " new"}, Counted},
		"wrong code":                   {Letter{Phoned: true, Code: "XYZ"}, WrongCode},
		"former code on its last day":  {Letter{Phoned: true, Code: "OLD", Date: on(deadline - 5)}, Counted},
		"former code after it lapsed":  {Letter{Phoned: true, Code: "OLD", Date: on(deadline - 4)}, WrongCode},
		"new code before it was given": {Letter{Phoned: true, Code: "NEW", Date: on(deadline - 6)}, WrongCode},
	} {
		var log diag.Log
		c.letter.From = "p"
		if got := Admit(c.letter, date.Deadline{Day: deadline}, roll, &log); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
		messages := log.Messages()
		if warned := len(messages) == 1 && strings.Contains(messages[0].Text, "houserule 12"); warned != (c.want != Counted) || log.Failed() {
			t.Errorf("%s: logged %v", name, messages)
		}
	}
}

func TestChoose(t *testing.T) {
	for name, c := range map[string]struct {
		letters []Letter
		want    string // the letters by place in the list; layers are parted by a slash
	}{
		"none":                         {nil, ""},
		"latest date":                  {[]Letter{{Date: on(9)}, {Date: on(8)}}, "a"},
		"priority before date":         {[]Letter{{Date: on(9)}, {Date: on(8), Priority: 1}}, "b"},
		"new before on file":           {[]Letter{{Issue: 2}, {Issue: 1, Date: on(9), Priority: 5}}, "a"},
		"a tie":                        {[]Letter{{Date: on(9)}, {Date: on(8)}, {Date: on(9)}}, "ac"},
		"an amendment":                 {[]Letter{{Date: on(9), Amends: true}, {Date: on(7)}, {Date: on(8)}}, "c/a"},
		"an amendment on the same day": {[]Letter{{Date: on(9), Amends: true}, {Date: on(9)}}, "b/a"},
		"an amendment replaced":        {[]Letter{{Date: on(7)}, {Date: on(8), Amends: true}, {Date: on(9)}}, "c"},
		"two times in the date":        {[]Letter{{Date: at(9, 2*time.Hour)}, {Date: at(9, time.Hour)}}, "a"},
		"dated, and timed on arrival":  {[]Letter{{Date: on(9), Received: at(9, 2*time.Hour)}, {Date: on(9), Received: at(9, time.Hour)}}, "a"},
		"a time in each key":           {[]Letter{{Date: at(9, 3*time.Hour)}, {Date: on(9), Received: at(9, 2*time.Hour)}}, "a"},
		"arrived after midnight":       {[]Letter{{Date: on(9), Received: at(10, time.Hour)}, {Date: on(9), Received: at(9, 23*time.Hour)}}, "a"},
		"the time written comes first": {[]Letter{{Date: at(9, 2*time.Hour), Received: at(9, 3*time.Hour)}, {Date: at(9, time.Hour), Received: at(9, 4*time.Hour)}}, "a"},
		"overtaken in the post":        {[]Letter{{Date: on(9), Received: on(12)}, {Date: on(9), Received: on(11)}}, "ab"},
		"two calls in a day":           {[]Letter{{Received: at(9, time.Hour)}, {Received: at(9, 2*time.Hour)}}, "b"},
	} {
		for i := range c.letters {
			c.letters[i].Text.Value = string(rune('a' + i))
		}
		layers, superseded := Choose(c.letters)
		var got []string
		for _, layer := range layers {
			var names string
			for _, l := range layer {
				names += l.Text.Value
			}
			got = append(got, names)
		}
		if strings.Join(got, "/") != c.want || len(superseded)+len(slices.Concat(layers...)) != len(c.letters) {
			t.Errorf("%s: %q with %d superseded, want %q", name, got, len(superseded), c.want)
		}
	}
}

func rules(policy Policy) PressRules {
	return PressRules{Policy: policy, Reserved: []string{"GM", "Hai! Jikai!"},
		Claims: []Claim{{"Paris", "France", "a home centre of France"}, {"St Petersburg", "Russia", "a home centre of Russia"}}}
}

func TestDatelines(t *testing.T) {
	for _, c := range []struct {
		policy                 Policy
		author, dateline, text string
		barred                 bool
	}{
		{Grey, "France", "Paris", "Hello", false},
		{Grey, "England", "Paris", "Hello", true},
		{Grey, "England", "PARIS to London", "Hello", true},
		{Grey, "England", "London to Paris", "Hello", false},
		{Grey, "England", "St. Petersburg (AP)", "Hello", true},
		{Grey, "England", "Paris Hotel, Reno", "Hello", false},
		{Grey, "England", "From Paris to London", "Hello", true},
		{Grey, "England", "", "Paris: Hello", true},
		{Grey, "France", "hai jikai", "Hello", true},
		{Black, "England", "Paris", "Hello", false},
		{Black, "England", "GM to all", "Hello", true},
		{White, "England", "Paris", "Hello", true},
	} {
		var log diag.Log
		rules(c.policy).Print([]Release{{Author: c.author, Dateline: diag.Text{Value: c.dateline}, Text: diag.Text{Value: c.text}}}, &log)
		if log.Failed() != c.barred {
			t.Errorf("%+v: logged %v", c, log.Messages())
		}
	}
}

func TestOnlyWhitePressNamesItsAuthor(t *testing.T) {
	releases := []Release{
		{Author: "Austria", Text: diag.Text{Value: "Zeal"}},
		{Author: "Turkey", Text: diag.Text{Value: "Ardour"}},
		{Publisher: true, Dateline: diag.Text{Value: "GM"}, Text: diag.Text{Value: "Order"}},
	}
	for policy, want := range map[Policy][]Item{
		Grey:    {{Text: "Ardour"}, {Dateline: "GM", Text: "Order"}, {Text: "Zeal"}},
		White:   {{By: "Austria", Text: "Zeal"}, {By: "GM", Dateline: "GM", Text: "Order"}, {By: "Turkey", Text: "Ardour"}},
		NoPress: {{Dateline: "GM", Text: "Order"}},
	} {
		var log diag.Log
		if diff := cmp.Diff(want, rules(policy).Print(releases, &log)); diff != "" || log.Failed() {
			t.Errorf("%s: %s %v", policy, diff, log.Messages())
		}
	}
}

func FuzzDateline(f *testing.F) {
	f.Add("Paris to London", "İstanbul: text")
	f.Add("", "\n\nGM: \xff")
	f.Fuzz(func(t *testing.T, dateline, text string) {
		release := Release{Author: "France", Publisher: true, Dateline: diag.Text{Value: dateline}, Text: diag.Text{Value: text}}
		var log diag.Log
		rules(Black).Print([]Release{release}, &log)
		if log.Failed() {
			t.Errorf("the publisher's black press is refused: %v", log.Messages())
		}
	})
}

func on(day date.Day) date.Moment { return date.Moment{Day: day} }
