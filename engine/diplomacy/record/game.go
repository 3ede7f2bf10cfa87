package record

import (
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

// usualPowers is more than most games have. A list of a constant size stays off the heap.
const usualPowers = 16

// A game is one line of input, read and checked.
type game struct {
	id       rawJSON
	rules    judge.Rules
	steps    []requestedStep
	position *board.Position
	past     []interpret.Past  // what conditions may ask about: the last moves, and the phases since
	entries  []interpret.Entry // the last step's, whose room the next step uses again
}

// A requestedStep is one phase to play. With no phase it is the next in which there is something to order.
type requestedStep struct {
	phase  *namedPhase
	orders map[string][]string // by power
}

func (g *game) play() ([]Step, error) {
	steps := make([]Step, 0, len(g.steps))
	var orders, bytes int
	for n, step := range g.steps {
		if err := g.skipTo(g.meant(step.phase)); err != nil {
			return nil, fmt.Errorf("step %d: %w", n+1, err)
		}
		entries, err := g.read(step.orders)
		if err != nil {
			return nil, fmt.Errorf("step %d: %w", n+1, err)
		}
		orders += len(entries)
		for i := range entries {
			bytes += len(entries[i].Text)
		}
		if orders > MaxOrders || bytes > 2*MaxLine {
			return nil, fmt.Errorf("step %d: a game may hold at most %d orders, of %d MB in all", n+1, MaxOrders, 2*MaxLine>>20)
		}
		played, next, happened := Play(g.position, entries, g.rules)
		steps = append(steps, played)
		g.advance(next, happened)
	}
	return steps, nil
}

// advance goes on to the next position, and remembers the phase that led to it.
func (g *game) advance(next *board.Position, happened interpret.Past) {
	g.position = next
	if happened.Phase.Kind() == board.Movement {
		g.past = g.past[:0]
	}
	g.past = append(g.past, happened)
}

// meant gives the phase that a step's name stands for at this point in the game, or nil if it has no name.
func (g *game) meant(named *namedPhase) *board.Phase {
	if named == nil {
		return nil
	}
	phase := named.Phase
	movesArePlayed := phase.Compare(g.position.Phase) < 0
	if named.autumn && movesArePlayed {
		phase = phase.Next()
	}
	return &phase
}

// skipTo plays the phases before the one wanted, with no orders.
func (g *game) skipTo(wanted *board.Phase) error {
	if wanted != nil && wanted.Compare(g.position.Phase) < 0 {
		return fmt.Errorf("%s has been played already; the next phase is %s", wanted, g.position.Phase)
	}
	for g.position.Phase.Year <= board.LastYear {
		if g.hasReached(wanted) {
			return nil
		}
		out := judge.Adjudicate(g.position, g.rules, nil)
		g.advance(out.After, interpret.Record(g.position.Phase, &out))
	}
	return fmt.Errorf("no game goes on after %d", board.LastYear)
}

func (g *game) hasReached(wanted *board.Phase) bool {
	if wanted != nil {
		return g.position.Phase == *wanted
	}
	return g.position.Phase.Kind() == board.Movement || judge.Pending(g.position)
}

// read reads every power's orders, in the variant's order of powers.
func (g *game) read(orders map[string][]string) ([]interpret.Entry, error) {
	v := g.position.Variant
	texts := make([][]string, v.PowerCount()+1)
	names := slices.AppendSeq(make([]string, 0, usualPowers), maps.Keys(orders))
	slices.Sort(names)
	for _, name := range names {
		power, err := v.ParsePower(name)
		if err != nil {
			return nil, err
		}
		if texts[power] == nil {
			texts[power] = orders[name]
		} else { // the power is given under two names
			texts[power] = slices.Concat(texts[power], orders[name])
		}
	}
	all := g.entries[:0]
	for power := range v.Powers() {
		if len(texts[power]) == 0 {
			continue
		}
		entries, err := interpret.ForPhase(g.position, power, texts[power], g.rules, g.past)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", v.Nation(power).Name, err)
		}
		all = append(all, entries...)
	}
	g.entries = all
	return all, nil
}
