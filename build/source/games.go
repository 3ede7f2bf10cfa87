package source

import (
	"cmp"
	"fmt"
	"slices"

	"jikai/build/facts"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// A KindReader reads the keys that only one kind of game has.
type KindReader struct {
	Kind       facts.Kind
	RunsBeside bool // its game.toml names another game, with the key "game"
	Read       func(*GameFiles)
}

// A gameFolder is a game whose game.toml has been opened.
type gameFolder struct {
	game  *Game
	table *conf.Table // game.toml
	turns []numberedEntry
	kind  int // its place among the KindReaders, or -1 if that could not be read
}

// games reads every game, kind by kind in the order given, and then by start.
func (l *loader) games(kinds []KindReader) {
	folders := l.openGames(kinds)
	slices.SortStableFunc(folders, func(a, b gameFolder) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.game.Start, b.game.Start))
	})
	for i, folder := range folders {
		l.Games[i] = folder.game
	}
	l.eachGame(folders, func(folder gameFolder) {
		if folder.kind >= 0 && kinds[folder.kind].RunsBeside {
			l.findFollowed(folder.game, folder.table.Need("game"))
		}
	})
	l.shelve(folders)
	l.eachGame(folders, func(folder gameFolder) { l.readGame(folder, kinds) })
	l.markWarned()
}

// eachGame reads some part of every game, and marks as Faulty those in which that finds a fault.
func (l *loader) eachGame(folders []gameFolder, read func(gameFolder)) {
	for _, folder := range folders {
		faults := l.log.Errors()
		read(folder)
		if l.log.Errors() > faults {
			folder.game.Faulty = true
		}
	}
}

func (l *loader) openGames(kinds []KindReader) (folders []gameFolder) {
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
		table := l.Folder.TOML(entries[i].Path, l.log)
		game := l.commonKeys(dir, table, kinds)
		faults := l.log.Errors()
		turns := l.turnEntries(game, slices.Delete(entries, i, i+1))
		game.Faulty = game.Faulty || l.log.Errors() > faults
		l.Games = append(l.Games, game)
		folders = append(folders, gameFolder{
			game:  game,
			table: table,
			turns: turns,
			kind:  slices.IndexFunc(kinds, func(k KindReader) bool { return k.Kind == game.Kind }),
		})
	}
	return folders
}

func (l *loader) isGameFolder(e Entry) bool {
	if looksLikeTOML(e) {
		l.unused(e, "each game is a folder with a game.toml in it")
	}
	if !e.IsDir {
		return false
	}
	if why := l.WhyNotGameID(e.Name); why != "" {
		l.log.Errorf(e.At(), "%s; rename the folder", why)
		return false
	}
	return true
}

func (l *loader) noGameFile(dir Entry, entries []Entry) {
	if slices.ContainsFunc(entries, looksLikeTOML) {
		l.log.Errorf(diag.Place{File: dir.Path + "/game.toml"}, "no such file; every game needs one")
	} else {
		l.unused(dir, "it has no game.toml")
	}
}

// commonKeys reads the keys of game.toml that every kind of game has.
func (l *loader) commonKeys(dir Entry, t *conf.Table, kinds []KindReader) *Game {
	faults := l.log.Errors()
	g := &Game{ID: dir.Name, Dir: dir.Path, At: t.At(), Turns: map[int]*Turn{}, digest: t.Digest()}

	var names []facts.Kind
	for _, kind := range kinds {
		names = append(names, kind.Kind)
	}
	g.Kind = conf.OneOf(t.Get("kind"), names[0], names...)
	if t.Broken() || l.log.Errors() > faults {
		g.Kind = ""
	}

	g.Name = Title(t.Get("name"))
	g.Name.Value = cmp.Or(g.Name.Value, g.ID)
	g.Number = t.Get("number").Text()
	g.Fee = t.Get("fee").MoneyIn(l.Look.Currency)
	g.GM = l.guestGM(t)
	g.Start = t.Need("start").IntIn(0, MaxIssue)
	g.Announced = g.Start
	if announced := t.Get("announced"); announced.Present() {
		g.Announced = announced.IntIn(0, MaxIssue)
		if g.Announced > g.Start {
			announced.Errorf("a game cannot be announced after its start, in issue %d", g.Start)
		}
	}
	g.Faulty = g.Kind == "" || l.log.Errors() > faults
	return g
}

