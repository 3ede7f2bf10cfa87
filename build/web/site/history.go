package site

import (
	"cmp"
	"slices"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/build/parallel"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// A history is the issues in which one game had a part. Most of a long run's games ended long ago,
// so their earlier reports are read only if their pages have to be made again.
type history struct {
	id     string
	issues []*backIssue // oldest first
	last   report
	// digests stand for the issues, to a Memory.
	digests []string
	// ended says that the game is over, or that it was given up and the newest issue leaves it out.
	ended bool
	// orders is the URL of its order sheet, if it has one.
	orders string
}

// A report is a game's part in one issue.
type report struct {
	*facts.Header
	compose.Overview
	id      string // of the game
	game    compose.Report
	facts   *facts.Issue // of the issue, with this game read
	issue   *backIssue
	section sectionEntry
}

// histories sorts out some issues, oldest first, by game. It leaves out a game whose last report is damaged.
func histories(issues []*backIssue) []*history {
	var all []*history
	byID := map[string]*history{}
	for _, issue := range issues {
		for _, id := range issue.gameIDs() {
			if byID[id] == nil {
				byID[id] = &history{id: id}
				all = append(all, byID[id])
			}
			byID[id].issues = append(byID[id].issues, issue)
		}
	}
	parallel.Each(len(all), func(i int) {
		h := all[i]
		if last, ok := h.issues[len(h.issues)-1].report(h.id); ok {
			h.last = last
			h.digests = h.digestIssues()
			h.ended = last.Status == progress.Over || last.issue != issues[len(issues)-1]
		}
	})
	return slices.DeleteFunc(all, func(h *history) bool { return h.last.game == nil })
}

// reports reads them all, oldest first.
func (h *history) reports() (list []report) {
	for _, issue := range h.issues {
		if r, ok := issue.report(h.id); ok {
			list = append(list, r)
		}
	}
	return list
}

// lastFigure returns the figure of the last report that has one, or nil.
func (h *history) lastFigure() *Figure {
	if figure := h.last.figure(); figure != nil {
		return figure
	}
	for _, issue := range slices.Backward(h.issues) {
		if len(issue.section(doc.Game, h.id).Figures) == 0 {
			continue
		}
		if r, ok := issue.report(h.id); ok && r.figure() != nil {
			return r.figure()
		}
	}
	return nil
}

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
func (h *history) seats(reports []report) (list []Seat) {
	last := h.last.Seating
	if last == nil || last.Anonymous {
		return nil
	}
	for _, power := range last.Powers {
		seat := Seat{Power: string(power), Player: last.Players[power], Winner: slices.Contains(last.Winners, power)}
		seat.Drew = seat.Winner && last.Ending != nil && last.Ending.Kind == seats.Draw
		seat.Former = h.formerPlayers(reports, power, seat.Player)
		if seat.Player != "" || seat.Former != nil {
			list = append(list, seat)
		}
	}
	return list
}

func (h *history) formerPlayers(reports []report, power seats.Power, present string) (former []string) {
	add := func(name string) {
		if name != "" && name != present && !slices.Contains(former, name) {
			former = append(former, name)
		}
	}
	if last, ok := h.last.game.(compose.Chronicler); ok {
		for _, name := range last.FormerPlayers(power) {
			add(name)
		}
	}
	for _, r := range reports {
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
	last := h.last
	game := Game{
		Name:     cmp.Or(last.Name.Value, h.id),
		Kind:     string(last.Kind),
		Status:   string(last.Status),
		Banner:   last.section.Kicker,
		Headline: last.Headline.Value,
		URL:      gameURL(h.id),
		Report:   last.issue.url(last.section),
		Orders:   h.orders,
		Map:      h.lastFigure(),
	}
	if !h.ended {
		game.Deadline = deadline(last.issue.words, last.NextDeadline())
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
		return cmp.Compare(b.last.issue.Facts.Number, a.last.issue.Facts.Number)
	})
	for _, h := range ended {
		finished = append(finished, h.game())
	}
	return current, finished
}
