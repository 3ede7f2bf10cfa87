package takeover

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"jikai/build/gm/textfile"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/transcript"
)

// issueIsOpen reports whether the issue can still take a turn, and logs why not.
func (im *importer) issueIsOpen() bool {
	issue := im.zine.Issue(*im.Issue, im.log)
	if issue != nil && issue.Seal != nil {
		im.log.Errorf(diag.Place{File: issue.Source.Dir}, "issue %d is published, so it can take no more turns", *im.Issue)
	}
	return !im.log.Failed()
}

// firstTurn starts a game with the report as its first turn.
func (im *importer) firstTurn() error {
	if *im.Issue == 0 {
		im.log.Errorf(diag.Place{File: source.IssuesDir + "/0"}, "a game starts in the issue before its first turn, and there is none before 0")
		return nil
	}
	if !im.replayNewGame() || !im.isOneTurn() {
		return nil
	}
	im.done.Start = *im.Issue - 1
	zine := im.zine.Source.Houserules
	calendar := im.calendar(zine.Calendar)
	files, err := im.newGameFiles(func(file *page, earlier map[board.Power][]string) {
		file.earlierPlayers(im.record.Variant, earlier)
		if calendar != zine.Calendar || im.played.Rulebook != zine.Rulebook {
			file.line("\n[houserules]")
			file.text("rules", string(im.played.Rulebook))
			file.text("calendar", string(calendar))
		}
	})
	if err != nil {
		return err
	}
	return im.saveTurn(path.Join(source.GamesDir, im.ID), calendar, files)
}

// calendar gives one under which the report is a whole turn, which is the zine's own if that will do.
func (im *importer) calendar(own game.Calendar) game.Calendar {
	seasons := im.played.Seasons
	switch stoppedShort := im.played.End.Phase.Kind() != board.Movement; {
	case !isMoves(seasons[len(seasons)-1]) && slices.ContainsFunc(seasons, isMoves):
		return game.British
	case stoppedShort && own == game.British:
		return game.American
	}
	return own
}

func isMoves(s transcript.Season) bool { return s.Before.Phase.Kind() == board.Movement }

// nextTurn adds the report to a game that the zine has.
func (im *importer) nextTurn(g *source.Game) error {
	im.ID = g.ID
	report := reportOf(im.zine, *im.Issue, g.ID)
	switch {
	case *im.Issue <= g.Start:
		im.log.Errorf(g.At, "the game starts in issue %d, so its first turn belongs in a later one", g.Start)
		return nil
	case report == nil || report.Position == nil:
		im.log.Errorf(g.At, "this is not a game of Diplomacy that is in play in issue %d", *im.Issue)
		return nil
	}
	v, err := im.zine.Source.Variants.Variant(report.Variant)
	if err != nil {
		return err
	}
	before := *report.Position
	if len(report.Steps) > 0 { // a file of empty slots has been played
		before = report.Steps[0].Start
	}
	from, err := v.Restore(before)
	if err != nil {
		return err
	}
	if !im.read(func(string) (*board.Variant, error) { return v, nil }) {
		return nil
	}
	im.played = im.record.Replay(from, []game.Rulebook{report.Houserules.Rulebook}, im.log)
	if im.played == nil || !im.isOneTurn() {
		return nil
	}
	return im.saveTurn(g.Dir, report.Houserules.Calendar, nil)
}

// isOneTurn reports whether the record could be one issue's, and logs why not.
func (im *importer) isOneTurn() bool {
	at := diag.Place{File: im.Files[0].Name}
	moves := slices.DeleteFunc(slices.Clone(im.played.Seasons), func(s transcript.Season) bool { return !isMoves(s) })
	switch {
	case len(im.played.Seasons) == 0:
		im.log.Errorf(at, "this has no orders for %s, which the game has come to", im.played.End.Phase.Name())
	case len(moves) > 1:
		im.log.Add(diag.Message{
			At:   at,
			Text: fmt.Sprintf("a turn has one season's moves, and this has %s and %s", moves[0].Before.Phase.Name(), moves[1].Before.Phase.Name()),
			Hint: "give one issue's report, or leave out --issue to import a whole game",
		})
	}
	return !im.log.Failed()
}

// saveTurn writes the turn file, with any others. It has a [printed] table only if it needs one.
func (im *importer) saveTurn(dir string, calendar game.Calendar, others []*textfile.File) error {
	name, _ := im.folder.NumberedFile(dir, *im.Issue)
	f, err := textfile.Open(im.folder, name)
	if err != nil {
		return err
	}
	file := newPage(f)
	if !im.writeOrders(file, calendar) {
		return nil
	}
	files := append(others, f)
	err = im.save(files, *im.Issue)
	if _, differs := errors.AsType[*misfit](err); differs {
		last := im.played.Seasons[len(im.played.Seasons)-1]
		file.line("\n[printed]  # the record differs from the rules, and the game follows it")
		file.printed(last.After)
		err = im.save(files, *im.Issue)
	}
	return im.keep(err)
}

// writeOrders adds the orders below whatever the file has. It reports false if that includes orders.
func (im *importer) writeOrders(file *page, calendar game.Calendar) bool {
	old := conf.Parse(file.Name, file.Original, new(diag.Log))
	hasText := func(t *conf.Table) bool { return strings.TrimSpace(source.OrderText(t.Get("text")).Value) != "" }
	hasBoard := old.Get("printed").Present() || old.Get("position").Present()
	if hasBoard || slices.ContainsFunc(old.Get("orders").Tables(), hasText) {
		im.log.Errorf(diag.Place{File: file.Name}, "this already has orders or a position, and nothing is overwritten")
		return false
	}

	seasons := im.played.Seasons
	kept := file.Lines
	file.Lines = nil // since keys must come before the file's tables
	if len(kept) == 0 {
		file.line("# PRIVATE. The turn for issue %d, from its report.", *im.Issue)
		file.text("season", seasons[len(seasons)-1].Before.Phase.Season())
	}
	lacksMoves := !slices.ContainsFunc(seasons, isMoves)
	if lacksMoves && calendar == game.American && !old.Get("separate").Present() {
		file.line("separate = true")
	}
	file.Lines = append(file.Lines, kept...)

	v := im.record.Variant
	for power := range v.Powers() {
		var orders []string
		for _, season := range seasons {
			orders = append(orders, season.Orders[power]...)
		}
		if orders != nil {
			file.AddBlock([]string{
				"[[orders]]",
				"power = " + file.Quote(v.Nation(power).Name),
				"text = " + file.QuoteLines(strings.Join(orders, "\n")),
			})
		}
	}
	return true
}

// printed writes a board that is to replace whatever the rules give.
func (p *page) printed(position *board.Position) {
	nothingAlike := position.Variant.Empty(position.Phase)
	for power := range position.Variant.Powers() {
		if position.UnitCount(power) == 0 {
			p.list("units."+p.key(position.Variant.Nation(power).Name), nil)
		}
	}
	p.position("", position, nothingAlike)
	if len(position.Dislodged) == 0 {
		p.line("dislodged = {}")
	}
}
