package takeover

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/gm/textfile"
	"jikai/build/source"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// newGameFiles makes game.toml, and adds to people.toml any players whom it lacks.
// More writes the rest of game.toml, and is told who held each seat before.
func (im *importer) newGameFiles(more func(*page, map[board.Power][]string)) ([]*textfile.File, error) {
	v, extras := im.record.Variant, im.record.Extras
	file := newPage(textfile.New(path.Join(source.GamesDir, im.ID, "game.toml")))
	file.line(`# PRIVATE. What arrives for each issue goes beside this file, in N.toml, which "jikai next" makes.`)
	file.text("name", cmp.Or(im.Name, extras.Name, im.ID))
	if extras.Number != "" {
		file.text("number", extras.Number)
	}
	file.text("variant", v.ID)
	file.line("start = %d  # the issue that announces it; its orders go in the next", im.done.Start)
	if extras.Anonymous {
		file.line("anonymous = true")
	}

	people := &newPeople{roll: im.zine.Source.People, game: doc.Slug(im.ID, "game")}
	earlier := map[board.Power][]string{}
	file.line("\n[players]")
	for power := range v.Powers() {
		nation := v.Nation(power).Name
		names := im.playersOf(power)
		switch last := len(names) - 1; {
		case im.isOut(power):
		case last >= 0 && names[last] != "":
			file.text(nation, people.keyFor(names[last], nation))
			names = names[:last]
		default:
			file.text(nation, people.placeholder(nation))
			im.done.Placeholders = append(im.done.Placeholders, nation)
		}
		earlier[power] = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	}
	if start := im.played.Start; !start.Equal(v.Start()) {
		file.line("\n[position]")
		file.text("season", start.Phase.Name())
		file.position("", start, nil)
	}
	more(file, earlier)

	if people.added == nil {
		return []*textfile.File{file.File}, nil
	}
	list, err := textfile.Open(im.folder, source.PeopleFile)
	if err != nil {
		return nil, err
	}
	for _, p := range people.added {
		list.AddBlock([]string{"[" + string(p.ID) + "]", "name = " + list.Quote(p.Name)})
	}
	return []*textfile.File{file.File, list}, nil
}

// playersOf lists a power's players in order. The last is its present one, and is empty if the seat is.
func (im *importer) playersOf(power board.Power) []string {
	if names := im.record.Players(power); names != nil {
		return names
	}
	seat, extras := seats.Power(im.record.Variant.Nation(power).Name), im.record.Extras
	return append(slices.Clone(extras.EarlierPlayers[seat]), strings.TrimSpace(extras.Players[seat]))
}

// isOut reports whether a power needs no player when the game comes to us.
func (im *importer) isOut(power board.Power) bool {
	p := im.played.End
	if im.Issue != nil {
		p = im.played.Start
	}
	return p.CenterCount(power) == 0 && p.UnitCount(power) == 0 && !judge.HasOrders(p, power)
}

// newPeople are the players whom people.toml lacks.
type newPeople struct {
	roll  *person.Roll
	game  string
	added []person.Person
}

// keyFor gives what game.toml is to call a player. Someone who is not yet in people.toml is added to it.
func (n *newPeople) keyFor(name, power string) string {
	if n.roll.Open() {
		return name
	}
	// A key is no name: the "Ann" of a report need not be the reader whose key is ann.
	if p, listed := n.roll.Find(name); listed && person.Fold(p.Name) == person.Fold(name) {
		return string(p.ID)
	}
	return n.add(name, power)
}

func (n *newPeople) placeholder(power string) string {
	name := "Player of " + power
	if n.roll.Open() { // the name is all that tells one game's from another's
		return name + " in " + n.game
	}
	return n.add(name, power)
}

func (n *newPeople) add(name, power string) string {
	asKey := func(r rune) rune {
		if r > 'z' {
			return -1
		}
		return r
	}
	stem := strings.Map(asKey, n.game+"-"+doc.Slug(power, "power"))
	key := stem
	for i := 2; n.hasKey(key); i++ {
		key = fmt.Sprintf("%s-%d", stem, i)
	}
	n.added = append(n.added, person.Person{ID: person.ID(key), Name: name})
	return key
}

func (n *newPeople) hasKey(key string) bool {
	id := person.ID(key)
	return n.roll.Knows(id) || slices.ContainsFunc(n.added, func(p person.Person) bool { return p.ID == id })
}

// writeHistory writes the [history] table.
func (im *importer) writeHistory(file *page, earlier map[board.Power][]string) {
	v, extras := im.record.Variant, im.record.Extras
	file.line("\n[history]")
	file.line("rules = %q  # for the seasons below; from now on, the game has the zine's houserules", im.played.Rulebook)
	if slices.Contains([]seats.EndingKind{seats.Draw, seats.Concession, seats.EndedByGM}, extras.Result) {
		file.text("result", string(extras.Result))
		if len(extras.Winners) > 0 {
			file.list("winners", seats.Names(extras.Winners))
		}
	}
	file.earlierPlayers(v, earlier)
	if len(extras.Counts) > 0 {
		file.line("\n[history.centers]")
	}
	for _, tally := range extras.Counts {
		var counts []string
		for _, name := range v.PowerNames() {
			counts = append(counts, fmt.Sprintf("%s = %d", file.key(name), tally.Centers[seats.Power(name)]))
		}
		file.line("%d = { %s }", tally.Year, strings.Join(counts, ", "))
	}
	for _, season := range im.played.Seasons {
		file.line("\n[[history.season]]")
		file.text("name", season.Before.Phase.Name())
		if season.Resumed {
			file.position("position.", season.Before, nil)
		}
		for power := range v.Powers() {
			if orders := season.Orders[power]; orders != nil {
				file.list("orders."+file.key(v.Nation(power).Name), orders)
			}
		}
		if season.Departs() {
			file.line("# Here the record differs from the rules, and the game follows it.")
			file.position("printed.", season.After, season.ByRules)
		}
	}
}

func (p *page) earlierPlayers(v *board.Variant, earlier map[board.Power][]string) {
	headed := false
	for power := range v.Powers() {
		if len(earlier[power]) == 0 {
			continue
		}
		if !headed {
			p.line("\n[history.players]")
			headed = true
		}
		p.list(p.key(v.Nation(power).Name), earlier[power])
	}
}
