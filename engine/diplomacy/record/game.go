package record

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
)

// The limits on one line of the protocol. A game of twenty years takes about a hundredth of each.
const (
	MaxLine   = 4 << 20 // bytes
	MaxSteps  = 5000
	MaxOrders = 200_000
)

// A game is one line of input, read and checked.
type game struct {
	id       json.RawMessage
	rules    judge.Rules
	position *board.Position
	steps    []asked
}

// asked is one step of a game. With no phase it is the next in which there is something to order.
type asked struct {
	phase  *board.Phase
	orders map[string][]string
}

func (g *game) play() ([]Step, error) {
	steps := make([]Step, 0, len(g.steps))
	var past []interpret.Past
	orders, bytes := 0, 0
	for n, step := range g.steps {
		var err error
		var entries []interpret.Entry
		if past, err = g.reach(step.phase, past); err == nil {
			entries, err = g.read(step.orders, past)
		}
		if err != nil {
			return nil, fmt.Errorf("step %d: %w", n+1, err)
		}
		for i := range entries {
			bytes += len(entries[i].Text)
		}
		if orders += len(entries); orders > MaxOrders || bytes > 2*MaxLine {
			return nil, fmt.Errorf("step %d: a game may hold at most %d orders, of %d MB in all", n+1, MaxOrders, 2*MaxLine>>20)
		}
		played, next, record := Play(g.position, entries, g.rules)
		steps, g.position, past = append(steps, played), next, remember(past, record)
	}
	return steps, nil
}

// remember adds a phase to what conditions may ask about, which starts afresh with each move.
func remember(past []interpret.Past, record interpret.Past) []interpret.Past {
	if record.Phase.Kind() == board.Movement {
		past = past[:0]
	}
	return append(past, record)
}

// reach plays the phases before the one wanted, with no orders.
func (g *game) reach(wanted *board.Phase, past []interpret.Past) ([]interpret.Past, error) {
	if wanted != nil && wanted.Compare(g.position.Phase) < 0 {
		return nil, fmt.Errorf("%s has been played already; the next phase is %s", wanted, g.position.Phase)
	}
	for {
		phase := g.position.Phase
		if phase.Year > board.LastYear {
			return nil, fmt.Errorf("no game goes on after %d", board.LastYear)
		}
		if wanted != nil && *wanted == phase || wanted == nil && (phase.Kind() == board.Movement || judge.Pending(g.position)) {
			return past, nil
		}
		out := judge.Adjudicate(g.position, g.rules, nil)
		g.position, past = out.After, remember(past, interpret.Record(phase, &out))
	}
}

// read reads every power's orders, in the variant's order of powers.
func (g *game) read(orders map[string][]string, past []interpret.Past) ([]interpret.Entry, error) {
	v := g.position.Variant
	texts := make([][]string, v.PowerCount()+1)
	count := 0
	for _, name := range slices.Sorted(maps.Keys(orders)) {
		power, err := v.ParsePower(name)
		if err != nil {
			return nil, err
		}
		texts[power], count = append(texts[power], orders[name]...), count+len(orders[name])
	}
	all := make([]interpret.Entry, 0, min(count, MaxOrders))
	for power := range v.Powers() {
		if len(texts[power]) == 0 {
			continue
		}
		entries, err := interpret.ForPhase(g.position, power, texts[power], g.rules, past)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", v.Nation(power).Name, err)
		}
		all = append(all, entries...)
	}
	return all, nil
}
