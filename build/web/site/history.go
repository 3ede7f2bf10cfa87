package site

import (
	"cmp"
	"slices"
	"strconv"

	"jikai/build/disk"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/postal/progress"
)

// A history is every report of one game.
type history struct {
	id      string
	reports []report // oldest first
}

// A report is a game's part in one issue.
type report struct {
	*facts.Game
	issue   *backIssue
	section sectionEntry
}

func histories(issues []*backIssue) []*history {
	var all []*history
	byID := map[string]*history{}
	for _, issue := range issues {
		for _, id := range issue.gameIDs() {
			if byID[id] == nil {
				byID[id] = &history{id: id}
				all = append(all, byID[id])
			}
			byID[id].reports = append(byID[id].reports, report{issue.Facts.Games[id], issue, issue.section(doc.Game, id)})
		}
	}
	return all
}

func (h *history) last() report { return h.reports[len(h.reports)-1] }

// figure returns the report's map, or a Bourse's chart.
func (r report) figure() *Figure {
	for _, f := range r.section.Figures {
		if r.Kind != facts.KindDiplomacy || !f.Chart {
			return &Figure{URL: r.issue.folder + fileURL(f.File), Caption: f.Caption, Width: f.Width, Height: f.Height}
		}
	}
	return nil
}

func (r report) title() string {
	switch {
	case r.Game.Season != "":
		return string(r.Game.Season)
	case r.Bourse != nil && r.Bourse.Season != "":
		return string(r.Bourse.Season)
	case r.Status == progress.Forming:
		return "Forming"
	case r.Status == progress.Over:
		return "Final report"
	case r.Seating != nil && r.Starts:
		return "Game start"
	case r.Bourse != nil:
		return "Market open"
	case r.Diplomacy != nil:
		return "No turn played"
	}
	return "Report"
}

// seats lists who holds each power, and who held it before.
func (h *history) seats() []Seat {
	last := h.last().Seating
	if last == nil {
		return nil
	}
	var seats []Seat
	for _, power := range last.Powers {
		seat := Seat{Power: string(power), Player: last.Players[power], Winner: slices.Contains(last.Winners, power)}
		for _, r := range h.reports {
			if r.Seating == nil {
				continue
			}
			if name := r.Players[power]; name != "" && name != seat.Player && !slices.Contains(seat.Former, name) {
				seat.Former = append(seat.Former, name)
			}
		}
		if seat.Player != "" || seat.Former != nil {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (h *history) game() Game {
	last := h.last()
	game := Game{
		Name: cmp.Or(last.Name.Value, h.id), Kind: string(last.Kind), Status: string(last.Status), Banner: last.section.Kicker,
		Headline: last.Headline.Value, URL: gameURL(h.id), Report: last.issue.url(last.section),
	}
	if last.Status != progress.Over {
		game.Deadline = deadline(last.Deadline)
	}
	for _, r := range slices.Backward(h.reports) {
		if game.Map = r.figure(); game.Map != nil {
			break
		}
	}
	return game
}

// sortedGames returns the games in hand, oldest first, and the finished ones, last to end first.
func (l *library) sortedGames() (current, finished []Game) {
	var over []*history
	for _, h := range l.histories {
		if h.last().Status == progress.Over {
			over = append(over, h)
		} else {
			current = append(current, h.game())
		}
	}
	slices.SortStableFunc(over, func(a, b *history) int {
		return cmp.Compare(b.last().issue.Facts.Number, a.last().issue.Facts.Number)
	})
	for _, h := range over {
		finished = append(finished, h.game())
	}
	return current, finished
}

// history returns a game's page and its charts.
func (l *library) history(h *history) []disk.File {
	game := h.game()
	page := GamePage{Page: l.page(game.URL, game.Name), Game: game, Seats: h.seats()}
	page.Description = "The whole history of " + game.Name + " in " + l.Title
	for _, r := range h.reports {
		turn := Turn{
			ID: "issue-" + strconv.Itoa(r.issue.Facts.Number), Title: r.title(), Headline: r.Headline.Value,
			Issue: r.issue.listed.Number, Date: r.issue.listed.Date, URL: r.issue.url(r.section),
		}
		if r.Kind == facts.KindDiplomacy {
			turn.Map = r.figure()
		}
		page.Turns = append(page.Turns, turn)
		if turn.Map != nil {
			page.Maps = append(page.Maps, turn)
		}
	}
	var files []disk.File
	for _, c := range l.charts(h) {
		drawn, file := c.draw(h.id)
		page.Charts, files = append(page.Charts, drawn), append(files, file)
	}
	return append(files, l.site.render("games/"+h.id+"/"+indexFile, gameLayout, page, l.log))
}
