package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"jikai/build/kinds"
	"jikai/build/source"
	"jikai/engine/base/diag"
)

var publishedLongRun struct {
	sync.Once
	files tree
}

// longRunSources gives the zine of long-run.txtar, with issues 0 to 5.
func longRunSources(t *testing.T) tree {
	files := archivedZine(t, "long-run")
	for n := range 6 {
		files[fmt.Sprintf("content/issues/%d/issue.toml", n)] = fmt.Appendf(nil, "date = 1983-0%d-01\ndeadline = 1983-0%d-01\n", n+1, n+2)
	}
	return files
}

// longRun gives that zine, with issues 0 to 4 published and issue 5 in hand.
func longRun(t *testing.T) trial {
	publishedLongRun.Do(func() {
		z := newTrial(t, longRunSources(t))
		z.do("publish 4 --earlier")
		must(t, os.RemoveAll(z.path("out")))
		publishedLongRun.files = z.read(".")
	})
	return newTrial(t, publishedLongRun.files)
}

// edit replaces some words in a file, which must have them.
func (z trial) edit(name, old, new string) {
	z.Helper()
	data, err := os.ReadFile(z.path(name))
	must(z, err)
	if !bytes.Contains(data, []byte(old)) {
		z.Fatalf("%s does not have %q", name, old)
	}
	z.write(tree{name: bytes.ReplaceAll(data, []byte(old), []byte(new))})
}

// shelves checks which games the next command would leave unread.
func (z trial) shelves(want ...string) {
	z.Helper()
	folder, err := source.Open(z.dir)
	must(z, err)
	defer folder.Close()
	var got []string
	for _, g := range kinds.All.Read(folder, new(diag.Log)).Games {
		if g.Shelved != nil {
			got = append(got, g.ID)
		}
	}
	if !slices.Equal(got, want) {
		z.Errorf("the shelved games are %q, want %q", got, want)
	}
}

// forgetShelvings makes a record what it would be if an earlier release had written it.
func (z trial) forgetShelvings(issue int) {
	name := fmt.Sprintf("content/mailed/%d.toml", issue)
	data, err := os.ReadFile(z.path(name))
	must(z, err)
	z.write(tree{name: withoutShelvings(data)})
}

func withoutShelvings(record []byte) []byte {
	before, _, _ := bytes.Cut(record, []byte("\n# Games that are over"))
	return before
}

func TestShelvingChangesNothingThatIsMade(t *testing.T) {
	t.Parallel()
	shelved, played := longRun(t), longRun(t)
	played.forgetShelvings(4)
	shelved.shelves("old", "market")
	played.shelves()
	for _, z := range []trial{shelved, played} {
		z.do("build", "build 2", "labels 2")
	}
	for _, dir := range []string{"out/public", "out/private"} {
		if differences := shelved.read(dir).differences(played.read(dir)); len(differences) > 0 {
			t.Errorf("these differ in %s: %q", dir, differences)
		}
	}
	called, err := valueAt(shelved.read("out/public")["issues/5/issue.json"], "games.new.standbys.Lowland")
	must(t, err)
	if called != "Ed Spare" {
		t.Errorf("%v is called, though Di was called by the shelved game and Ed never was", called)
	}
}

func TestABackIssueIsSentWithTheTablesOfItsShelvedGames(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.do("send issue 2")
	messages := z.read("out/private/outbox")
	namesOpponent := func(name string) bool { return bytes.Contains(messages[name], []byte("Bob Low")) }
	if !slices.ContainsFunc(messages.names(), namesOpponent) {
		t.Errorf("none of %q gives Ann's opponent", messages.names())
	}
}

func TestTheNextPublicationShelvesWhatAnEarlierReleaseDidNot(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.forgetShelvings(4)
	z.do("publish 5")
	z.shelves("old", "market")
	z.do("publish 5 --force", "verify")
	z.shelves("old", "market")
}

func TestAGameIsShelvedOnlyOnce(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.do("publish 5")
	if record := z.read("content/mailed")["5.toml"]; bytes.Contains(record, []byte("shelved")) {
		t.Errorf("the record repeats what issue 4's has:\n%s", record)
	}
	z.shelves("old", "market")
}

