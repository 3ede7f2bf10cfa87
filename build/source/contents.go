package source

import (
	"path"
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// An Item is one thing in an issue's running order.
type Item struct {
	Kind ItemKind
	Name string // a file's plain path, a game's id or a variant's name
	File string // a file's path on the disk
	At   diag.Place
}

// An ItemKind is a sort of Item.
type ItemKind string

const (
	ItemArticle  ItemKind = "article"
	ItemGuest    ItemKind = "guest" // a contributor's own PDF
	ItemOpenings ItemKind = "openings"
	ItemGame     ItemKind = "game"
	ItemVariant  ItemKind = "variant"
	itemGames    ItemKind = "games" // every game that is not listed by its id
)

// Editorial is the article that comes first, unless an issue lists its contents.
const Editorial = "editorial.md"

// runningOrder reads an issue's contents. A sealed issue has its own, so a standing page or an old game may go.
func (l *loader) runningOrder(issue *Issue) {
	if issue.Sealed {
		return
	}
	if articles := slices.DeleteFunc(slices.Clone(issue.files), func(e Entry) bool { return !isMarkdown(e.Name) }); len(articles) > MaxContents {
		l.log.Errorf(diag.Place{File: issue.Dir}, "the folder has more than the limit of %d articles", MaxContents)
		return
	}
	l.findScan(issue)
	items := l.defaultContents(issue)
	if issue.contents.Present() {
		items = l.listedContents(issue)
	}
	issue.Contents = l.withGames(issue, items)
	l.strayArticles(issue)
}

func (l *loader) defaultContents(issue *Issue) []Item {
	items := []Item{{Kind: ItemOpenings, At: issue.At}, {Kind: itemGames, At: issue.At}}
	for _, e := range issue.files {
		if article := l.article(e, e.At()); e.Is(Editorial) {
			items = slices.Insert(items, 0, article)
		} else if isMarkdown(e.Name) && !e.IsDir {
			items = append(items, article)
		}
	}
	return items
}

// article makes the item for a markdown file or a PDF.
func (l *loader) article(e Entry, at diag.Place) Item {
	kind := ItemArticle
	if isPDF(e.Name) {
		kind = ItemGuest
	}
	return Item{Kind: kind, Name: l.plainPath(e.Path), File: e.Path, At: at}
}

func (l *loader) listedContents(issue *Issue) []Item {
	var items []Item
	for _, v := range AtMost(issue.contents.List(), MaxContents, issue.contents, "articles and games") {
		name := v.Text()
		item, ok := l.item(issue, name)
		if ok && listed(items, item.Kind, item.Name) {
			l.log.Errorf(name.At, "%q is in the contents twice", name.Value)
		} else if ok && item.Kind == ItemGuest && item.Name == issue.scan.Name {
			l.log.Errorf(name.At, "%q is the facsimile, and so is the issue's whole PDF; take it out of the contents", name.Value)
		} else if ok {
			items = append(items, item)
		}
	}
	return items
}

// StandingContents gives what an issue lists in its contents and the next can list too: everything but
// its own files, and pages or games that have gone. The editorial stays, since each issue has one.
// It gives nil if the issue lists nothing that stands.
func (z *Zine) StandingContents(issue *Issue) (names []string, hasEditorial bool) {
	for _, name := range issue.contents.Strings() {
		word := strings.ToLower(strings.TrimSpace(name))
		_, isOwn := z.Folder.Find(path.Join(issue.Dir, slashed(name)))
		_, isPage := z.Folder.Find(path.Join(ContentDir, slashed(name)))
		kind, _, _ := strings.Cut(word, ":")
		isKeyword := slices.Contains([]ItemKind{ItemOpenings, itemGames, ItemVariant}, ItemKind(kind))
		switch {
		case word == Editorial && isOwn:
			hasEditorial = true
			names = append(names, name)
		case isKeyword, z.Game(word) != nil, isPage && !isOwn:
			names = append(names, name)
		}
	}
	return names, hasEditorial
}

func listed(items []Item, kind ItemKind, name string) bool {
	return slices.ContainsFunc(items, func(i Item) bool { return i.Kind == kind && i.Name == name })
}

func (l *loader) item(issue *Issue, name diag.Text) (Item, bool) {
	word := strings.ToLower(strings.TrimSpace(name.Value))
	if variant, ok := strings.CutPrefix(word, string(ItemVariant)+":"); ok {
		if v := l.variant(diag.Text{Value: variant, At: name.At}); v != nil {
			return Item{Kind: ItemVariant, Name: v.ID, At: name.At}, true
		}
		return Item{}, false
	}
	if kind := ItemKind(word); kind == ItemOpenings || kind == itemGames {
		return Item{Kind: kind, At: name.At}, true
	}
	if g := l.Game(word); g != nil {
		return Item{Kind: ItemGame, Name: g.ID, At: name.At}, true
	}
	if isMarkdown(word) || isPDF(word) {
		for _, dir := range []string{issue.Dir, ContentDir} {
			if e, ok := l.Folder.Find(path.Join(dir, slashed(name.Value))); ok {
				return l.article(e, name.At), true
			}
		}
	}
	l.log.Unknown(name.At, "article or game", name.Value, l.itemNames(issue))
	return Item{}, false
}

func (l *loader) itemNames(issue *Issue) []string {
	names := append(l.GameIDs(), string(ItemOpenings), string(itemGames))
	for _, e := range slices.Concat(issue.files, l.Folder.List(ContentDir, l.log)) {
		if isMarkdown(e.Name) || isPDF(e.Name) {
			names = append(names, e.Name)
		}
	}
	return names
}

// withGames puts the games that are not listed by id in the place of "games", each after any game that it runs beside.
func (l *loader) withGames(issue *Issue, items []Item) []Item {
	i := slices.IndexFunc(items, func(i Item) bool { return i.Kind == itemGames })
	if i < 0 {
		return items
	}
	var games []Item
	for _, g := range l.Games {
		// A game that has not been typed up for a facsimile may well have had a report in the original.
		isUntyped := issue.IsFacsimile() && !g.HasTurn(issue.Number) && issue.Number != g.Start
		if isUntyped || listed(items, ItemGame, g.ID) {
			continue
		}
		place := len(games)
		if g.Follows != nil && listed(games, ItemGame, g.Follows.ID) {
			place = 1 + slices.IndexFunc(games, func(i Item) bool { return i.Name == g.Follows.ID })
		}
		games = slices.Insert(games, place, Item{Kind: ItemGame, Name: g.ID, At: items[i].At})
	}
	return slices.Replace(items, i, i+1, games...)
}

func (l *loader) strayArticles(issue *Issue) {
	for _, e := range issue.files {
		switch {
		case e.IsDir, l.plainPath(e.Path) == issue.scan.Name:
		case isPDF(e.Name) && !listed(issue.Contents, ItemGuest, l.plainPath(e.Path)):
			l.unused(e, "to print its pages, list it under contents in issue.toml; if it is a scan of the whole issue, name it there as the facsimile")
		case isMarkdown(e.Name) && !listed(issue.Contents, ItemArticle, l.plainPath(e.Path)):
			l.unused(e, "the contents in issue.toml do not list it")
		case slices.ContainsFunc(issue.files, func(other Entry) bool { return other.Is(e.Stem() + ".md") }):
			// It has been imported.
		case slices.Contains([]string{".txt", ".doc", ".docx", ".odt", ".rtf"}, e.Ext()) && !looksLikeTOML(e):
			l.unused(e, "an article is plain text in a file whose name ends in .md; jikai import-article makes one from a .docx or .txt")
		}
	}
}

func isMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

func isPDF(name string) bool { return strings.EqualFold(path.Ext(name), ".pdf") }
