package source

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"

	"jikai/build/parallel"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
)

// Shelved games
//
// Most of a long run's games ended years ago, and to read and play them on every command would make each
// night slower than the last. So when an issue is published, its mailing record shelves each game that
// is over and whose files still give what was printed, with no warning. It keeps a digest of all that
// this was found from:
//
//	the game's own files
//	the seal, mailing record and issue.toml of each issue that it ran in
//	zine.toml and the zine's own variants
//
// While the digest holds, the game's turn files are only hashed. Once it fails, the game is read and
// played like any other, and so an edit is noticed as it always was. People.toml and the ledger are left
// out of the digest, since they change with every issue. They cannot alter what a game that is over hands
// on, and verify, which takes every game down, still reports a clash with them.

// A Shelving is a mailing record's note that a game need not be played again.
type Shelving struct {
	Last   int // the last issue in which it had a part
	Digest string
	Calls  []Call
}

// A Call is a request that a standby send orders. It is all that a game hands on to others,
// since they call first on whoever has waited longest.
type Call struct {
	Issue  int
	Person person.ID
}

// A Scope says which shelved games a command has a use for. The zero Scope has a use for none.
type Scope struct {
	Every bool
	Issue *int // those that ran in this issue, whose mailing lists their players
}

// shelve marks the games that can be left unread.
func (l *loader) shelve(folders []gameFolder) {
	if l.scope.Every || l.People.Open() { // with no people.toml, every file helps to say who the people are
		return
	}
	latest := l.shelvingsBefore(MaxIssue + 1)
	if len(latest) == 0 {
		return
	}
	l.digestIssues()
	parallel.Each(len(folders), func(i int) {
		g := folders[i].game
		if shelving, ok := latest[g.ID]; ok && l.staysShelved(folders[i], shelving) {
			g.Shelved = &shelving
		}
	})
	l.KeepTogether(func(g *Game) bool { return g.Shelved != nil }, func(g *Game) { g.Shelved = nil })
}

// KeepTogether drops games from a set until none is in it without the game that it runs beside,
// or without those that run beside it. The play of each depends on the others.
func (z *Zine) KeepTogether(has func(*Game) bool, drop func(*Game)) {
	for _, g := range z.Games {
		if g.Follows != nil && !has(g) {
			drop(g.Follows)
		}
	}
	for _, g := range z.Games {
		if g.Follows != nil && !has(g.Follows) {
			drop(g)
		}
	}
}

// shelvingsBefore gives the latest Shelving of each game, by the records of the issues before one.
func (z *Zine) shelvingsBefore(number int) map[string]Shelving {
	latest := map[string]Shelving{}
	for _, issue := range z.Issues {
		if issue.Number < number && issue.Mailed != nil {
			maps.Copy(latest, issue.Mailed.Shelved)
		}
	}
	return latest
}

func (l *loader) staysShelved(folder gameFolder, shelving Shelving) bool {
	g := folder.game
	if wanted := l.scope.Issue; wanted != nil && g.Announced <= *wanted && *wanted <= shelving.Last {
		return false
	}
	if !g.Playable() || !l.isPast(g, shelving.Last) {
		return false
	}
	turns := map[int]string{}
	for _, file := range folder.turns {
		text, ok := l.Folder.Text(file.Path, new(diag.Log))
		if !ok {
			return false
		}
		turns[file.number] = conf.Digest(text.Value)
	}
	return l.digestOf(g, shelving.Last, turns) == shelving.Digest
}

// isPast reports whether the records show that a game was published up to an issue and had no part after it.
// A later issue must be on the site too, since the commands work from the newest one that is.
func (z *Zine) isPast(g *Game, last int) bool {
	hasSuccessor := false
	for _, issue := range z.Issues {
		isLater := issue.Number > last
		if issue.Number < g.Announced || isLater && !issue.Sealed {
			continue
		}
		if issue.Mailed == nil || isLater && issue.Mailed.mentions(g.ID) {
			return false
		}
		hasSuccessor = hasSuccessor || isLater && !issue.Draft
	}
	return hasSuccessor
}

// markWarned finds the games whose turn files got a warning as they were read.
func (l *loader) markWarned() {
	warned := map[string]bool{}
	for _, m := range l.log.Messages() {
		warned[m.At.File] = true
	}
	for _, g := range l.Games {
		for _, turn := range g.Turns {
			g.Warned = g.Warned || warned[turn.At.File]
		}
	}
}

