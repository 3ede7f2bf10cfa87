package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"jikai/build/facts"
	"jikai/build/kinds"
)

// A story is one game, "g", of some kind. It starts in issue 1, is held over in issue 2 with a letter
// on file, and has its result in issue 3, which ends it.
type story struct {
	game, held, result string
	others             tree
	// Each edit changes the result by swapping two things in the turn files.
	edits [][2]string
	// usesFile says that the result depends on the letter that issue 2 left on file.
	usesFile bool
}

const twoPowers = `start = 1
players = { England = "Ed", France = "Flo" }
[position]
season = "Spring 1905"
centers = { England = "Lon", France = "Par" }
units = { England = "F Lon", France = "A Par" }
`

func orders(key, who, text string) string {
	return fmt.Sprintf("[[orders]]\n%s = %q\ntext = %q\n", key, who, text)
}

func ballot(voter string) string {
	return fmt.Sprintf("[[ballot]]\nfrom = %q\nranking = [\"Al Reed\", \"Bo Birch\"]\n", voter)
}

var stories = map[facts.Kind]story{
	"diplomacy": {
		game:     twoPowers,
		held:     orders("power", "England", "F Lon-Nth"),
		result:   "end = true\nwinners = \"England\"\n" + orders("power", "France", "A Par-Bur"),
		edits:    [][2]string{{"Nth", "Wal"}, {`winners = "England"`, `winners = "France"`}},
		usesFile: true,
	},
	"manual": {
		game:   "kind = \"manual\"\nstart = 1\nplayers = { North = \"Ed\", South = \"Flo\" }",
		result: "end = true\nwinners = \"North\"",
		edits:  [][2]string{{"North", "South"}},
	},
	"bourse": {
		game:   "kind = \"bourse\"\ngame = \"main\"\nstart = 1\ntrader = [{ person = \"Tam\" }]",
		held:   orders("from", "Tam", "Sell 300 Pounds, buy Francs"),
		result: `end = "Nobody came."`,
		others: tree{
			"games/main/game.toml": []byte(twoPowers),
			"games/main/3.toml":    []byte("end = true\n" + orders("power", "England", "F Lon H") + orders("power", "France", "A Par H")),
		},
		edits:    [][2]string{{"Pounds", "Francs"}},
		usesFile: true,
	},
	"poll": {
		game:     "kind = \"poll\"\nstart = 1\nplaces = 2",
		held:     ballot("Una") + ballot("Val") + ballot("Wyn"),
		result:   ballot("Xan"),
		edits:    [][2]string{{"Al Reed", "Bo Birch"}},
		usesFile: true,
	},
}

func issueFile(number int) tree {
	return oneFile(fmt.Sprintf("content/issues/%d/issue.toml", number), fmt.Sprintf("date = 1983-0%d-01\ndeadline = 1983-0%[1]d-20", number))
}

// forEveryKind publishes each kind's story, and then runs each test on its own copy of that zine.
func forEveryKind(t *testing.T, tests map[string]func(trial, story)) {
	for _, kind := range kinds.All {
		name := kind.About().Name
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			s, written := stories[name]
			if !written {
				t.Fatal("this kind of game needs a story")
			}
			z := newTrial(t, tree{
				"content/zine.toml": []byte(`title = "T"`),
				"games/g/game.toml": []byte(s.game),
				"games/g/2.toml":    []byte("play = false\n" + s.held),
				"games/g/3.toml":    []byte(s.result),
			})
			z.write(s.others)
			for number := 1; number <= 3; number++ {
				z.write(issueFile(number))
			}
			z.do("publish 1", "publish 2", "publish 3", "verify")
			published := z.read(".")
			for name, test := range tests {
				t.Run(name, func(t *testing.T) { test(newTrial(t, published), s) })
			}
		})
	}
}

func (z trial) remove(names ...string) {
	for _, name := range names {
		must(z, os.RemoveAll(z.path(name)))
	}
}

// swap exchanges two things throughout the files of the game "g", and returns the files as they were.
func (z trial) swap(edit [2]string) (before tree) {
	before = tree{}
	swapper := strings.NewReplacer(edit[0], edit[1], edit[1], edit[0])
	for name, data := range z.read("games/g") {
		if name != "game.toml" {
			before["games/g/"+name] = data
			z.write(oneFile("games/g/"+name, swapper.Replace(string(data))))
		}
	}
	return before
}

