package transcript

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
)

var rulebooks = []game.Rulebook{game.Modern, game.Rulebook1976}

func replay(t testing.TB, text string, log *diag.Log) (*Record, *Game) {
	file := diag.Text{Value: text, At: diag.Place{File: "in", Line: 1}}
	v, err := board.BuiltIn("standard")
	if err != nil {
		t.Fatal(err)
	}
	var record *Record
	if IsSaved(file) {
		record = ReadSaved(file, func(string) (*board.Variant, error) { return v, nil }, log)
	} else {
		record = ReadText(v, []diag.Text{file}, log)
	}
	if record == nil {
		return nil, nil
	}
	return record, record.Replay(nil, rulebooks, log)
}

// describe says what was made of a record: the messages, the players, each season's orders, and where it departs.
func describe(record *Record, played *Game, log *diag.Log) string {
	var out strings.Builder
	for _, m := range log.Messages() {
		fmt.Fprintln(&out, m)
	}
	if played == nil {
		return out.String()
	}
	v := record.Variant
	for power := range v.Powers() {
		if names := record.Players(power); names != nil {
			fmt.Fprintf(&out, "%s is %s\n", v.Nation(power).Name, strings.Join(names, ", then "))
		}
	}
	for _, season := range played.Seasons {
		fmt.Fprintln(&out, season.Before.Phase)
		for power := range v.Powers() {
			if orders := season.Orders[power]; orders != nil {
				fmt.Fprintf(&out, "  %s: %s\n", v.Nation(power).Name, strings.Join(orders, ", "))
			}
		}
		for _, change := range game.PositionChanges(nil, season.ByRules, season.After) {
			fmt.Fprintf(&out, "  follows: %s\n", change)
		}
	}
	fmt.Fprintln(&out, "next", played.End.Phase)
	return out.String()
}

// examples reads testdata, in which each file has a record and then what is to be made of it.
func examples(t testing.TB) map[string][]txtar.File {
	names, _ := filepath.Glob("testdata/*.txtar")
	all := map[string][]txtar.File{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all[filepath.Base(name)] = txtar.Parse(data).Files
	}
	if len(all) == 0 {
		t.Fatal("no examples")
	}
	return all
}

func TestExamples(t *testing.T) {
	for name, files := range examples(t) {
		t.Run(name, func(t *testing.T) {
			var log diag.Log
			record, played := replay(t, string(files[0].Data), &log)
			if got := describe(record, played, &log); got != string(files[1].Data) {
				t.Errorf("got:\n%s", got)
			}
		})
	}
}

func TestFaultsAndLimits(t *testing.T) {
	var years strings.Builder
	for year := range MaxPhases {
		fmt.Fprintf(&years, "Spring %d\nFall %[1]d\n", 1901+year)
	}
	for text, want := range map[string]string{
		strings.Repeat("\n", maxLines+1):       "or of 250000 lines",
		"{" + strings.Repeat(",", maxCommas+1): "limit of 4000000 commas",
		"Dear Ann,\n":                          "in: no season is named in this file",
		"Spring 1901\n":                        "in:1: no moves were found",
		years.String():                         "in:501: this takes the game past the limit of 500 phases",
		`{"phases": 3}`:                        "in:1: phases must be a list",
		`{"id": "x"}`:                          "in:1: this is no saved game: it has no phases",
		"{\n\"phases\": [":                     "in:2: this is not JSON",
		"Spring 1890\nItaly: A Ven H\n":        "in:1: the game begins in 1901",
		"Spring 1901\nItaly: A Ven H\nSpring 1902\nItaly: A Ven H\n":        "in:3: the moves of Fall 1901 are missing",
		"Spring 1901\n" + strings.Repeat("Italy: A Ven H\n", 201):           "in:202: a power may have at most 200 orders",
		strings.Repeat("x\n", MaxTextBytes/2+1):                             "in: this takes the reports past the limit of 8 MB",
		"{\"phases\": [\n{\"name\": \"F1901M\"},\n{\"name\": \"S1901M\"}]}": `in:3: phase 2, "S1901M": it cannot follow F1901M`,
		`{"phases": [{"name": "S1901M", "orders": {"PERU": ["A LIM H"]}}]}`: `unknown power "PERU"`,
		`{"phases": [` + strings.Repeat("{},", MaxPhases+1) + "{}]}":        "at most 500 phases",
	} {
		var log diag.Log
		record, played := replay(t, text, &log)
		if got := describe(record, played, &log); played != nil || !log.Failed() || !strings.Contains(got, want) {
			t.Errorf("%.60q gives %.300q, want the fault %q", text, got, want)
		}
	}
}

func TestARecordOfTooManyOrdersIsNotPlayed(t *testing.T) {
	full := &Phase{lines: map[board.Power][]line{1: make([]line, maxOrders)}}
	record := Record{Phases: slices.Repeat([]*Phase{full}, maxAllOrders/maxOrders+1)}
	var log diag.Log
	if record.Replay(nil, nil, &log) != nil || !strings.Contains(fmt.Sprint(log.Messages()), "limit of 50000 orders") {
		t.Errorf("messages: %v", log.Messages())
	}
}

func TestALongParagraphIsNotReadAgainAtEachLine(t *testing.T) {
	cost := func(size int) float64 {
		p := paragraph{text: diag.Text{Value: strings.Repeat("a\n", size/2) + "to"}}
		return testing.AllocsPerRun(1, func() { p.dangles(new(vocabulary)) })
	}
	if short, long := cost(maxOrder), cost(maxParagraph); long > short+2 {
		t.Errorf("%v allocations for a short one, and %v for a long one", short, long)
	}
}

func FuzzRecord(f *testing.F) {
	for _, files := range examples(f) {
		f.Add(string(files[0].Data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		var log diag.Log
		record, played := replay(t, strings.ToValidUTF8(text, "?"), &log)
		if log.Failed() != (played == nil) {
			t.Fatalf("there must be a game or else a fault: %v", log.Messages())
		}
		if played == nil {
			return
		}
		positions := []*board.Position{played.Start, played.End}
		for _, season := range played.Seasons {
			positions = append(positions, season.After)
		}
		if slices.ContainsFunc(positions, func(p *board.Position) bool {
			_, err := record.Variant.Restore(p.Snapshot())
			return err != nil
		}) {
			t.Fatal("the game has a position that cannot be")
		}
	})
}
