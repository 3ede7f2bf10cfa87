package person

import (
	"fmt"
	"testing"

	"jikai/engine/base/diag"
)

func TestResolve(t *testing.T) {
	roll := NewRoll([]*Person{{ID: "p1", Name: "Ida O’Dell"}, {ID: "p2", Name: "Sam Roe"}, {ID: "p3", Name: "Sam Roe"}})
	for name, want := range map[string]string{
		"P1":          "p1 []",
		"ida  o'dell": "p1 []",
		"Ida ODell":   ` [unknown person "Ida ODell"; did you mean "Ida O’Dell"?]`,
		"Sam Roe":     ` [two people are named "Sam Roe"; use a key, "p2" or "p3"]`,
	} {
		var log diag.Log
		id := roll.Resolve(diag.Text{Value: name}, &log)
		if got := fmt.Sprintf("%s %v", id, log.Messages()); got != want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAnOpenRollPrintsANameAsItWasFirstWritten(t *testing.T) {
	roll := OpenRoll()
	roll.Resolve(diag.Text{Value: "Sam Roe"}, nil)
	if got := roll.Get(roll.Resolve(diag.Text{Value: "SAM ROE"}, nil)).Name; got != "Sam Roe" {
		t.Errorf("got %s", got)
	}
}

func TestTheCodeInForceOnADay(t *testing.T) {
	p := Person{Code: "C", FormerCodes: []FormerCode{{"B", 20}, {"A", 10}}}
	if got := p.CodeOn(10) + p.CodeOn(11) + p.CodeOn(21) + p.CodeOn(0); got != "ABCC" {
		t.Errorf("got %s", got)
	}
}

func TestRecallFindsPeopleAsTheyWere(t *testing.T) {
	roll := NewRoll([]*Person{{ID: "ann", Name: "Ann Married"}, {ID: "robert", Name: "Bob Brown"}, {ID: "sam2", Name: "Sam Roe"}})
	roll.Remember(Names{"ann": {"Ann Able"}, "bob": {"Bob Brown"}, "sam1": {"Sam Roe"}, "sam2": {"Sam Roe"}, "jo1": {"Jo Poe"}, "jo2": {"Jo Poe"}})
	for name, want := range map[string]ID{"ANN ABLE": "ann", "bob": "robert", "sam1": "sam1", "Jo Poe": "", "Nobody": ""} {
		if got, _ := roll.Recall(name); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	if got := fmt.Sprint(roll.Names()["ann"], roll.Get("jo1").Name); got != "[Ann Able Ann Married]Jo Poe" {
		t.Errorf("got %s", got)
	}
}
