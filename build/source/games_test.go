package source

import (
	"fmt"
	"strings"
	"testing"
)

// anyKind stands in for the kinds of game. A "main" game has the key "own", and a "side" game runs beside one.
var anyKind = []KindReader{
	{Kind: "main", Read: func(files *GameFiles) { files.Table.Get("own").Skip() }},
	{Kind: "side", RunsBeside: true, Read: func(*GameFiles) {}},
}

// withIssues adds a zine of three issues to some games' files.
func withIssues(files texts) texts {
	files[ZineFile] = `title = "T"`
	for n := 1; n <= 3; n++ {
		files[fmt.Sprintf("content/issues/%d/issue.toml", n)] = fmt.Sprintf("date = 1983-0%d-01", n)
	}
	return files
}

func TestGamesAreReadByKindAndThenByStart(t *testing.T) {
	zine, messages := readWith(t, withIssues(texts{
		"games/a/game.toml": "kind = 'side'\ngame = ' C '\nstart = 1",
		"games/b/game.toml": "start = 2\nown = 'key'",
		"games/c/game.toml": "start = 1",
	}))
	if got := fmt.Sprint(zine.GameIDs()); got != "[c b a]" || messages != "" {
		t.Errorf("got %s, with the messages: %s", got, messages)
	}
	if zine.Game("a").Follows != zine.Game("c") {
		t.Error("a does not follow c")
	}
	var printed []string
	for _, item := range zine.Issue(3).Contents {
		if item.Kind == ItemGame {
			printed = append(printed, item.Name)
		}
	}
	if got := fmt.Sprint(printed); got != "[c a b]" {
		t.Errorf("the running order is %s", got)
	}
}

func TestATurnsCommonKeys(t *testing.T) {
	zine, messages := readWith(t, withIssues(texts{
		"games/g/game.toml": "start = 1",
		"games/g/2.toml":    "play = false\nheadline = 'Held'",
		"games/g/03.toml":   "correction = '''A letter\n was mislaid.'''",
	}))
	turns := zine.Game("g").TurnsAfter(1)
	if len(turns) != 2 || messages != "" {
		t.Fatalf("got %d turns, with the messages: %s", len(turns), messages)
	}
	held, corrected := turns[0], turns[1]
	if !held.Held || held.Decides || held.Corrects() {
		t.Errorf("the held turn is %+v", held)
	}
	if !corrected.Decides || corrected.Correction.Value != "A letter was mislaid." {
		t.Errorf("the correction is %+v", corrected)
	}
}

func TestAGameBesideOneThatIsGoneIsLeftUnread(t *testing.T) {
	zine, messages := readWith(t, withIssues(texts{"games/g/game.toml": "kind = 'side'\ngame = 'gone'\nstart = 1\nodd = 1"}))
	if g := zine.Game("g"); g.Orphan.Value != "gone" || g.Playable() || messages != "" {
		t.Errorf("got %+v, with the messages: %s", g, messages)
	}
}

func TestFaultsInGamesAndRecords(t *testing.T) {
	const game = "games/g/game.toml"
	for want, files := range map[string]texts{
		`games/g/game.toml:2: unknown key "odd"`:     {game: "start = 1\nodd = 1"},
		`games/g/2.toml:1: unknown key "odd"`:        {game: "start = 1", "games/g/2.toml": "odd = 1"},
		"games/g/2.toml:1: this may not be blank":    {game: "start = 1", "games/g/2.toml": "correction = ' '"},
		"games/g/game.toml:2: this may not be blank": {game: "kind = 'side'\ngame = ''\nstart = 1"},
		"cannot be announced after its start":        {game: "start = 1\nannounced = 2"},
		"the game does not appear until issue 2":     {game: "start = 2", "games/g/1.toml": ""},
		"there is no issue 9":                        {game: "start = 1", "games/g/9.toml": ""},
		"every game needs one":                       {"games/g/2.toml": ""},
		"which jikai uses for something else":        {"games/openings/game.toml": "start = 1"},
		"content/issues/2/sealed: the seal is lost":  {"content/mailed/2.toml": "price = 0"},
		"content/issues/9/sealed: the seal is lost":  {"content/mailed/9.toml": "price = 0"},
		"stopped before issue 2 had its seal":        {"content/mailed/2.toml": "", "content/issues/2/.sealed.new/seal.json": ""},
	} {
		if _, messages := readWith(t, withIssues(files)); !strings.Contains(messages, want) {
			t.Errorf("%q is not in: %s", want, messages)
		}
	}
}
