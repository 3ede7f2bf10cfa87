package seats

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// A fixture is a manual game of two seats, Red (Ann) and Blue (Bob), that has started in issue 1.
// Sam and Sue are on the standby list, and so is the publisher.
type fixture struct {
	*testing.T
	*Manual
	issue Issue
	log   *diag.Log // of the last issue
}

const daysBetweenIssues = 28

var firstIssueDate = date.Of(2026, time.January, 3)

func newFixture(t *testing.T, changes ...func(*Charter)) *fixture {
	standby := []person.StandbyList{person.Variant}
	roll := person.NewRoll([]*person.Person{
		{ID: "gm", Name: "Gail", Standby: standby},
		{ID: "ann", Name: "Ann"},
		{ID: "bob", Name: "Bob"},
		{ID: "sam", Name: "Sam", Standby: standby},
		{ID: "sue", Name: "Sue", Standby: standby},
		{ID: "zed", Name: "Zed"},
	})
	charter := &Charter{
		ID:       "g",
		Start:    1,
		Powers:   []Power{"Red", "Blue"},
		Players:  append(appoint("Red", "ann"), appoint("Blue", "bob")...),
		Press:    letter.White,
		Standbys: person.Variant,
	}
	for _, change := range changes {
		change(charter)
	}
	f := &fixture{T: t, Manual: NewManual(charter), issue: Issue{Roster: NewRoster(roll, "gm")}}
	f.next(nil)
	return f
}

// next plays the next issue. Each is dated on the deadline that the one before it set.
func (f *fixture) next(turn *ManualTurn) Seating {
	f.issue.Number++
	f.issue.Date = firstIssueDate + date.Day((f.issue.Number-1)*daysBetweenIssues)
	f.issue.Deadline = date.Deadline{Day: f.issue.Date + daysBetweenIssues}
	f.log = new(diag.Log)
	return f.Play(f.issue, turn, f.log)
}

// play plays a turn that some seats missed.
func (f *fixture) play(missed []Power, letters ...Letter) Seating {
	return f.next(&ManualTurn{Turn: Turn{Play: true}, Missed: missed, Letters: letters})
}

// published is what the issue just played would seal.
func (f *fixture) published() Published {
	s := f.Standing()
	return Published{Status: s.Status, Deadline: s.Deadline, Seating: f.last.Seating(), Cast: f.Cast()}
}

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		f.Errorf("issue %d, %s (-want +got):\n%s", f.issue.Number, what, diff)
	}
}

// logged checks that the last issue logged one message, with these words in it.
func (f *fixture) logged(words string) {
	f.Helper()
	if m := f.log.Messages(); len(m) != 1 || !strings.Contains(m[0].Text, words) {
		f.Errorf("issue %d logged %v, want %q", f.issue.Number, m, words)
	}
}

func appoint(power Power, id person.ID) []Appointment {
	return []Appointment{{Player: Player{power, id}}}
}

func from(id person.ID) Letter {
	return Letter{Letter: letter.Letter{From: id, Text: diag.Text{Value: "orders"}}}
}

func ending(remark string, winners ...Power) *ManualTurn {
	return &ManualTurn{Turn: Turn{Play: true, Ends: true, End: diag.Text{Value: remark}, Winners: winners}}
}

func rulings(s Seating) (texts []string) {
	for _, r := range s.Rulings {
		texts = append(texts, r.Houserule.Cite(r.Text))
	}
	return texts
}

var red = []Power{"Red"}
