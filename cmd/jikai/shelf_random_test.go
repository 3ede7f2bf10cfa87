package main

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var shelfSeeds = flag.Int("shelf-seeds", 2, "how many runs of a GM's doings to try with and without shelved games")

var publishedEndedGames struct {
	sync.Once
	files tree
}

// endedGames gives the zine of longRun with a shelved game of every kind.
func endedGames(t *testing.T) tree {
	publishedEndedGames.Do(func() {
		files := longRunSources(t)
		maps.Copy(files, archivedZine(t, "ended-games"))
		z := newTrial(t, files)
		z.do("publish 4 --earlier")
		z.shelves("masked", "old", "rails", "market", "best")
		publishedEndedGames.files = z.read(".")
	})
	return publishedEndedGames.files
}

// TestShelvingNeverShows has a GM do the same things, at random, to two copies of a zine. One of them loses its
// shelvings and its memory of the site after every command. The two must say the same, and make the same files.
func TestShelvingNeverShows(t *testing.T) {
	t.Parallel()
	for seed := range *shelfSeeds {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			w := newTwins(t, endedGames(t))
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			var undo []func()
			for range 16 {
				if len(undo) > 0 && random.IntN(3) == 0 { // a digest may then hold again, though much has happened
					undo[len(undo)-1]()
					undo = undo[:len(undo)-1]
				} else {
					undo = append(undo, w.changeSomething(random))
				}
				w.runSomething(random)
				w.run("check --json")
			}
			w.run("build")
		})
	}
}

// twins are two copies of a zine, of which only the first keeps what it has learnt.
type twins struct {
	testing.TB
	keeping, forgetting trial
}

func newTwins(t testing.TB, files tree) twins {
	w := twins{t, newTrial(t, files), newTrial(t, files)}
	w.forget()
	return w
}

func (w twins) both(do func(trial)) {
	do(w.keeping)
	do(w.forgetting)
}

func (w twins) forget() {
	for name, record := range w.forgetting.read("content/mailed") {
		w.forgetting.write(tree{"content/mailed/" + name: withoutShelvings(record)})
	}
	must(w, os.RemoveAll(w.forgetting.path("out/.jikai/notes")))
}

// run runs a command on both, and compares all that they say and all that they then hold.
func (w twins) run(command string) {
	w.Helper()
	w.Log("jikai", command)
	kept, forgot := w.keeping.transcript(command), w.forgetting.transcript(command)
	w.forget()
	if diff := cmp.Diff(forgot, kept); diff != "" {
		w.Fatalf("shelving changes what jikai %s says:\n%s", command, diff)
	}
	if differences := w.keeping.holdings().differences(w.forgetting.holdings()); len(differences) > 0 {
		w.Fatalf("shelving changes what jikai %s makes: %q", command, differences)
	}
}

// transcript runs a command, and gives its exit status and all that it says.
func (z trial) transcript(command string) string {
	var out, messages bytes.Buffer
	status := run(append([]string{"-C", z.dir}, strings.Fields(command)...), nil, &out, &messages)
	return strings.ReplaceAll(fmt.Sprintln(status, &out, &messages), z.dir, "")
}

// holdings gives the zine's files, less the shelvings and whatever has the time of day in it.
func (z trial) holdings() tree {
	files := z.read(".")
	for name, data := range files {
		switch {
		case strings.Contains(name, ".jikai/"), strings.HasPrefix(name, "out/private/outbox/"):
			delete(files, name)
		case !strings.HasPrefix(name, "out/"):
			files[name] = withoutShelvings(data)
		}
	}
	return files
}

// issues gives the number of the newest issue, and of the first that is not published.
func (w twins) issues() (newest, due int) {
	entries, err := os.ReadDir(w.keeping.path("content/issues"))
	must(w, err)
	for _, entry := range entries {
		number, _ := strconv.Atoi(entry.Name())
		newest = max(newest, number)
		if w.keeping.has("content/issues/" + entry.Name() + "/sealed") {
			due = max(due, number+1)
		}
	}
	return newest, due
}

func (z trial) has(name string) bool {
	_, err := os.Stat(z.path(name))
	return err == nil
}

func (w twins) runSomething(random *rand.Rand) {
	w.Helper()
	newest, due := w.issues()
	anyIssue := strconv.Itoa(random.IntN(newest + 1))
	switch random.IntN(4) {
	case 0:
		w.run(fmt.Sprint("publish ", due))
		if _, due := w.issues(); due > newest {
			w.startIssue(due)
		}
	case 1:
		w.run(fmt.Sprintf("publish %s --force", pick(random, []string{anyIssue, strconv.Itoa(due - 1)})))
	default:
		w.run(pick(random, []string{"build", "build --drafts", "build " + anyIssue, "labels " + anyIssue, "send issue " + anyIssue,
			"send issue", "send reminders", "send receipts", "statement di", "next", "verify"}))
	}
}

