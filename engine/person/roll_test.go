package person

import (
	"fmt"
	"testing"

	"jikai/engine/diag"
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
