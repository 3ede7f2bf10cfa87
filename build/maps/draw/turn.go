package draw

import (
	"fmt"
	"strings"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// A Turn is what one map shows: a position, and any phases that led to it.
type Turn struct {
	After  *board.Position
	phases []phase
}

type phase struct {
	before, after *board.Position
	orders        []played     // the legal ones
	overboard     []board.Unit // armies lost from aboard their fleets
}

type played struct {
	order.Order
	ok bool
	// stopped is how far a blocked Fast Move got, or the sea in which an army was left aboard.
	stopped board.Location
}

// Replay reads the record of the steps that led to a position.
func Replay(steps []record.Step, after *board.Position) (Turn, error) {
	t := Turn{After: after}
	for i := range steps {
		p, err := readStep(after.Variant, &steps[i])
		if err != nil {
			return Turn{}, fmt.Errorf("%s: %w", steps[i].Phase.Name(), err)
		}
		t.phases = append(t.phases, p)
	}
	return t, nil
}

func readStep(v *board.Variant, step *record.Step) (p phase, err error) {
	if p.before, err = step.Before(v); err != nil {
		return p, err
	}
	if p.after, err = step.After(v); err != nil {
		return p, err
	}
	for _, o := range step.Orders {
		typed, legal := o.Typed(v)
		if !legal {
			continue
		}
		result := played{Order: typed, ok: o.OK}
		if stop, err := v.ParseLocation(o.Stop); !o.OK && o.Stop != "" && err == nil && stop.Province != typed.Unit.Province {
			result.stopped = stop
		}
		p.orders = append(p.orders, result)
	}
	p.overboard = overboard(v, step)
	return p, nil
}

func overboard(v *board.Variant, step *record.Step) (armies []board.Unit) {
	note := func(powerName, unit string) {
		code, army := strings.CutPrefix(unit, "A ")
		if !army {
			return
		}
		power, _ := v.ParsePower(powerName)
		if sea, _ := v.ParseProvince(code); v.Space(sea).Terrain.Water() {
			armies = append(armies, board.Unit{Location: board.At(sea), Power: power, Kind: board.Army})
		}
	}
	for _, loss := range step.Losses {
		note(loss.Power, loss.Unit)
	}
	for _, orders := range [][]record.Order{step.Orders, step.Defaults} {
		for _, o := range orders {
			if o.OK && o.Read != nil && strings.HasPrefix(*o.Read, "Remove ") {
				note(o.Power, strings.TrimPrefix(*o.Read, "Remove "))
			}
		}
	}
	return armies
}
