package diplomacy

import (
	"encoding/json"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/maps/draw"
	"jikai/build/parallel"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/record"
	"jikai/engine/diplomacy/savedgame"
	"jikai/engine/postal/seats"
)

var _ compose.Chronicler = (*Facts)(nil)

func (f *Facts) FormerPlayers(seat seats.Power) []string { return f.EarlierPlayers[seat] }

func (f *Facts) SavedGame(id string, reports []compose.Report, variant func(id string) *board.Variant) ([]byte, error) {
	v := variant(f.Variant)
	if v == nil {
		return nil, nil
	}
	var issues []game.Account
	for _, report := range reports {
		if r, ok := report.(*Facts); ok && r.Variant == f.Variant { // the id may once have been another game's
			issues = append(issues, game.Account{Seating: r.Seating, Report: r.Report})
		}
	}
	saved := savedgame.Export(id, v, issues)
	saved.Extras.Name, saved.Extras.Number = f.Name.Value, f.Number.Value
	data, err := json.Marshal(saved)
	return append(data, '\n'), err
}

func (f *Facts) EarlierTurns(w *words.Book, find compose.FindBoard) ([]compose.EarlierTurn, error) {
	if len(f.EarlierSeasons) == 0 {
		return nil, nil
	}
	v, atlas := find(f.Variant)
	if v == nil {
		return nil, nil
	}
	var groups [][]game.EarlierSeason
	for i, season := range f.EarlierSeasons {
		if i == 0 || season.Phase.Kind() == board.Movement {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], season)
	}
	turns, errs := make([]compose.EarlierTurn, len(groups)), make([]error, len(groups))
	parallel.Each(len(groups), func(i int) { turns[i], errs[i] = f.earlierTurn(w, v, atlas, groups[i]) })
	for _, err := range errs {
		if err != nil {
			return nil, err
		}
	}
	return turns, nil
}

func (f *Facts) earlierTurn(w *words.Book, v *board.Variant, atlas *draw.Atlas, seasons []game.EarlierSeason) (compose.EarlierTurn, error) {
	report := &Facts{Report: game.Report{Variant: f.Variant, Houserules: f.Houserules}}
	report.Powers = f.Powers
	for _, season := range seasons {
		report.Steps = append(report.Steps, season.Step)
		report.Departures = append(report.Departures, season.Departures...)
	}
	first := seasons[0].Phase
	turn := compose.EarlierTurn{Name: strings.ToLower(first.String()), Title: first.In(w), Report: report}
	played, err := record.Decode(v, report.Steps)
	if err != nil {
		return turn, err
	}
	after := played[len(played)-1].After
	report.Position = new(after.Snapshot())

	caption := "diplomacy.map_of_turn"
	if report.Departures != nil { // the orders do not lead to the position, so they are not drawn
		played, caption = nil, "diplomacy.map_as_first_printed"
	}
	caption = w.Say(caption, "game", f.Name.Value, "season", turn.Title)
	if figure, ok := atlas.Map(turn.Name, caption, draw.NewTurn(played, after)).(doc.Figure); ok {
		turn.Map = &figure
	}
	return turn, nil
}
