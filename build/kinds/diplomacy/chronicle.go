package diplomacy

import (
	"encoding/json"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/build/maps/draw"
	"jikai/build/parallel"
	"jikai/engine/base/whitespace"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/record"
	"jikai/engine/diplomacy/savedgame"
	"jikai/engine/postal/seats"
)

var _ compose.Chronicler = (*Facts)(nil)

func (f *Facts) FormerPlayers(seat seats.Power) []string { return f.EarlierPlayers[seat] }

func (f *Facts) SavedGame(id string, reports []compose.Report, boards *compose.Boards) ([]byte, error) {
	v, err := boards.Variant(f.Variant)
	if err != nil {
		return nil, err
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

func (f *Facts) EarlierTurns(w *words.Book, boards *compose.Boards) ([]compose.EarlierTurn, error) {
	if len(f.EarlierSeasons) == 0 {
		return nil, nil
	}
	v, err := boards.Variant(f.Variant)
	if err != nil {
		return nil, err
	}
	var groups [][]game.EarlierSeason
	for i, season := range f.EarlierSeasons {
		if i == 0 || season.Phase.Kind() == board.Movement {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], season)
	}
	atlas := boards.Atlas(v)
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
	first := seasons[0].Phase
	turn := compose.EarlierTurn{Name: strings.ToLower(first.String()), Title: first.In(w)}
	var steps []record.Step
	for _, season := range seasons {
		steps = append(steps, season.Step)
	}
	played, err := record.Decode(v, steps)
	if err != nil {
		return turn, err
	}
	drawn, caption := played, "diplomacy.map_of_turn"
	for i, season := range seasons {
		phase := compose.EarlierPhase{Title: season.Phase.In(w), Orders: ordersByPower(w, v, played[i])}
		if len(season.Departures) > 0 { // the orders do not lead to the position, so they are not drawn
			phase.Remark = w.Say("diplomacy.as_first_printed", "differences", strings.Join(season.Departures, "; "))
			drawn, caption = nil, "diplomacy.map_as_first_printed"
		}
		turn.Phases = append(turn.Phases, phase)
	}
	caption = w.Say(caption, "game", f.Name.Value, "season", turn.Title)
	if figure, ok := atlas.Map(turn.Name, caption, draw.NewTurn(drawn, played[len(played)-1].After)).(doc.Figure); ok {
		turn.Map = &figure
	}
	return turn, nil
}

func ordersByPower(w *words.Book, v *board.Variant, played record.Played) (all []compose.PowerOrders) {
	rulings := slices.Concat(played.Orders, played.Defaults)
	for power := range v.Powers() {
		var texts []string
		for _, ruling := range rulings {
			switch {
			case ruling.Unit.Power != power:
			case ruling.Void:
				texts = append(texts, w.Say("erratum.void", "order", whitespace.Collapse(ruling.Written)))
			case ruling.OK:
				texts = append(texts, ruling.In(w, v, board.Abbreviations))
			default:
				texts = append(texts, w.Say("history.failed", "order", ruling.In(w, v, board.Abbreviations)))
			}
		}
		if texts != nil {
			all = append(all, compose.PowerOrders{Power: v.Nation(power).Name, Orders: strings.Join(texts, ", ")})
		}
	}
	return all
}
