package source

import (
	"slices"
	"strconv"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

// Manual is the rest of game.toml for a game that the GM adjudicates, and its turn files.
type Manual struct {
	Charter seats.Charter
	Variant diag.Text           // the name of the rules that it is played by
	Turns   map[int]*ManualTurn // by issue
}

// A ManualTurn is a turn file with the GM's own report.
type ManualTurn struct {
	seats.ManualTurn
	Commentary
	Report diag.Text // markdown
}

func (l *loader) manual(g *Game, t *conf.Table, turns []turnFile) *Manual {
	r := &seatReader{loader: l, noun: "seat", names: manualSeats(t)}
	m := &Manual{Charter: r.charter(g, t, person.Variant), Variant: words(t.Get("variant")), Turns: map[int]*ManualTurn{}}
	m.Charter.Powers = r.names
	for _, file := range turns {
		turn := &ManualTurn{Commentary: commentary(file), Report: file.Get("report").Text()}
		turn.Turn = r.turn(file)
		for _, t := range letterTables(file) {
			turn.Letters = append(turn.Letters, r.seatLetter(t, file))
		}
		turn.Missed = r.powers(file.Get("nmr"))
		m.Turns[file.Issue.Number] = turn
	}
	return m
}

// manualSeats names the seats: as listed, or as in [players], or else by number.
func manualSeats(t *conf.Table) (names []seats.Power) {
	listed := t.Get("seats")
	for _, v := range atMost(listed.List(), board.MaxPowers, listed, "seats") {
		name := words(v).Value
		if slices.ContainsFunc(names, func(n seats.Power) bool { return person.Fold(string(n)) == person.Fold(name) }) {
			v.Errorf("%s is named twice", name)
		}
		names = append(names, seats.Power(name))
	}
	if listed.Present() {
		return names
	}
	for _, e := range t.Get("players").Table().Entries() {
		names = append(names, seats.Power(e.Key.Value))
	}
	if names == nil {
		for i := range t.Get("signup").List() {
			names = append(names, seats.Power("Player "+strconv.Itoa(i+1)))
		}
	}
	return names
}