// Shelve notes in an issue's record that a game is over, unless an earlier record says the same.
func (z *Zine) Shelve(record *Mailed, issue *Issue, g *Game, last int, calls []Call) {
	shelving := g.Shelved
	if shelving == nil {
		turns := map[int]string{}
		for number, turn := range g.Turns {
			turns[number] = turn.Digest
		}
		z.digestIssues()
		shelving = &Shelving{Last: last, Digest: z.digestOf(g, last, turns), Calls: calls}
	}
	if z.shelvingsBefore(issue.Number)[g.ID].Digest != shelving.Digest {
		record.Shelved[g.ID] = Shelving{Last: shelving.Last, Digest: shelving.Digest, Calls: z.asRecorded(shelving.Calls)}
	}
}

// asRecorded gives each standby the key that they had in the record of the issue that called them. Whatever
// becomes of the keys in people.toml, the call is then read as the same person's, whether the game is shelved or played.
func (z *Zine) asRecorded(calls []Call) []Call {
	recorded := slices.Clone(calls)
	for i, call := range calls {
		if issue := z.Issue(call.Issue); issue != nil && issue.Mailed != nil {
			recorded[i].Person = cmp.Or(person.ID(issue.Mailed.castKeys[call.Person]), call.Person)
		}
	}
	return recorded
}

// digestOf sums up all that a game's published turns were checked against, given the digests of its turn files.
func (z *Zine) digestOf(g *Game, last int, turns map[int]string) string {
	hash := sha256.New()
	fmt.Fprintln(hash, z.digests.settings, g.digest)
	for _, number := range slices.Sorted(maps.Keys(turns)) {
		fmt.Fprintln(hash, "turn", number, turns[number])
	}
	for _, issue := range z.Issues {
		if g.Announced <= issue.Number && issue.Number <= last {
			fmt.Fprintln(hash, "issue", issue.Number, issue.digests)
		}
	}
	hash.Write(z.digests.variants)
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// zineDigests and issueDigests are those of the files that all games rest on.
type (
	zineDigests struct {
		settings string
		variants []byte // nil until digestIssues has been called
	}
	issueDigests struct{ file, record, seal string }
)

// digestIssues works out the digests that reading the zine has not given already.
func (z *Zine) digestIssues() {
	if z.digests.variants != nil {
		return
	}
	z.digests.variants = digestOfFiles(z.Design.Under(VariantsDir))
	parallel.Each(len(z.Issues), func(i int) {
		if issue := z.Issues[i]; issue.Sealed {
			sums, _ := z.Folder.ReadFile(path.Join(issue.Dir, SealDir, SumsFile), conf.MaxFileSize) // opening the seal reports a fault
			issue.digests.seal = conf.Digest(string(sums))
		}
	})
}

func (l *loader) readShelvings(t *conf.Table) map[string]Shelving {
	shelvings := map[string]Shelving{}
	for _, entry := range t.Get("shelved").Tables() {
		shelving := Shelving{Last: entry.Need("last").IntIn(0, MaxIssue), Digest: entry.Need("digest").String()}
		for _, call := range entry.Get("calls").Tables() {
			shelving.Calls = append(shelving.Calls, Call{
				Issue:  call.Need("issue").IntIn(0, MaxIssue),
				Person: l.recorded(call.Need("person").String()),
			})
		}
		shelvings[entry.Need("game").String()] = shelving
	}
	return shelvings
}

func writeShelvings(out io.Writer, shelvings map[string]Shelving) {
	heading := "\n# Games that are over, which need not be played again while the digest of their files holds."
	for _, game := range slices.Sorted(maps.Keys(shelvings)) {
		shelving := shelvings[game]
		fmt.Fprintf(out, "%s\n[[shelved]]\ngame = %s\nlast = %d\ndigest = %q\n", heading, conf.Quote(game), shelving.Last, shelving.Digest)
		for _, call := range shelving.Calls {
			fmt.Fprintf(out, "[[shelved.calls]]\nissue = %d\nperson = %s\n", call.Issue, conf.Quote(string(call.Person)))
		}
		heading = ""
	}
}
