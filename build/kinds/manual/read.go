package manual

import (
	"slices"
	"strconv"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
	"jikai/engine/postal/seats"
)

func (Kind) Read(files *source.GameFiles, _ *kind.Zine) kind.Runner {
	r := &seated.Reader{GameFiles: files, Noun: "seat", Seats: seatNames(files.Table)}
	charter := r.Charter(person.Variant)
	game := &runner{
		Game:    seated.Game{Source: files.Game, Zine: files.Zine},
		engine:  seats.NewManual(&charter),
		rules:   source.Words(files.Table.Get("variant")),
		turns:   map[int]*seats.ManualTurn{},
		reports: map[int]diag.Text{},
	}
	for _, file := range files.Turns {
		turn := &seats.ManualTurn{Turn: r.Turn(file), Missed: r.Powers(file.Table.Get("nmr"))}
		for _, t := range seated.LetterTables(file) {
			turn.Letters = append(turn.Letters, r.Letter(t, file))
		}
		file.Decides = turn.Decides()
		game.turns[file.Issue] = turn
		file.Report = file.Table.Get("report").Text()
		game.reports[file.Issue] = file.Report
	}
	return game
}

// seatNames names the seats: as listed, or as in [players], or else by number.
func seatNames(t *conf.Table) (names []seats.Power) {
	if listed := t.Get("seats"); listed.Present() {
		return listedSeats(listed)
	}
	for _, e := range t.Get("players").Table().Entries() {
		names = append(names, seats.Power(e.Key.Value))
	}
	if names != nil {
		return names
	}
	for i := range t.Get("signup").List() {
		names = append(names, seats.Power("Player "+strconv.Itoa(i+1)))
	}
	return names
}

func listedSeats(listed conf.Value) (names []seats.Power) {
	for _, v := range source.AtMost(listed.List(), seated.MaxSeats, listed, "seats") {
		name := source.Words(v).Value
		if slices.ContainsFunc(names, func(other seats.Power) bool { return person.Fold(string(other)) == person.Fold(name) }) {
			v.Errorf("%s is named twice", name)
		}
		names = append(names, seats.Power(name))
	}
	return names
}
