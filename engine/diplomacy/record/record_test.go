package record

import (
	"bytes"
	stdcmp "cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/order"
)

var catalog = board.NewCatalog(new(diag.Log))

func serve(t testing.TB, input string) (answers []answer, badLines []int) {
	t.Helper()
	var out bytes.Buffer
	if err := Serve(strings.NewReader(input), &out, catalog, func(line int, _ error) { badLines = append(badLines, line) }); err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(out.Bytes()) {
		var a answer
		if err := json.Unmarshal(line, &a); err != nil || (a.Error == "") == (a.Steps == nil) {
			t.Fatalf("bad answer %s: %v", line, err)
		}
		answers = append(answers, a)
	}
	return answers, badLines
}

const year = `{"id": 7, "phase": "F1901M", "units": {"France": ["A bur", "A ruh", "F bre"], "Germany": ["A mun"]}, "steps": [
 {"orders": {"Germany": ["A Mun H", "Good luck"], "france": ["A Bur-Mun, A Ruh S A Bur-Mun", "F Bre-Par"]}},
 {"orders": {"Germany": ["A Mun R Bur, Kie"]}},
 {"orders": {"France": ["If A Mun retreats to Kie then build A Par, otherwise build A Mar"]}},
 {"phase": "F1902M", "orders": {"France": ["A Par-Bur", "A Par-Pic"]}},
 {"phase": "F1902R"}]}`

func TestAutumnIsTheRetreatsWhereItCannotBeTheMoves(t *testing.T) {
	const dislodged = `"units": {"France": ["A bur"]}, "dislodged": {"Germany": ["A bur"]}`
	for request, want := range map[string]string{
		`{"phase": "Autumn 1901", "steps": [{}]}`:                                          "F1901M",
		`{"phase": "Autumn 1901", "dislodged": {"Italy": []}, "steps": [{}]}`:              "F1901M",
		`{"steps": [{}, {"phase": "Autumn 1901"}]}`:                                        "S1901M F1901M",
		`{"steps": [{"phase": "Fall 1901"}, {"phase": "Autumn 1901"}]}`:                    "F1901M F1901R",
		`{"phase": "Autumn 1901", ` + dislodged + `, "steps": [{"phase": "Autumn 1901"}]}`: "F1901R",
	} {
		answers, _ := serve(t, request)
		var played []string
		for _, step := range answers[0].Steps {
			played = append(played, step.Phase.String())
		}
		if got := strings.Join(played, " "); got != want {
			t.Errorf("%s plays %q, want %q %s", request, got, want, answers[0].Error)
		}
	}
}

