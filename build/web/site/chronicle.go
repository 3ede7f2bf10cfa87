package site

import (
	"slices"

	"jikai/build/compose"
	"jikai/build/disk"
	"jikai/build/graphics/svg"
	"jikai/engine/base/diag"
)

// savedGameFile is a game's record for other programs, beside its page.
const savedGameFile = "game.json"

// addSavedGame offers a game's record on its page, and returns the file.
func (l *library) addSavedGame(page *GamePage, h *history, reports []report) []disk.File {
	last, ok := h.last.game.(compose.Chronicler)
	if !ok {
		return nil
	}
	var games []compose.Report
	for _, r := range reports {
		games = append(games, r.game)
	}
	data, err := last.SavedGame(h.id, games, l.variantsOf(h.last.issue))
	if err != nil {
		l.leaveOut(h, savedGameFile, err)
		return nil
	}
	if data == nil {
		return nil
	}
	page.SavedGame = "games/" + fileURL(h.id) + "/" + savedGameFile
	return []disk.File{{Path: "games/" + h.id + "/" + savedGameFile, Data: data}}
}

// addEarlierTurns begins a game's maps with the seasons from before its first issue, and returns their files.
func (l *library) addEarlierTurns(page *GamePage, h *history, reports []report, w *htmlWriter) (files []disk.File) {
	start := slices.IndexFunc(reports, func(r report) bool { return r.Seating != nil && r.Seating.Starts })
	if start < 0 || l.Board == nil {
		return nil
	}
	first := reports[start]
	chronicler, ok := first.game.(compose.Chronicler)
	if !ok {
		return nil
	}
	turns, err := chronicler.EarlierTurns(l.site.words, l.boardsOf(first.issue))
	if err != nil {
		l.leaveOut(h, "its earlier seasons", err)
	}
	for _, earlier := range turns {
		figure := earlier.Map
		if figure == nil {
			continue
		}
		name, caption := earlier.Name+svg.Extension, figure.Caption.String()
		files = append(files, disk.File{Path: "games/" + h.id + "/" + name, Data: svg.Encode(figure.Frame, caption, figure.Alt)})
		page.Maps = append(page.Maps, Turn{
			ID:      earlier.Name,
			Title:   earlier.Title,
			Issue:   first.issue.listed.Number,
			Date:    first.issue.listed.Date,
			URL:     first.issue.url(first.section),
			Earlier: true,
			Orders:  w.body(2, earlier.Digest(*first.facts, l.site.words, l.variantsOf(first.issue)).Turn),
			Map: &Figure{
				URL:     "games/" + fileURL(h.id) + "/" + name,
				Caption: caption,
				Width:   svg.Pixels(figure.Frame.Size.W),
				Height:  svg.Pixels(figure.Frame.Size.H),
			},
		})
	}
	return files
}

// leaveOut warns of a part that a game's page lacks. Its variant may have changed since an issue
// was sealed, which is no reason to lose the whole site.
func (l *library) leaveOut(h *history, part string, err error) {
	l.log.Warnf(diag.Place{File: "games/" + h.id}, "the game's page is without %s: %v", part, err)
}
