package diplomacy

import (
	"cmp"
	"strconv"

	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/seats"
)

// maxEarlierPlayers is the most that one seat may list.
const maxEarlierPlayers = 50

// past reads and plays the [history] of game.toml. It returns nil if there is none, or after a fault.
func (r reader) past(setup *game.Setup) *game.Past {
	value := r.Table.Get("history")
	if !value.Present() {
		return nil
	}
	faults := r.Log.Errors()
	history := r.history(value.Table(), setup.Variant)
	if setup.Variant == nil || r.Log.Errors() > faults {
		return nil
	}
	var log diag.Log
	past := history.Play(cmp.Or(setup.Position, setup.Variant.Start()), r.Zine.Words, &log)
	for _, m := range log.Messages() {
		if m.Severity == diag.Error || !r.Published(m.At) { // a published departure is no news
			r.Log.Add(m)
		}
	}
	return past
}

func (r reader) history(t *conf.Table, v *board.Variant) game.History {
	h := game.History{
		Rulebook: conf.OneOf(t.Get("rules"), game.Rulebook1976, game.Rulebook1976, game.Modern),
		Result:   conf.OneOf(t.Get("result"), "", seats.Draw, seats.Concession, seats.EndedByGM),
		Winners:  r.Powers(t.Get("winners")),
	}
	switch {
	case h.Result == "" && h.Winners != nil:
		t.Get("winners").Errorf(`winners need a result: "draw", "concession" or "ended"`)
	case h.Result != "" && h.Result != seats.EndedByGM && h.Winners == nil:
		t.Get("result").Errorf("a %s needs its winners", h.Result)
	}
	for _, e := range t.Get("players").Table().Entries() {
		if h.Players == nil {
			h.Players = map[seats.Power][]string{}
		}
		power := r.Named(e.Key)
		for _, name := range source.AtMost(e.List(), maxEarlierPlayers, e.Value, "names") {
			h.Players[power] = append(h.Players[power], source.Title(name).Value)
		}
	}
	centers := t.Get("centers")
	for _, e := range source.AtMost(centers.Table().Entries(), game.MaxEarlierSeasons, centers, "years") {
		h.Counts = append(h.Counts, r.earlierCount(e, v))
	}
	seasons := t.Get("season")
	for _, season := range source.AtMost(seasons.List(), game.MaxEarlierSeasons, seasons, "seasons") {
		h.Seasons = append(h.Seasons, r.earlierSeason(season.Table()))
	}
	return h
}

// earlierCount reads a line such as: 1901 = { Austria = 5, England = 4 }
func (r reader) earlierCount(year conf.Entry, v *board.Variant) game.CountAsTyped {
	count := game.CountAsTyped{At: year.At(), Tally: game.Tally{Centers: map[seats.Power]int{}}}
	for _, power := range r.Seats {
		count.Centers[power] = 0
	}
	for _, e := range year.Table().Entries() {
		count.Centers[r.Named(e.Key)] = e.IntIn(0, board.MaxProvinces)
	}
	count.Year, _ = strconv.Atoi(year.Key.Value)
	if v != nil && count.Year < v.FirstYear {
		r.Log.Errorf(year.Key.At, "%q is no year of the game, which begins in %d", year.Key.Value, v.FirstYear)
	}
	return count
}

func (r reader) earlierSeason(t *conf.Table) game.SeasonAsTyped {
	season := game.SeasonAsTyped{
		Name:     t.Need("name").Text(),
		Position: board.ReadSetup(t.Get("position")),
		Orders:   map[seats.Power][]diag.Text{},
		Printed:  board.ReadSetup(t.Get("printed")),
	}
	for _, e := range t.Get("orders").Table().Entries() {
		power := r.Named(e.Key)
		season.Orders[power] = append(season.Orders[power], e.Texts()...)
	}
	return season
}