func TestAYear(t *testing.T) {
	answers, _ := serve(t, strings.ReplaceAll(year, "\n", ""))
	var got []string
	for _, s := range answers[0].Steps {
		got = append(got, s.Phase.String())
		for _, o := range s.Orders {
			line, _ := json.Marshal(o)
			got = append(got, string(line))
		}
	}
	want := []string{
		"F1901M",
		`{"power":"France","text":"A Bur-Mun","read":"A bur - mun","ok":true}`,
		`{"power":"France","text":"A Ruh S A Bur-Mun","read":"A ruh S A bur - mun","ok":true}`,
		`{"power":"France","text":"F Bre-Par","read":null,"ok":false,"why":"the French F Bre cannot reach Paris","reason":"out-of-reach","mark":"IMP","unit":"bre"}`,
		`{"power":"Germany","text":"A Mun H","read":"A mun H","ok":false,"why":"dislodged by the French A Bur","reason":"dislodged"}`,
		`{"power":"Germany","text":"Good luck","read":null,"ok":false,"why":"it cannot be read as an order (houserule 9)","reason":"unreadable"}`,
		"F1901R",
		`{"power":"Germany","text":"A Mun R Bur, Kie","read":"A mun R kie","ok":true}`,
		"W1901A",
		`{"power":"France","text":"build A Par","read":"Build A par","ok":true}`,
		"F1902M",
		`{"power":"France","text":"A Par-Bur","read":null,"ok":false,"why":"the unit has two different orders (houserule 7)","reason":"two-orders","unit":"par"}`,
		`{"power":"France","text":"A Par-Pic","read":null,"ok":false,"why":"the unit has two different orders (houserule 7)","reason":"two-orders","unit":"par"}`,
		"F1902R",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	first := answers[0].Steps[0]
	if string(answers[0].ID) != "7" || !slices.Equal(first.Dislodged["Germany"], []string{"A mun"}) || slices.Contains(first.Retreats["A mun"], "bur") {
		t.Errorf("id %s, after the moves %+v", answers[0].ID, first.Snapshot)
	}
}

func TestStepsSurviveJSON(t *testing.T) {
	g, err := parse([]byte(year), catalog)
	if err != nil {
		t.Fatal(err)
	}
	v := g.position.Variant
	for _, asked := range g.steps {
		if err := g.skipTo(g.meant(asked.phase)); err != nil {
			t.Fatal(err)
		}
		entries, _ := g.read(asked.orders)
		step, next, record := Play(g.position, entries, g.rules)
		data, _ := json.Marshal(step)
		var kept Step
		if err := json.Unmarshal(data, &kept); err != nil {
			t.Fatal(err)
		}
		decoded, err := Decode(v, []Step{kept})
		if err != nil {
			t.Fatal(err)
		}
		played := decoded[0]
		happenings := append([]interpret.Happening(nil), record.Happenings...)
		if diff := cmp.Diff(step, kept) + cmp.Diff(happenings, played.Past().Happenings); diff != "" {
			t.Errorf("%s: %s", step.Phase, diff)
		}
		if !played.Before.Equal(g.position) || !played.After.Equal(next) {
			t.Errorf("%s: the positions are not restored", step.Phase)
		}
		for i, e := range entries {
			ruling := played.Orders[i]
			e.Order.Other.Power = board.Nobody
			if ruling.Void != (e.Void != nil) || !ruling.Void && !ruling.Equal(e.Order) {
				t.Errorf("%q is not restored", e.Text)
			}
		}
		g.advance(next, record)
	}
}

func TestADamagedStepIsAnError(t *testing.T) {
	v, _ := catalog.Variant("standard")
	for want, step := range map[string]Step{
		`unknown power "Gaul"`:       {Orders: []Order{{Power: "Gaul"}}},
		"not an order in plain form": {Orders: []Order{{Power: "France", Read: new("A par - xyz")}}},
		`unknown province "xyz"`:     {Losses: []Loss{{Power: "France", Unit: "A xyz"}}},
	} {
		step.Phase = v.Start().Phase
		if _, err := Decode(v, []Step{step}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBadLines(t *testing.T) {
	tooMany, _ := json.Marshal(slices.Repeat([]string{"A par H"}, order.MaxOrders+1))
	for line, want := range map[string]string{
		`{"id": "x"`:                              "not JSON, at byte 10",
		`[1]`:                                     "one JSON object",
		`null`:                                    "one JSON object",
		`{"unit": {}}`:                            `did you mean "units"`,
		`{"variant": "standrad"}`:                 `did you mean "standard"`,
		`{"rules": "modren"}`:                     `did you mean "modern"`,
		`{"houserules": {"unit_leter": ""}}`:      `houserules: unknown key "unit_leter"`,
		`{"phase": "X1901M"}`:                     "not a season",
		`{"units": {"France": "A par"}}`:          `"units" should be`,
		`{"units": {"France": ["F par"]}}`:        "inland",
		`{"steps": [3]}`:                          "step 1: a step should be an object",
		`{"steps": [{"orders": {"Frnace": []}}]}`: `step 1: unknown power "Frnace"`,
		`{"steps": [{}, {"phase": "S1901M"}]}`:    "step 2: S1901M has been played already",
		`{"phase": "W9999A", "steps": [{}, {}]}`:  "after 9999",
		`{"id": "` + strings.Repeat("x", MaxLine): "limit of 4 MB",
		`{"steps": [` + strings.Repeat("{},", MaxSteps) + `{}]}`:       "at most 5000 steps",
		`{"steps": [{"orders": {"France": ` + string(tooMany) + `}}]}`: "at most 2000 orders",
	} {
		answers, bad := serve(t, "\ufeff{\"ID\": \"first\", \"rules\": 1976}\r\n\n"+line+"\n{\"id\": \"last\", \"steps\": [{}]}")
		if len(answers) != 3 || !strings.Contains(answers[1].Error, want) {
			t.Errorf("%.60s: got bad lines %v and %.300v, want %q", line, bad, answers[1].Error, want)
		}
		if !slices.Equal(bad, []int{3}) || string(answers[0].ID) != `"first"` || len(answers[2].Steps) != 1 {
			t.Errorf("%.60s: got bad lines %v and %.300v, want %q", line, bad, answers[1].Error, want)
		}
	}
}

func TestHouserules(t *testing.T) {
	for rules, read := range map[string]bool{
		`"expect": 1`: false, `"rules": "modern"`: true, `"houserules": {"unit_letter": "optional", "dias": true}`: true,
		`"rules": "modern", "houserules": {"unit_letter": "required"}`: false,
	} {
		answers, _ := serve(t, `{`+rules+`, "steps": [{"orders": {"France": ["Par-Bur"]}}]}`)
		if got := answers[0].Steps[0].Orders[0].Read != nil; got != read {
			t.Errorf("%s: an order with no letter is read: %t", rules, got)
		}
	}
}

func FuzzLine(f *testing.F) {
	f.Add(strings.ReplaceAll(year, "\n", ""))
	f.Add(`{"variant":"nies","phase":"F1902R","dislodged":{"Russia":["F sev/ec"]},"retreats":{"F sev/ec":["cas"]},"off_board":{"Turkey":["A per"]},"steps":[{},{}]}`)
	f.Add(`{"variant":"worldiplomacy","units":{"France":["A/F eng","A mar"]},"aboard":{"A/F eng":2},"steps":[{"orders":{"France":["A mar FM bur - pic","A eng lands bre"]}}]}`)
	f.Fuzz(func(t *testing.T, line string) {
		if answers, _ := serve(t, line); len(answers) > strings.Count(line, "\n")+1 {
			t.Errorf("%d answers", len(answers))
		}
	})
}

// recordedGames returns the recorded games as a program would send them, without the results that are expected.
// They are kept beside the repository, or in $JIKAI_CASES. Each order goes through restyle.
func recordedGames(b *testing.B, restyle func(string) string) (lines []byte, phases int) {
	data, err := os.ReadFile(filepath.Join(stdcmp.Or(os.Getenv("JIKAI_CASES"), "../../../../shared/cases"), "games.jsonl"))
	if err != nil {
		b.Skip("the recorded cases are not at hand")
	}
	for line := range bytes.Lines(data) {
		var g struct {
			board.Snapshot
			ID, Variant, Rules string
			Steps              []struct {
				Phase  string              `json:"phase"`
				Orders map[string][]string `json:"orders"`
			}
		}
		if err := json.Unmarshal(line, &g); err != nil {
			b.Fatal(err)
		}
		phases += len(g.Steps)
		for _, step := range g.Steps {
			for _, texts := range step.Orders {
				for i := range texts {
					texts[i] = restyle(texts[i])
				}
			}
		}
		question, err := json.Marshal(g)
		if err != nil {
			b.Fatal(err)
		}
		lines = append(append(lines, question...), '\n')
	}
	return lines, phases
}

// BenchmarkTextToJSON is all of `jikai judge` but its start. The games are played as they were recorded, in the
// plain form, and again as a player would type them, "A Par-Bur", which takes the whole parser.
func BenchmarkTextToJSON(b *testing.B) {
	run := func(name string, restyle func(string) string) {
		b.Run(name, func(b *testing.B) {
			lines, phases := recordedGames(b, restyle)
			b.ReportAllocs()
			bad := func(line int, err error) { b.Fatalf("line %d: %v", line, err) }
			for b.Loop() {
				if err := Serve(conf.Stream(bytes.NewReader(lines)), io.Discard, catalog, bad); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N*phases)/b.Elapsed().Seconds(), "phases/s")
		})
	}
	run("recorded", func(plain string) string { return plain })
	run("typed", func(plain string) string {
		v, _ := catalog.Variant("standard")
		o, err := order.ParsePlain(v, board.Nobody, plain)
		if err != nil {
			return plain
		}
		return o.Text(v, board.Abbreviations)
	})
}
