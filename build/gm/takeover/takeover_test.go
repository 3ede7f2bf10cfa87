package takeover

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"jikai/build/source"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// randomGame writes the reports of a game in which every unit moves at random. With slips, the GM
// marks some orders wrongly, so that the record is often at odds with the rules and with itself.
func randomGame(t testing.TB, seed uint64, years int, slips bool) string {
	v, err := board.BuiltIn("standard")
	if err != nil {
		t.Fatal(err)
	}
	chance := rand.New(rand.NewPCG(seed, 0))
	pick := func(places []board.Location) board.Location { return places[chance.IntN(len(places))] }
	var text strings.Builder
	for p := v.Start(); p.Phase.Year < v.FirstYear+years; {
		var orders []order.Order
		switch p.Phase.Kind() {
		case board.Movement:
			for u := range p.Units() {
				orders = append(orders, order.Order{Kind: order.Move, Unit: u, To: pick(v.Neighbors(u.Kind, u.Location))})
			}
		case board.Adjustments:
			for power := range v.Powers() {
				for _, u := range v.Nation(power).Start {
					orders = append(orders, order.Order{Kind: order.Build, Unit: u})
				}
			}
		}
		outcome := judge.Adjudicate(p, judge.Modern(), orders)
		fmt.Fprintf(&text, "\n%s\n", p.Phase.Name())
		for _, result := range append(outcome.Results, outcome.Defaults...) {
			mark := ""
			if slipped := slips && chance.IntN(40) == 0; result.OK() == slipped {
				mark = " (*Fails*)"
			}
			fmt.Fprintf(&text, "%s: %s%s\n", v.Nation(result.Order.Unit.Power).Name, result.Order.Text(v, board.Names), mark)
		}
		p = judge.Advance(outcome.After, judge.Modern())
	}
	return text.String()
}

func importText(t testing.TB, text string) (Imported, *diag.Log) {
	dir := t.TempDir()
	for name, data := range map[string]string{source.ZineFile: `title = "Z"`, source.IssuesDir + "/1/issue.toml": "date = 2001-01-01"} {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(data), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	folder, err := source.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	log := new(diag.Log)
	done, err := Import(folder, Request{ID: "owl", Files: []File{{"in", []byte(text)}}}, log)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, source.GamesDir)); (err != nil) != log.Failed() {
		t.Fatalf("there must be a game or else a fault: %v", log.Messages())
	}
	return done, log
}

func TestTrueRecordsHaveNoDifferences(t *testing.T) {
	for seed := range uint64(5) {
		done, log := importText(t, randomGame(t, seed, 5, false))
		if len(log.Messages()) > 0 || done.Next.Year != 1906 {
			t.Errorf("seed %d stops at %s: %v", seed, done.Next, log.Messages())
		}
	}
}

// Import keeps its files only if they give the recorded position, so this shows that every departure can be written.
func TestWrongRecordsAreFollowed(t *testing.T) {
	for seed := range uint64(30) {
		done, log := importText(t, randomGame(t, seed, 5, true))
		if log.Failed() || done.Differences == 0 {
			t.Errorf("seed %d has %d differences: %v", seed, done.Differences, log.Messages())
		}
	}
}

func BenchmarkImportTwentyYears(b *testing.B) {
	text := randomGame(b, 1, 20, false)
	for b.Loop() {
		if done, log := importText(b, text); done.Next.Year != 1921 {
			b.Fatal(log.Messages())
		}
	}
}