func TestAnyChangeThatAShelvedGameRestsOnTakesItDown(t *testing.T) {
	t.Parallel()
	remove := func(name string) func(trial) { return func(z trial) { must(z, os.RemoveAll(z.path(name))) } }
	edit := func(name, old, new string) func(trial) { return func(z trial) { z.edit(name, old, new) } }
	for name, test := range map[string]struct {
		change  func(trial)
		warning string
	}{
		"an order":        {edit("games/old/2.toml", "Hig-Moo", "Hig-Cap"), "games/old/2.toml:1: warning: this no longer gives what issue 2 published"},
		"a trade":         {edit("games/market/2.toml", "Sell 100", "Sell 200"), "games/market/2.toml:1: warning: this no longer gives what issue 2 published"},
		"game.toml":       {change: edit("games/old/game.toml", "Old Game", "Older Game")},
		"the variant":     {change: edit("games/variants/glen.toml", "The Moor", "The Heath")},
		"zine.toml":       {change: edit("content/zine.toml", "0.30", "0.40")},
		"an issue.toml":   {change: edit("content/issues/2/issue.toml", "04-01", "04-02")},
		"a record":        {change: edit("content/mailed/2.toml", "reader = ", "reader = 1")},
		"a lost turn":     {change: remove("games/old/2.toml")},
		"a lost record":   {change: remove("content/mailed/2.toml")},
		"no people.toml":  {change: remove("content/people.toml")},
		"a new turn":      {change: func(z trial) { z.write(tree{"games/old/5.toml": []byte(`notes = "One more word."`)}) }},
		"its last is new": {change: edit("content/issues/4/issue.toml", "date = ", "draft = true\ndate = ")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			z := longRun(t)
			test.change(z)
			z.shelves()
			if test.warning == "" {
				return
			}
			for _, command := range []string{"check", "build 5", "publish 5"} {
				if _, stderr := z.try(command); !strings.Contains(stderr, test.warning) {
					t.Errorf("jikai %s said:\n%s", command, stderr)
				}
			}
			z.shelves() // for as long as it has drifted
		})
	}
}

func TestAShelvedGameStaysSoHoweverItsFilesAreSaved(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	for _, name := range []string{"games/old/2.toml", "games/old/game.toml", "games/variants/glen.toml", "content/zine.toml", "content/mailed/2.toml"} {
		z.edit(name, "\n", "\r\n")
	}
	z.edit("content/people.toml", "Ann Hill", "Ann Dale")
	z.shelves("old", "market")
}

func TestAHarmlessEditIsShelvedAgain(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.edit("games/old/2.toml", "[[orders]]", "# By postcard\n[[orders]]")
	z.shelves()
	z.do("publish 5")
	z.shelves("old", "market")
}

func TestAGameThatCameBackIsNotShelvedByItsOldDigest(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.write(tree{"games/old/5.toml": []byte(`notes = "One more word."`)})
	z.do("publish 5")
	must(t, os.Remove(z.path("games/old/5.toml")))
	z.shelves()
}

// A digest leaves out people.toml, so it takes verify to find that an old call's code has changed.
func TestVerifyPlaysShelvedGames(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.edit("games/old/3.toml", `power = "Lowland"`, `power = "Lowland"`+"\n"+`phone = "QXZPT"`)
	z.edit("content/people.toml", `name = "Bob Low"`, `name = "Bob Low"`+"\n"+`code = "QXZPT"`)
	z.do("publish 5", "verify")
	z.edit("content/people.toml", "QXZPT", "BKWVD")
	z.shelves("old", "market")
	if ok, stderr := z.try("verify"); ok || !strings.Contains(stderr, "games/old/3.toml") {
		t.Errorf("verify said:\n%s", stderr)
	}
}

func TestPublishingSeveralIssuesGivesEachWarningOnce(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.write(tree{
		"content/issues/6/issue.toml": []byte("date = 1983-07-01\n"),
		"content/issues/6/stray.txt":  []byte("Not yet an article."),
	})
	if _, stderr := z.try("publish 6 --earlier"); strings.Count(stderr, "stray.txt: warning") != 1 {
		t.Errorf("it said:\n%s", stderr)
	}
}

// An issue that was sealed while the game was open again still reports it, with or without a turn file.
func TestAGameThatALaterSealReportsIsNotShelved(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"games/old", "games/best"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			w := newTwins(t, endedGames(t))
			undo := w.reopen(game, 5)
			w.startIssue(6)
			w.startIssue(7)
			w.run("publish 6 --earlier")
			undo()
			w.run("publish 5 --force")
			w.run("publish 7")
		})
	}
}

func TestAGameIsNotShelvedWhileItsTurnFilesGetAWarning(t *testing.T) {
	t.Parallel()
	z := longRun(t)
	z.write(tree{"games/market/1.toml": []byte("deadline = 1983-03-01\n")})
	z.do("publish 5")
	if _, stderr := z.try("check"); !strings.Contains(stderr, "games/market/1.toml:1: warning: this is not used") {
		t.Errorf("check said:\n%s", stderr)
	}
}

func TestAShelvedCallFollowsItsStandbysKey(t *testing.T) {
	t.Parallel()
	for name, afterwards := range map[string]string{
		"taken back": "[di]",
		"given away": "[di]\nname = \"Di Other\"\nfree = true\naddress = \"7 Example Road\"\n[diana]",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newTwins(t, longRun(t).read("."))
			w.replace("content/people.toml", "[di]", "[diana]")
			w.replace("games/old/1.toml", "[[orders]]", "# To have it shelved anew.\n[[orders]]")
			w.run("publish 4 --force")
			w.replace("content/people.toml", "[diana]", afterwards)
			w.keeping.shelves("old", "market")
			w.run("check")
		})
	}
}
