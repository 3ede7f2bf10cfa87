package replay_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"jikai/build/facts"
	"jikai/build/kinds"
	"jikai/build/kinds/bourse"
	"jikai/build/kinds/diplomacy"
	"jikai/build/kinds/manual"
	"jikai/build/replay"
	"jikai/build/source"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
)

// A trial is a zine with one game, "g", which starts in issue 1. Issue N is dated the first of month N
// of 1983, and sets the deadline of the 20th.
type trial struct {
	*testing.T
	dir     string
	last    int
	sealed  map[int]*facts.Issue
	issues  []*replay.Issue
	log     *diag.Log      // nil if the zine has changed since it was run
	printed map[int]string // each issue.json of that run, once it is asked for
}

const trialPeople = `
gm = { name = "Gale Master" }
a = { name = "Ann" }
e = { name = "Ed", code = "EEE" }
f = { name = "Flo", code = "FFF" }
g = { name = "Gus" }
i = { name = "Ida" }
r = { name = "Rex" }
t = { name = "Tam" }
x = { name = "Xan" }
s1 = { name = "Sam", standby = "regular" }
v1 = { name = "Val", standby = "variant" }
s2 = { name = "Sue", standby = ["regular", "variant"] }
`

const sevenPlayers = `players = { Austria = "a", England = "e", France = "f", Germany = "g", Italy = "i", Russia = "r", Turkey = "t" }` + "\n"

// threeAt starts a game of England, France and Germany from a position.
func threeAt(season, position string) string {
	return `players = { England = "e", France = "f", Germany = "g" }` + "\n[position]\nseason = \"" + season + "\"\n" + position + "\n"
}

const threeHomes = `centers = { England = "Lon", France = "Par", Germany = "Mun" }` + "\n"

// quiet is a game in which nobody is in anybody's way.
var quiet = threeAt("Spring 1905", threeHomes+`units = { England = "F Lon", France = "A Par", Germany = "A Mun" }`)

func newTrial(t *testing.T, game string) *trial {
	t.Parallel()
	z := &trial{T: t, dir: t.TempDir(), sealed: map[int]*facts.Issue{}}
	z.write("content/zine.toml", "title = \"Trial\"\npublisher = \"gm\"\nreserved_datelines = [\"GM\"]\n")
	z.write("content/people.toml", strings.ReplaceAll(trialPeople, " }", `, free = true, address = "1 Road" }`))
	if !strings.Contains(game, "start =") {
		game = "start = 1\n" + game
	}
	z.write("games/g/game.toml", game)
	z.upTo(1)
	return z
}

func (z *trial) write(name, text string) {
	path := filepath.Join(z.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		z.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		z.Fatal(err)
	}
	z.log = nil
}

func (z *trial) remove(names ...string) {
	for _, name := range names {
		if err := os.RemoveAll(filepath.Join(z.dir, name)); err != nil {
			z.Fatal(err)
		}
	}
	z.log = nil
}

func (z *trial) edit(name, from, to string) {
	z.Helper()
	data, err := os.ReadFile(filepath.Join(z.dir, name))
	if err != nil || !strings.Contains(string(data), from) {
		z.Fatalf("%s lacks %q: %v", name, from, err)
	}
	z.write(name, strings.ReplaceAll(string(data), from, to))
}

func (z *trial) upTo(number int) {
	for ; z.last < number; z.last++ {
		day := date.Of(1983, time.Month(z.last+1), 1)
		z.write(fmt.Sprintf("content/issues/%d/issue.toml", z.last+1), fmt.Sprintf("date = %s\ndeadline = %s\n", day, day+19))
	}
}

func (z *trial) turn(number int, parts ...string) {
	z.upTo(number)
	z.write(fmt.Sprintf("games/g/%d.toml", number), strings.Join(parts, "\n"))
}

// set is one [[orders]] table. Who is a power, or a person's key.
func set(who, text string, keys ...string) string {
	key := "power"
	if strings.ToLower(who) == who {
		key = "from"
	}
	return fmt.Sprintf("[[orders]]\n%s = %q\ntext = '''\n%s'''\n%s\n", key, who, text, strings.Join(keys, "\n"))
}

