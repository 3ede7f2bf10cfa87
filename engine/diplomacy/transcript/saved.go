package transcript

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/savedgame"
	"jikai/engine/postal/seats"
)

// IsSaved reports whether a file is JSON, and not a report.
func IsSaved(file diag.Text) bool { return strings.HasPrefix(strings.TrimSpace(file.Value), "{") }

// A savedFile is a saved game whose phases are still to be decoded, so that each can be given its line.
type savedFile struct {
	savedgame.Game
	Phases phaseList `json:"phases"`
}

// A phaseList stops at the limit, where a plain list would first take memory for them all.
type phaseList []json.RawMessage

func (l *phaseList) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(strings.NewReader(string(data)))
	if opening, _ := decoder.Token(); opening != json.Delim('[') {
		return errors.New("phases must be a list")
	}
	for decoder.More() {
		if len(*l) > MaxPhases { // the last has no orders
			return fmt.Errorf("a game may have at most %d phases", MaxPhases)
		}
		*l = append(*l, nil)
		if err := decoder.Decode(&(*l)[len(*l)-1]); err != nil {
			return err
		}
	}
	return nil
}

// ReadSaved reads saved-game JSON. Variant finds the board that it names. After a fault it returns nil.
func ReadSaved(file diag.Text, variant func(id string) (*board.Variant, error), log *diag.Log) *Record {
	if strings.Count(file.Value, ",") > maxCommas {
		log.Errorf(file.At, "this passes the limit of %d commas in a saved game", maxCommas)
		return nil
	}
	var saved savedFile
	if err := json.Unmarshal([]byte(file.Value), &saved); err != nil {
		logJSONFault(file, err, log)
		return nil
	}
	if len(saved.Phases) == 0 {
		log.Errorf(file.At, "this is no saved game: it has no phases")
		return nil
	}
	v, err := variant(saved.Map)
	if err != nil {
		log.Errorf(file.At, "%v", err)
		return nil
	}
	r := &Record{Variant: v, Extras: saved.Extras}
	if r.Extras.Rulebook != game.Rulebook1976 {
		r.Extras.Rulebook = game.Modern
	}
	rest := file
	for i, raw := range saved.Phases {
		start := max(strings.Index(rest.Value, string(raw)), 0)
		rest = diag.Text{Value: rest.Value[start:], At: rest.PlaceOf(start)}
		text := diag.Text{Value: string(raw), At: rest.At}
		var phase savedgame.Phase
		if err := json.Unmarshal(raw, &phase); err != nil {
			logJSONFault(text, err, log)
			return nil
		}
		if err := r.addSaved(phase, text, i == len(saved.Phases)-1); err != nil {
			log.Errorf(text.At, "phase %d, %.20q: %v", i+1, phase.Name, err)
			return nil
		}
	}
	return r
}

func logJSONFault(text diag.Text, err error, log *diag.Log) {
	at := func(offset int64) diag.Place { return text.PlaceOf(min(int(offset), len(text.Value))) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		log.Errorf(at(syntax.Offset), "this is not JSON: %v", err)
	} else if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		log.Errorf(at(misfit.Offset), "this is no saved game: %s may not be a JSON %s", misfit.Field, misfit.Value)
	} else {
		log.Errorf(text.At, "%v", err)
	}
}

func (r *Record) addSaved(saved savedgame.Phase, text diag.Text, isLast bool) error {
	when, err := r.savedPhase(saved, isLast)
	if err != nil {
		return err
	}
	if n := len(r.Phases); n > 0 && when.Compare(r.Phases[n-1].Phase) <= 0 {
		return fmt.Errorf("it cannot follow %s", r.Phases[n-1].Phase)
	}
	phase := newPhase(when, text.At)
	phase.state, err = restoreState(r.Variant, when, saved.State)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(saved.Orders)) {
		orders := saved.Orders[name]
		power, err := r.Variant.ParsePower(name)
		if err != nil && len(orders) > 0 {
			return err
		}
		tooLong := slices.ContainsFunc(orders, func(o string) bool { return len(o) > maxOrder })
		if tooLong || len(phase.lines[power])+len(orders) > maxOrders {
			return fmt.Errorf("a power may have at most %d orders, of %d bytes each", maxOrders, maxOrder)
		}
		for _, written := range orders {
			l := line{Text: diag.Text{Value: plainOrder(written, when), At: placeIn(text, written)}}
			l.markBy(strings.Join(saved.Results[savedgame.UnitOf(written)], ","))
			phase.lines[power] = append(phase.lines[power], l)
		}
	}
	phase.played = saved.Name != savedgame.Completed && (!isLast || len(phase.lines) > 0)
	r.Phases = append(r.Phases, phase)
	return nil
}