func (w twins) startIssue(number int) {
	text := fmt.Appendf(nil, "date = %d-01-01\ndeadline = %[1]d-02-01\n", 1980+number)
	w.both(func(z trial) { z.write(tree{fmt.Sprintf("content/issues/%d/issue.toml", number): text}) })
}

// changeSomething changes the GM's files, and returns a way to undo that.
func (w twins) changeSomething(random *rand.Rand) (undo func()) {
	newest, due := w.issues()
	game := "games/" + pick(random, []string{"old", "old", "market", "best", "rails", "masked"})
	issue := fmt.Sprintf("content/issues/%d", random.IntN(newest+1))
	turn := func(number int) string { return fmt.Sprintf("%s/%d.toml", game, number) }
	return pick(random, []func() (undo func()){
		func() func() { return w.put(turn(due), `notes = "One more word."`) },
		func() func() { return w.put(turn(due), "correction = \"A slip.\"\nplay = false\n") },
		func() func() { return w.reopen(game, due) },
		func() func() { return w.reopen(game, due) },
		func() func() { return w.put("games/market/"+strconv.Itoa(due)+".toml", "deadline = 1990-01-01\n") },
		func() func() { return w.put("games/new/"+strconv.Itoa(due)+".toml", "") },
		func() func() {
			return w.put("games/late/game.toml", fmt.Sprintf("kind = 'bourse'\ngame = 'old'\nstart = %d\n", due))
		},
		func() func() { return w.replace("games/old/2.toml", "Hig-Moo", "Hig-Cap") },
		func() func() { return w.replace("games/old/3.toml", "end = ", "# end = ") },
		func() func() {
			return w.replace("games/market/2.toml", "[[orders]]", "end = 'Closed early.'\n[[orders]]")
		},
		func() func() { return w.replace("content/people.toml", "Di Spare", "Di Wed") },
		func() func() { return w.replace("content/people.toml", "[ed]", "[edward]") },
		func() func() { return w.replace("content/people.toml", "[di]", "[diana]") },
		func() func() {
			return w.replace("content/people.toml", "5 Example Road\"\nstandby", "5 Example Road\"\n# standby")
		},
		func() func() { return w.replace("content/ledger.toml", "1.00", "0.50") },
		func() func() { return w.replace(issue+"/issue.toml", "date = ", "draft = true\ndate = ") },
		func() func() {
			return w.replace(fmt.Sprintf("content/issues/%d/issue.toml", due), "-01\n", "-01\n# seen\n")
		},
		func() func() { return w.move(game, "aside-"+path.Base(game)) },
		func() func() { return w.move(game, game+"-renamed") },
		func() func() { return w.move(turn(random.IntN(newest+1)), "aside-turn-"+strconv.Itoa(random.Int())) },
		func() func() {
			return w.move(fmt.Sprintf("content/mailed/%d.toml", random.IntN(due)), "aside-record-"+strconv.Itoa(random.Int()))
		},
	})()
}

// reopen has a game go on after all, by a correction in an issue. Undoing it puts back all that was changed.
func (w twins) reopen(game string, issue int) (undo func()) {
	steps := []func(){
		w.replace(game+"/2.toml", "end = ", "# end = "),
		w.replace(game+"/2.toml", "winners = ", "# winners = "),
		w.replace(game+"/3.toml", "end = ", "# end = "),
		w.put(fmt.Sprintf("%s/%d.toml", game, issue), "correction = \"It goes on.\"\nplay = false\n"),
	}
	return func() {
		for _, undo := range slices.Backward(steps) {
			undo()
		}
	}
}

// put writes a file in both.
func (w twins) put(name, text string) (undo func()) {
	w.Logf("%s is written", name)
	before, err := os.ReadFile(w.keeping.path(name))
	w.both(func(z trial) { z.write(tree{name: []byte(text)}) })
	return func() {
		w.Logf("%s is as it was", name)
		w.both(func(z trial) {
			must(z, os.RemoveAll(z.path(name)))
			if err == nil {
				z.write(tree{name: before})
			}
		})
	}
}

// replace changes the first of some words in a file, if it has them.
func (w twins) replace(name, old, new string) (undo func()) {
	text, _ := os.ReadFile(w.keeping.path(name))
	if !bytes.Contains(text, []byte(old)) {
		return func() {}
	}
	w.Logf("%q becomes %q", old, new)
	return w.put(name, strings.Replace(string(text), old, new, 1))
}

// move renames a file or folder, if it is there and the new name is free.
func (w twins) move(from, to string) (undo func()) {
	if !w.keeping.has(from) || w.keeping.has(to) {
		return func() {}
	}
	w.Log(from, "is moved to", to)
	w.both(func(z trial) { must(z, os.Rename(z.path(from), z.path(to))) })
	return func() { w.move(to, from) }
}