// The orders that keep the quiet game quiet.
var england, france, germany = set("England", "F Lon H"), set("France", "A Par H"), set("Germany", "A Mun H")

func (z *trial) run() {
	if z.log != nil {
		return
	}
	folder, err := source.Open(z.dir)
	if err != nil {
		z.Fatal(err)
	}
	defer folder.Close()
	z.log, z.printed = new(diag.Log), map[int]string{}
	z.issues = replay.Run(kinds.All.Read(folder, z.log), z.sealed, z.log)
}

func (z *trial) issue(number int) *replay.Issue {
	z.Helper()
	z.run()
	if z.log.Failed() {
		z.Fatalf("faults:\n%s", z.messages())
	}
	return z.issues[number-1]
}

func (z *trial) json(number int) string {
	z.Helper()
	issue := z.issue(number)
	if z.printed[number] == "" {
		data, err := issue.Facts.JSON()
		if err != nil {
			z.Fatal(err)
		}
		z.printed[number] = string(data)
	}
	return z.printed[number]
}

// read gives an issue's facts as a reader of issue.json would get them.
func (z *trial) read(number int) *facts.Issue {
	z.Helper()
	issue, err := facts.Parse([]byte(z.json(number)), kinds.All.NewFacts)
	if err != nil {
		z.Fatal(err)
	}
	return issue
}

func (z *trial) game(number int) *diplomacy.Facts {
	z.Helper()
	game, _ := z.read(number).Games["g"].(*diplomacy.Facts)
	return game
}

func (z *trial) manual(number int) *manual.Facts {
	z.Helper()
	return z.read(number).Games["g"].(*manual.Facts)
}

func (z *trial) bourse(number int, id string) *bourse.Facts {
	z.Helper()
	return z.read(number).Games[id].(*bourse.Facts)
}

func (z *trial) review(number int) diplomacy.Review {
	z.Helper()
	return z.issue(number).Reviews["g"].(diplomacy.Review)
}

// publish seals every issue up to a number.
func (z *trial) publish(number int) {
	z.Helper()
	for n := len(z.sealed) + 1; n <= number; n++ {
		issue := z.read(n)
		z.sealed[n], z.log = issue, nil
	}
}

func (z *trial) messages() string {
	z.run()
	var lines []string
	for _, m := range z.log.Messages() {
		lines = append(lines, m.String())
	}
	return strings.Join(lines, "\n")
}

func (z *trial) drift() (text string) {
	z.run()
	for _, issue := range z.issues {
		for _, m := range issue.Drift {
			text += m.String() + "\n"
		}
	}
	return text
}

// is compares a value as fmt prints it.
func (z *trial) is(got any, want string) {
	z.Helper()
	if text := fmt.Sprint(got); text != want {
		z.Errorf("got  %s\nwant %s", text, want)
	}
}

func (z *trial) has(text any, parts ...string) {
	z.Helper()
	for _, part := range parts {
		if !strings.Contains(fmt.Sprint(text), part) {
			z.Errorf("%q is not in:\n%v", part, text)
		}
	}
}

func (z *trial) lacks(text string, parts ...string) {
	z.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			z.Errorf("%q is in:\n%s", part, text)
		}
	}
}

func (z *trial) fails(parts ...string) {
	z.Helper()
	z.has(z.messages(), parts...)
	if !z.log.Failed() {
		z.Error("there is no fault")
	}
}

func (z *trial) units(number int, power string) []string {
	z.Helper()
	return slices.Sorted(slices.Values(z.game(number).Position.Units[power]))
}

func (z *trial) phases(number int) (phases []string) {
	z.Helper()
	for _, step := range z.game(number).Steps {
		phases = append(phases, step.Phase.String())
	}
	return phases
}

func (z *trial) fates(number int) (fates []string) {
	z.Helper()
	for _, receipt := range z.review(number).Receipts {
		fates = append(fates, string(receipt.Power)+" "+string(receipt.Fate)+";")
	}
	return fates
}
