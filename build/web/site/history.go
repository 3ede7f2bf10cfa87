package site

import (
	"cmp"
	"slices"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A history is every report of one game.
type history struct {
	id      string
	reports []report // oldest first
	// ended says that the game is over, or that it was given up and the newest issue leaves it out.
	ended bool
	// orders is the URL of its order sheet, if it has one.
	orders string
}

// A report is a game's part in one issue.
type report struct {
	*facts.Header
	compose.Overview
	game    compose.Report
	issue   *backIssue
	section sectionEntry
}

// histories gathers the reports of some issues, oldest first, by game.
func histories(issues []*backIssue) []*history {
	var all []*history
	byID := map[string]*history{}
	for _, issue := range issues {
		for _, id := range issue.gameIDs() {
			if byID[id] == nil {
				byID[id] = &history{id: id}
				all = append(all, byID[id])
			}
			game := compose.ReportOf(issue.Facts, id)
			byID[id].reports = append(byID[id].reports, report{
				Header:   game.Head(),
				Overview: game.Overview(issue.words),
				game:     game,
				issue:    issue,
				section:  issue.section(doc.Game, id),
			})
		}
	}
	for _, h := range all {
		h.ended = h.last().Status == progress.Over || h.last().issue != issues[len(issues)-1]
	}
	return all
}

func (h *history) last() report { return h.reports[len(h.reports)-1] }

// figure returns the report's first map or, for a game without maps, its first chart.
func (r report) figure() *Figure {
	for _, f := range r.section.Figures {
		if !r.HasMaps || !f.Chart {
			return &Figure{URL: r.issue.folder + fileURL(f.File), Caption: f.Caption, Width: f.Width, Height: f.Height}
		}
	}
	return nil
}

func (r report) title() string {
	w := r.issue.words
	switch {
	case r.Season != "":
		return r.Season.Words(w)
	case r.Status == progress.Forming:
		return w.Say("seats.forming")
	case r.Status == progress.Over:
		return w.Say("site.final_report")
	case r.Seating != nil && r.Seating.Continues:
		return w.Say("seats.game_continues")
	case r.Seating != nil && r.Seating.Starts:
		return w.Say("seats.game_start")
	}
	return cmp.Or(r.Stage, w.Say("site.report"))
}

// seats lists who holds each power, and who held it before. While a game is anonymous it lists
// nobody, even if an early issue did name them.
func (h *history) seats() (list []Seat) {
	last := h.last().Seating
	if last == nil || last.Anonymous {
		return nil
	}
	for _, power := range last.Powers {
		seat := Seat{Power: string(power), Player: last.Players[power], Winner: slices.Contains(last.Winners, power)}
		seat.Drew = seat.Winner && last.Ending != nil && last.Ending.Kind == seats.Draw
		seat.Former = h.formerPlayers(power, seat.Player)
		if seat.Player != "" || seat.Former != nil {
			list = append(list, seat)
		}
	}
	return list
}

func (h *history) formerPlayers(power seats.Power, present string) (former []string) {
	add := func(name string) {
		if name != "" && name != present && !slices.Contains(former, name) {
			former = append(former, name)
		}
	}
	if last, ok := h.last().game.(compose.Chronicler); ok {
		for _, name := range last.FormerPlayers(power) {
			add(name)
		}
	}
	for _, r := range h.reports {
		if r.Seating == nil {
			continue
		}
		add(r.Seating.Players[power])
		for _, tenure := range r.Seating.Tenures { // which alone name those who left an anonymous game
			if tenure.Power == power {
				add(tenure.Player)
			}
		}
	}
	return former
}

// game describes the game as it stood when it was last printed.
func (h *history) game() Game {
	last := h.last()
	game := Game{
		Name:     cmp.Or(last.Name.Value, h.id),
		Kind:     string(last.Kind),
		Status:   string(last.Status),
		Banner:   last.section.Kicker,
		Headline: last.Headline.Value,
		URL:      gameURL(h.id),
		Report:   last.issue.url(last.section),
		Orders:   h.orders,
	}
	if !h.ended {
		game.Deadline = deadline(last.issue.words, last.NextDeadline())
	}
	for _, r := range slices.Backward(h.reports) {
		game.Map = r.figure()
		if game.Map != nil {
			break
		}
	}
	return game
}

// sortedGames returns the games in hand, oldest first, and the finished ones, last to end first.
func (l *library) sortedGames() (current, finished []Game) {
	var ended []*history
	for _, h := range l.histories {
		if h.ended {
			ended = append(ended, h)
		} else {
			current = append(current, h.game())
		}
	}
	slices.SortStableFunc(ended, func(a, b *history) int {
		return cmp.Compare(b.last().issue.Facts.Number, a.last().issue.Facts.Number)
	})
	for _, h := range ended {
		finished = append(finished, h.game())
	}
	return current, finished
}
