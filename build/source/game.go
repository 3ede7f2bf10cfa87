package source

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"jikai/build/facts"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
)

// kinds is in the order in which games are read and played: a Bourse needs its game first.
var kinds = []facts.Kind{facts.KindDiplomacy, facts.KindManual, facts.KindBourse, facts.KindPoll}

// A Game is a folder of games/. The part that is set is the one for its Kind.
type Game struct {
	ID        string
	Dir       string
	At        diag.Place // game.toml
	Kind      facts.Kind
	Name      diag.Text
	Number    diag.Text // Boardman or Miller
	Announced int       // the first issue that prints it; Start unless it was announced sooner
	Start     int
	Fee       money.Cents
	Turns     map[int]diag.Place // the turn files, by issue
	Faulty    bool               // its files could not all be read, so it cannot be played

	Diplomacy *Diplomacy
	Manual    *Manual
	Bourse    *Bourse
	Poll      *Poll
}

// A turnFile is what arrived for one issue.
type turnFile struct {
	Issue *Issue
	*conf.Table
}

// HasTurn reports whether the game has a turn file for an issue.
func (g *Game) HasTurn(issue int) bool {
	_, ok := g.Turns[issue]
	return ok
}

// Game returns the game with an id, in any letter case, or nil.
func (z *Zine) Game(id string) *Game {
	for _, g := range z.Games {
		if strings.EqualFold(g.ID, strings.TrimSpace(id)) {
			return g
		}
	}
	return nil
}

// GameIDs lists the games' ids.
func (z *Zine) GameIDs() []string {
	ids := make([]string, len(z.Games))
	for i, g := range z.Games {
		ids[i] = g.ID
	}
	return ids
}

func (l *loader) games() {
	tables, turns := map[*Game]*conf.Table{}, map[*Game][]Entry{}
	for _, dir := range l.Folder.List(GamesDir, l.log) {
		if dir.Path == VariantsDir || !l.isGameFolder(dir) {
			continue
		}
		if len(l.Games) == MaxGames {
			l.log.Errorf(dir.At(), "this takes the zine past the limit of %d games", MaxGames)
			break
		}
		entries := l.Folder.List(dir.Path, l.log)
		i := slices.IndexFunc(entries, func(e Entry) bool { return e.Is("game.toml") })
		if i < 0 {
			l.noGameFile(dir, entries)
			continue
		}
		t := l.Folder.TOML(entries[i].Path, l.log)
		g := l.banner(dir, t)
		l.Games = append(l.Games, g)
		tables[g], turns[g] = t, slices.Delete(entries, i, i+1)
	}
	slices.SortStableFunc(l.Games, func(a, b *Game) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), a.Start-b.Start)
	})
	for _, g := range l.Games {
		faults := l.log.Errors()
		l.published[g.At.File] = slices.ContainsFunc(l.Issues, func(issue *Issue) bool { return issue.Sealed && issue.Number >= g.Start })
		files := l.turnFiles(g, turns[g])
		l.game(g, tables[g], files)
		g.Faulty = g.Faulty || l.log.Errors() > faults
		if g.Kind != "" { // with no kind, its other keys cannot be checked
			tables[g].Done()
			for _, turn := range files {
				turn.Done()
			}
		}
	}
}

func (l *loader) isGameFolder(e Entry) bool {
	if looksLikeTOML(e) {
		l.unused(e, "each game is a folder with a game.toml in it")
	}
	why := l.WhyNotGameID(e.Name)
	if e.IsDir && why != "" {
		l.log.Errorf(e.At(), "%s; rename the folder", why)
	}
	return e.IsDir && why == ""
}

// WhyNotGameID says why a new game may not have an id, or gives nothing if it may.
func (z *Zine) WhyNotGameID(id string) string {
	reserved := []string{string(ItemOpenings), string(itemGames), path.Base(VariantsDir), "index.html"}
	switch other := z.Game(id); {
	case other != nil:
		return fmt.Sprintf("there is a game %s already, and letter case does not count", other.Dir)
	case slices.Contains(reserved, strings.ToLower(id)):
		return fmt.Sprintf("a game may not have the id %q, which jikai uses for something else", id)
	case strings.TrimSpace(id) == "", IsLitter(id), strings.Contains(id, "/"), !portable(id):
		return fmt.Sprintf("%q will not do for a game's id; use letters, digits and hyphens", id)
	}
	return ""
}

func (l *loader) noGameFile(dir Entry, entries []Entry) {
	if slices.ContainsFunc(entries, looksLikeTOML) {
		l.log.Errorf(diag.Place{File: dir.Path + "/game.toml"}, "no such file; every game needs one")
	} else {
		l.unused(dir, "it has no game.toml")
	}
}

// banner reads the keys that every kind of game has.
func (l *loader) banner(dir Entry, t *conf.Table) *Game {
	faults := l.log.Errors()
	g := &Game{ID: dir.Name, Dir: dir.Path, At: t.At(), Kind: conf.OneOf(t.Get("kind"), facts.KindDiplomacy, kinds...)}
	if t.Broken() || l.log.Errors() > faults {
		g.Kind = ""
	}
	g.Name = title(t.Get("name"))
	g.Name.Value = cmp.Or(g.Name.Value, g.ID)
	g.Number = t.Get("number").Text()
	g.Fee = t.Get("fee").Money()
	g.Start = t.Need("start").IntIn(0, MaxIssue)
	g.Announced = g.Start
	if announced := t.Get("announced"); announced.Present() {
		if g.Announced = announced.IntIn(0, MaxIssue); g.Announced > g.Start {
			announced.Errorf("a game cannot be announced after its start, in issue %d", g.Start)
		}
	}
	g.Faulty = g.Kind == "" || l.log.Errors() > faults
	return g
}

func (l *loader) turnFiles(g *Game, entries []Entry) []turnFile {
	var files []numberedEntry
	for _, e := range l.numbered(entries, false) {
		switch {
		case l.Issue(e.number) == nil:
			l.unused(e.Entry, fmt.Sprintf("there is no issue %d in %s", e.number, IssuesDir))
		case e.number < g.Announced:
			l.unused(e.Entry, fmt.Sprintf("the game does not appear until issue %d", g.Announced))
		default:
			files = append(files, e)
		}
	}
	g.Turns = map[int]diag.Place{}
	turns := make([]turnFile, len(files))
	for i, t := range l.parseAll(entriesOf(files)) {
		turns[i] = turnFile{l.Issue(files[i].number), t}
		g.Turns[files[i].number], l.published[t.At().File] = t.At(), turns[i].Issue.Sealed
	}
	return turns
}

func (l *loader) game(g *Game, t *conf.Table, turns []turnFile) {
	switch g.Kind {
	case facts.KindDiplomacy:
		g.Diplomacy = l.diplomacy(g, t, turns)
	case facts.KindManual:
		g.Manual = l.manual(g, t, turns)
	case facts.KindBourse:
		g.Bourse = l.bourse(g, t, turns)
	case facts.KindPoll:
		g.Poll = l.poll(t, turns)
	}
}

// held reports whether a turn file says play = false.
func (t turnFile) held() bool {
	play := t.Get("play")
	return play.Present() && !play.Bool()
}

// DiplomacyIDs lists the games that a Bourse may run beside.
func (z *Zine) DiplomacyIDs() (ids []string) {
	for _, g := range z.Games {
		if g.Kind == facts.KindDiplomacy {
			ids = append(ids, g.ID)
		}
	}
	return ids
}
