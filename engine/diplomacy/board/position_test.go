package board

import (
	"encoding/json"
	"strings"
	"testing"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

func TestParsePhase(t *testing.T) {
	for text, want := range map[string]string{
		"S1901M": "S1901M", "f1904r": "F1904R", "W1901A": "W1901A", "Fall 1904": "F1904M", " spring  1902 retreats": "S1902R",
		"Summer 1901": "S1901R", "Autumn 1901": "F1901M", "Autumn 1901 retreats": "F1901R", "A1901": "F1901M", "Autumn 1901 moves": "F1901M", "Winter 1903 builds": "W1903A",
		"W1901M": "", "S1901A": "", "Fall": "", "1901": "", "Fall 19011": "", "Spring 0": "",
	} {
		p, err := ParsePhase(text)
		misread := err == nil && (p.String() != want || must(ParsePhase(p.Name())) != p)
		if (err != nil) != (want == "") || misread {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestAYearOfTwoDigits(t *testing.T) {
	if p := must(must(BuiltIn("standard")).ParsePhase("Autumn '04")); p.String() != "F1904M" {
		t.Error(p)
	}
}

func TestParseUnit(t *testing.T) {
	v := must(BuiltIn("standard"))
	for text, want := range map[string]string{
		"F StP(sc)": "F stp/sc", "fleet St. Petersburg (north coast)": "F stp/nc", "F Spa sc": "F spa/sc", "F North Sea": "F nth",
		"A(Bur)": "A bur", "F (StP sc)": "F stp/sc", "F(StP(nc))": "F stp/nc", "F(Spa)sc": "F spa/sc", "A. Bur": "A bur",
		"a  Lpl": "A lvp", "F G of L": "F lyo", "F stp": "needs its coast", "A stp/nc": "has no coast", "F bre/nc": "no separate north coast",
		"A/F nth": "no Army/Fleets", "Paris": "not a unit", "A Pariss": `did you mean`,
	} {
		u, err := v.ParseUnit(1, text)
		misread := err == nil && v.UnitText(u, Codes) != want
		wrongFault := err != nil && !strings.Contains(err.Error(), want)
		if misread || wrongFault {
			t.Errorf("%q: got %s, %v; want %s", text, v.UnitText(u, Codes), err, want)
		}
	}
}

func setup(text string, log *diag.Log) *Setup {
	root := conf.Parse("game.toml", []byte("[position]\n"+text), log)
	defer root.Done()
	return ReadSetup(root.Get("position"))
}

func TestSetup(t *testing.T) {
	var log diag.Log
	p := setup(`season = "Fall 1904"
units = { england = "F Nth, A Yor", German = ["F Hol", "A Bel"] }
centers = { England = "Lon, Edi Lvp" }
dislodged = { France = "A Bel, F Hol" }
retreats = { "A Bel" = "Pic", "F Hol" = [] }`, &log).Position(must(BuiltIn("standard")), &log)
	const want = `{"phase":"F1904R","units":{"England":["F nth","A yor"],"Germany":["A bel","F hol"]},"dislodged":{"France":["A bel"]},` +
		`"retreats":{"A bel":["pic"]},"centers":{"England":["edi","lon","lvp"]}}`
	if got := string(must(json.Marshal(p.Snapshot()))); got != want || log.Failed() {
		t.Errorf("got %s\n%s", got, said(&log))
	}
}

func TestAmendLeavesOtherPowers(t *testing.T) {
	var log diag.Log
	start := must(BuiltIn("standard")).Start()
	got := setup("units.France = \"A Gas\"\ncenters.France = \"Par, Mun\"", &log).Amend(start, &log).Snapshot()
	summary := strings.Join(append(got.Units["France"], append(got.Units["Italy"], append(got.Centers["France"], got.Centers["Germany"]...)...)...), ",")
	if summary != "A gas,F nap,A rom,A ven,mun,par,ber,kie" || log.Failed() {
		t.Errorf("got %s\n%s", summary, said(&log))
	}
}

func TestFaultsInASetupHaveTheirLine(t *testing.T) {
	var log diag.Log
	setup(`season = "Winter 1904"
units.England = "F Nth, F Par"
units.France = "F Nth"
units.Prussia = "A Ber"
centers.England = "Lon, Yor"
centers.France = "Lon"
off_board.Russia = "A Sev"
railways.France = "Bur"`, &log).Position(must(BuiltIn("standard")), &log)
	for _, want := range []string{
		":3: a fleet cannot stand in Paris", ":4: two units are in North Sea", `:5: unknown power "Prussia"`, ":6: Yorkshire is not a supply centre",
		":7: London cannot belong to both", ":8: A sev cannot be Off the Board", ":9: Burgundy is not a railway",
	} {
		if !strings.Contains(said(&log), want) {
			t.Errorf("no %q in\n%s", want, said(&log))
		}
	}
}

func TestRestoreDefaults(t *testing.T) {
	v := must(BuiltIn("standard"))
	if !must(v.Restore(Snapshot{})).Equal(v.Start()) {
		t.Error("an empty snapshot is not the opening position")
	}
	p := must(v.Restore(Snapshot{Phase: Phase{1901, SpringRetreats}, Dislodged: map[string][]string{"Italy": {"A vie"}}}))
	if got := strings.Join(p.Snapshot().Retreats["A vie"], " "); got != "boh gal tyr" {
		t.Errorf("the retreats default to %q", got)
	}
}

func FuzzSetup(f *testing.F) {
	f.Add("season = \"Fall 1904\"\nunits.Russia = \"F StP(sc), A Mos\"\ndislodged.France = \"A Mos\"\nretreats.\"A Mos\" = \"War\"", false)
	f.Add("season = \"W1902A\"\noff_board.Russia = \"F per/nc\"\nunits.Russia = \"A Mos\"\ncenters.Russia = \"Par\"", false)
	f.Add("season = \"S1903M\"\nunits.Japan = \"A/F nth\"\ncontrol.Japan = \"Den\"\nrailways.USA = \"Bur\"\ncenters.Japan = \"Tex Cal Nyk\"", true)
	f.Fuzz(func(t *testing.T, text string, world bool) {
		v := must(BuiltIn(map[bool]string{false: "nies", true: "worldiplomacy"}[world]))
		var log diag.Log
		s := setup(text, &log)
		if s == nil {
			return
		}
		for _, p := range []*Position{s.Position(v, &log), s.Amend(v.Start(), &log)} {
			if again, err := v.Restore(p.Snapshot()); !log.Failed() && (err != nil || !again.Equal(p)) {
				t.Fatalf("%+v does not survive: %v", p.Snapshot(), err)
			}
		}
	})
}
