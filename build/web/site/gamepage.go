package site

import (
	"fmt"
	"slices"
	"strconv"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
)

// history returns a game's page and its charts.
func (l *library) history(h *history) []disk.File {
	name := fmt.Sprintf("the page of %q, ended %t, order sheet %q", h.id, h.ended, h.orders)
	return l.part(name, h.digests, func(l *library) []disk.File { return l.gamePage(h, h.reports()) })
}

func (l *library) gamePage(h *history, reports []report) []disk.File {
	game := h.game()
	page := GamePage{Page: l.page(game.URL, game.Name), Game: game, Seats: h.seats(reports)}
	page.Description = l.site.words.Say("site.history_description", "game", game.Name, "zine", l.Title)

	w := newHTMLWriter(l.site.words)
	w.ids["maps"]++ // the template's own
	files := slices.Concat(l.addEarlierTurns(&page, h, reports, w), l.addSavedGame(&page, h, reports))
	var latest compose.Digest
	for _, r := range reports {
		digest := compose.DigestOf(r.facts, h.id, l.site.words, l.variantsOf(r.issue))
		turn := r.turn()
		turn.Caveat = digest.Caveat
		turn.Orders = w.body(2, digest.Turn)
		page.Turns = append(page.Turns, turn)
		if turn.Map != nil {
			page.Maps = append(page.Maps, turn)
		}
		// A result stands through later reports that do not repeat it, unless a correction reopens the game.
		if digest.Result == nil && r.Status == progress.Over {
			digest.Result = latest.Result
		}
		latest = digest
	}
	page.Result = w.body(2, latest.Result)
	page.Caveat = latest.Caveat

	for _, chart := range l.charts(h) {
		drawn, drawings := drawChart(chart, h.id)
		page.Charts = append(page.Charts, drawn)
		files = append(files, drawings...)
	}
	return append(files, l.site.render("games/"+h.id+"/"+indexFile, gameLayout, page, l.log))
}

// variantsOf returns a way to find the boards that an issue printed.
func (l *library) variantsOf(issue *backIssue) func(id string) *board.Variant {
	return func(id string) *board.Variant { return l.Variant(issue.Facts.Number, id) }
}

func (r report) turn() Turn {
	turn := Turn{
		ID:       "issue-" + strconv.Itoa(r.issue.Facts.Number),
		Title:    r.title(),
		Headline: r.Headline.Value,
		Issue:    r.issue.listed.Number,
		Date:     r.issue.listed.Date,
		URL:      r.issue.url(r.section),
	}
	if r.HasMaps {
		turn.Map = r.figure()
	}
	return turn
}