// placeIn finds the line of an order. A phase that is long with messages is not searched.
func placeIn(phase diag.Text, order string) diag.Place {
	const longest = 64 << 10
	if len(phase.Value) > longest {
		return phase.At
	}
	return phase.PlaceOf(max(strings.Index(phase.Value, `"`+order+`"`), 0))
}

// savedPhase reads a phase's name. The end of a game is given the phase that would have come next.
func (r *Record) savedPhase(saved savedgame.Phase, isLast bool) (board.Phase, error) {
	if saved.Name != savedgame.Completed {
		return r.Variant.ParsePhase(saved.Name)
	}
	if r.Extras.Result == "" {
		r.Extras.Result = seats.EndedByGM
	}
	switch {
	case !isLast:
		return board.Phase{}, errors.New("only the last phase may have that name")
	case r.Extras.Stopped != "":
		return r.Variant.ParsePhase(r.Extras.Stopped)
	case len(r.Phases) == 0:
		return board.Phase{}, errors.New("no phase was played")
	}
	next := r.Phases[len(r.Phases)-1].Next()
	if next.Kind() == board.Retreats && len(snapshotOf(next, saved.State).Dislodged) == 0 {
		next = next.Next()
	}
	return next, nil
}

// plainOrder turns the endings that only saved games use into words.
func plainOrder(text string, phase board.Phase) string {
	text = whitespace.Collapse(text)
	if unit, ok := strings.CutSuffix(text, " B"); ok {
		return "Build " + unit
	}
	if unit, ok := strings.CutSuffix(text, " D"); ok && phase.Kind() == board.Adjustments {
		return "Remove " + unit
	}
	if strings.HasSuffix(text, " VIA") {
		return text + " CONVOY"
	}
	return text
}

// restoreState returns nil for a phase that gives no board.
func restoreState(v *board.Variant, phase board.Phase, state savedgame.State) (*board.Position, error) {
	if state.Units == nil || state.Centers == nil {
		return nil, nil
	}
	for _, lists := range []map[string][]string{state.Units, state.Centers, state.OffBoard, state.Control, state.Railways} {
		size := len(lists)
		for _, list := range lists {
			size += len(list)
		}
		if size > 2*v.ProvinceCount()+v.PowerCount() {
			return nil, errors.New("its state lists more than the board can hold")
		}
	}
	return v.Restore(snapshotOf(phase, state))
}

// snapshotOf leaves out a dislodged unit that has nowhere to go, since we have already destroyed it.
func snapshotOf(phase board.Phase, state savedgame.State) board.Snapshot {
	s := board.Snapshot{
		Phase:     phase,
		Units:     map[string][]string{},
		Dislodged: map[string][]string{},
		Retreats:  map[string][]string{},
		Centers:   state.Centers,
		OffBoard:  state.OffBoard,
		Control:   state.Control,
		Railways:  state.Railways,
	}
	for power, units := range state.Units {
		for _, unit := range units {
			unit, dislodged := strings.CutPrefix(unit, "*")
			options, listed := state.Retreats[power][unit]
			switch {
			case !dislodged:
				s.Units[power] = append(s.Units[power], unit)
			case !listed:
				s.Dislodged[power] = append(s.Dislodged[power], unit)
			case len(options) > 0:
				s.Dislodged[power] = append(s.Dislodged[power], unit)
				s.Retreats[unit] = options
			}
		}
	}
	return s
}