// guestGM reads a person's key or any name, since a guest need not be a reader.
func (l *loader) guestGM(t *conf.Table) GuestGM {
	gm := GuestGM{Name: Words(t.Get("gm")).Value, Contact: t.Get("contact").Text()}
	if p, listed := l.People.Find(gm.Name); listed {
		gm.Name = p.Name
		gm.Person = p.ID
	}
	return gm
}

// readGame hands a game's files to its kind, and then reports the keys that nobody asked for.
func (l *loader) readGame(folder gameFolder, kinds []KindReader) {
	g := folder.game
	l.published[g.At.File] = slices.ContainsFunc(l.Issues, func(issue *Issue) bool {
		return issue.Sealed && issue.Number >= g.Start
	})
	files := &GameFiles{Zine: l.Zine, Game: g, Log: l.log, Table: folder.table, loader: l}
	if g.Shelved == nil {
		files.Turns = l.turnFiles(g, folder.turns)
	}
	if folder.kind < 0 { // with no kind, its other keys cannot be checked
		return
	}
	if g.Orphan.Value != "" {
		return
	}
	if g.Follows != nil && g.Follows.Faulty {
		g.Faulty = true
	}
	kinds[folder.kind].Read(files)
	files.Table.Done()
	for _, turn := range files.Turns {
		turn.Table.Done()
	}
}

func (l *loader) findFollowed(g *Game, id conf.Value) {
	name := id.Text()
	g.Follows = l.Game(name.Value)
	switch {
	case g.Follows != nil:
	case name.Value != "":
		g.Orphan = name
	default:
		Words(id) // for its fault, if the id is blank
		g.Faulty = true
	}
}

// turnEntries picks a game's turn files, and warns of any that cannot be used.
func (l *loader) turnEntries(g *Game, entries []Entry) (used []numberedEntry) {
	for _, e := range l.numbered(entries, false) {
		switch {
		case l.Issue(e.number) == nil:
			l.unused(e.Entry, fmt.Sprintf("there is no issue %d in %s", e.number, IssuesDir))
		case e.number < g.Announced:
			l.unused(e.Entry, fmt.Sprintf("the game does not appear until issue %d", g.Announced))
		default:
			used = append(used, e)
		}
	}
	return used
}

func (l *loader) turnFiles(g *Game, used []numberedEntry) []TurnFile {
	files := make([]TurnFile, len(used))
	for i, table := range l.parseAll(entriesOf(used)) {
		issue := l.Issue(used[i].number)
		files[i] = TurnFile{Turn: commonTurnKeys(table, issue), Table: table}
		g.Turns[issue.Number] = files[i].Turn
		l.published[table.At().File] = issue.Sealed
	}
	return files
}

// commonTurnKeys reads the keys of a turn file that every kind of game has.
func commonTurnKeys(t *conf.Table, issue *Issue) *Turn {
	turn := &Turn{
		At:       t.At(),
		Issue:    issue.Number,
		Digest:   t.Digest(),
		Headline: t.Get("headline").Text(),
		Notes:    t.Get("notes").Text(),
	}
	play := t.Get("play")
	turn.Held = play.Present() && !play.Bool()
	turn.Decides = !turn.Held

	// A published file that left the key blank corrected nothing, and it is too late to ask why.
	correction := t.Get("correction")
	if !issue.Sealed || whitespace.Collapse(correction.String()) != "" {
		turn.Correction = Words(correction)
	}
	return turn
}