// says runs a command, and checks whether it succeeds and what it tells the GM.
func (z trial) says(command string, succeeds bool, words ...string) {
	z.Helper()
	ok, stderr := z.try(command)
	if ok != succeeds {
		z.Errorf("%s succeeded: %v\n%s", command, ok, stderr)
	}
	for _, want := range words {
		if !strings.Contains(stderr, want) {
			z.Errorf("%s did not say %q:\n%s", command, want, stderr)
		}
	}
}

func (z trial) saysNothing(command string) {
	z.Helper()
	if ok, stderr := z.try(command); !ok || stderr != "" {
		z.Errorf("%s said:\n%s", command, stderr)
	}
}

func (z trial) declareCorrection() {
	z.write(issueFile(4))
	z.write(oneFile("games/g/4.toml", "play = true\ncorrection = \"A slip.\""))
}

func TestSealedTurnsOfEveryKind(t *testing.T) {
	forEveryKind(t, map[string]func(trial, story){
		"an edited result is caught": func(z trial, s story) {
			for _, edit := range s.edits {
				before := z.swap(edit)
				z.says("verify", false, "games/g/3.toml:1: this no longer gives what issue 3 published")
				z.write(before)
			}
		},
		"a correction excuses an edit": func(z trial, s story) {
			z.swap(s.edits[0])
			z.declareCorrection()
			z.do("verify", "build 4")
			if page := z.read("out/public/issues/4")["index.html"]; !strings.Contains(string(page), "Erratum") {
				z.Error("no erratum is printed")
			}
		},
		"a lost held turn is no fault, but is not corrected without": func(z trial, s story) {
			z.remove("games/g/2.toml")
			z.saysNothing("verify")
			z.declareCorrection()
			if s.usesFile {
				z.says("check", false, "games/g/4.toml:2", "restore games/g/2.toml")
			} else {
				z.says("check", true)
			}
		},
		"a lost result is no fault, but cannot be corrected": func(z trial, _ story) {
			z.remove("games/g/3.toml")
			z.saysNothing("verify")
			z.declareCorrection()
			z.says("check", false, "the turn of issue 3 cannot be adjudicated again", "restore games/g/3.toml")
		},
		"letters lost from the file are missed": func(z trial, s story) {
			z.remove("games/g/2.toml", "content/issues/3/sealed", "content/mailed/3.toml")
			if _, stderr := z.try("check"); strings.Contains(stderr, "games/g/2.toml is missing") != s.usesFile {
				z.Errorf("check said:\n%s", stderr)
			}
		},
		"a finished game may be deleted": func(z trial, _ story) {
			z.write(issueFile(4))
			for _, game := range []string{"games/main", "games/g"} {
				z.remove(game)
				z.saysNothing("verify")
				z.saysNothing("build 4")
			}
		},
		"a running game does not vanish in silence": func(z trial, s story) {
			z.remove("content/issues/3/sealed", "content/mailed/3.toml", "games/g")
			z.saysNothing("verify")
			z.says("build", true, "games/g: warning: this folder is gone, but g had not ended in issue 2")
			site := z.read("out/public")
			if strings.Contains(string(site["index.html"]), "games/g/") {
				z.Error("the front page still has the game")
			}
			if page := string(site["games/g/index.html"]); page == "" || strings.Contains(page, "20, 1983") {
				z.Errorf("the game's page is gone, or still has a deadline:\n%s", page)
			}
		},
		"a lost seal stops everything until it is given up": func(z trial, _ story) {
			z.remove("content/issues/3/sealed")
			for _, command := range []string{"verify", "build", "publish 3", "next"} {
				z.says(command, false, "content/issues/3/sealed: the seal is lost", "restore this folder", "delete content/mailed/3.toml")
			}
			z.remove("content/mailed/3.toml")
			z.do("publish 3", "verify")
		},
	})
}

// Plain-text e-mail is always wrapped, and a seal does not know where a game's words had their lines.
func TestWrappedWordsInAGameCanBePublished(t *testing.T) {
	t.Parallel()
	const wrapped = "\"\"\"\nThe fleet has put to sea again, and nobody at the Admiralty can say just\nwhere it is bound, or why.\n\"\"\"\n"
	z := newTrial(t, tree{
		"content/zine.toml":   []byte(`title = "Kite"`),
		"games/bio/game.toml": []byte(stories["manual"].game),
		"games/bio/1.toml":    []byte("notes = " + wrapped + "report = " + wrapped + "[[press]]\nfrom = \"Ed\"\ntext = " + wrapped),
	})
	z.write(issueFile(1))
	z.do("publish 1", "verify")
}
