package progress

import (
	"strings"

	"jikai/engine/base/words"
)

// Words gives a season of Diplomacy in a zine's own words, as in "Autumn 1901". Any other words stay as they are.
func (s Season) Words(w *words.Book) string {
	moves, isRetreats := strings.CutSuffix(string(s), " retreats")
	time, year, ok := Season(moves).Split()
	if !ok {
		return string(s)
	}
	season := w.Say("seasons."+strings.ToLower(string(time)), "year", year)
	if isRetreats {
		return w.Say("seasons.retreats", "season", season)
	}
	return season
}
