package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// sampleShows lists what the sample zine is there to show: words to be found at a dotted path in an issue.json.
var sampleShows = []struct {
	feature    string
	issue      int
	path, want string
}{
	{"the first date", 1, "date", "1983-06-18"},
	{"a game forming", 1, "games.cannery.status", "forming"},
	{"a fee paid", 1, "games.cannery.paid", "Ambrose Quill"},
	{"an orphan's position", 1, "games.lost-property.next", "F1907M"},
	{"the N.I.E.S. set-up", 1, "contents", `"variant":"nies"`},
	{"a second preference", 2, "games.cannery.players.Germany", "Hank Dombrowski"},
	{"another zine's opening", 2, "openings", "The Leaky Bucket"},
	{"standbys", 2, "standbys", "Lupe Arriaga"},
	{"the later of two sets", 3, "games.cannery.steps", `"F lon - nth"`},
	{"a phoned order", 3, "games.cannery.steps", `"A mun - tyr"`},
	{"why an order failed", 3, "games.cannery.steps", `"reason":"bounce"`},
	{"grey press", 3, "games.cannery.press", "Gasthof Edelweiss"},
	{"trading", 3, "games.farebox.prices.Lira.new", "108"},
	{"a conditional order", 3, "games.lost-property.steps", `"F tun - wes"`},
	{"a failed vote", 3, "games.lost-property.votes", `"passes":false`},
	{"a win", 4, "games.lost-property.winners", "Turkey"},
	{"an end-game report", 4, "games.lost-property.tenures", "Walt Kowalczyk"},
	{"a Bourse's final report", 4, "games.pawnshop.traders.Three Brass Balls.owner", "Bea Nakamura"},
	{"a reader lost to a refund", 4, "circulation", "24"},
	{"a separation", 5, "games.cannery.next", "S1902M"},
	{"a manual game", 5, "games.owl.winners", "Yellow"},
	{"the Worldiplomacy set-up", 5, "contents", `"variant":"worldiplomacy"`},
	{"moves kept on file", 6, "games.cannery.steps", `"F sev S A rum"`},
	{"an NMR", 6, "games.cannery.nmr", "Italy"},
	{"a standby called", 6, "games.cannery.standbys.Italy", "Lupe Arriaga"},
	{"a poll's result", 6, "games.power-poll.poll.result.counted", "12"},
	{"a unit off the board", 6, "games.outer-loop.steps", `"A arm OTB"`},
	{"its return as a fleet", 7, "games.outer-loop.position.units.Turkey", `"F cas"`},
	{"a standby taking over", 7, "games.cannery.players.Italy", "Lupe Arriaga"},
	{"a Fast Move", 7, "games.express.position.units.Russia", `"A esi"`},
	{"the guest that the editorial promises", 8, "games.cannery.position.units.Austria", `"A tyr"`},
}

func TestSampleZine(t *testing.T) {
	t.Parallel()
	zine := t.TempDir() // a copy, so that nothing is written in the checkout
	for _, dir := range []string{"content", "games"} {
		must(t, os.CopyFS(filepath.Join(zine, dir), os.DirFS(filepath.Join("..", "..", dir))))
	}
	var stdout, stderr bytes.Buffer
	if run([]string{"build", "-C", zine}, nil, &stdout, &stderr) != exitDone || strings.Contains(stderr.String(), "warning") {
		t.Fatalf("the sample does not build cleanly:\n%s", &stderr)
	}
	for _, c := range sampleShows {
		file := filepath.Join(zine, "out", "public", "issues", fmt.Sprint(c.issue), "issue.json")
		if got := factAt(t, file, c.path); !strings.Contains(got, c.want) {
			t.Errorf("%s: %s of issue %d lacks %s: %.300s", c.feature, c.path, c.issue, c.want, got)
		}
	}
	checkSampleKeys(t, zine)
	ledger, err := os.ReadFile(filepath.Join(zine, "out", "private", "8", "ledger.csv"))
	must(t, err)
	for feature, row := range map[string]string{
		"a free reader": "Edna Tolliver,0.00,yes,free",
		"a trade":       "Colm Ó Briain,0.00,yes,trade",
		"two credits":   "Ingrid Sæther,1.80,yes,sub",
		"a refund":      "Norbert Fisk,0.00,no",
		"a last issue":  "Teddy Marsh,0.00,yes,sub,yes",
	} {
		if !bytes.Contains(ledger, []byte(row)) {
			t.Errorf("%s: ledger.csv lacks %s", feature, row)
		}
	}
}

// factAt returns the value at a dotted path in a JSON file, as compact JSON.
func factAt(t *testing.T, file, path string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	must(t, err)
	value, err := valueAt(data, path)
	must(t, err)
	data, err = json.Marshal(value)
	must(t, err)
	return string(data)
}
