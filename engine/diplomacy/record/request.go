package record

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// parse reads a line. The game that it returns has its id even when the rest is at fault.
func parse(line []byte, variants *board.Catalog) (game, error) {
	if !json.Valid(line) {
		return game{}, syntaxFault(line)
	}
	whole := rawJSON(bytes.TrimSpace(line))
	if !whole.isObject() {
		return game{}, errors.New("a line should be one JSON object")
	}
	o := newObject(whole)
	g := game{id: o.raw("id"), rules: readRules(o), steps: readSteps(o)}
	start := readStart(o)
	name := "standard"
	o.get("variant", &name, `a name, such as "standard"`)
	if err := o.done("expect"); err != nil {
		return g, err
	}
	v, err := variants.Variant(name)
	if err == nil {
		g.position, err = v.Restore(start)
	}
	return g, err
}

// syntaxFault says where and why a line is not JSON.
func syntaxFault(line []byte) error {
	err := json.Unmarshal(line, new(any))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("not JSON, at byte %d: %w", syntax.Offset, err)
	}
	return err
}

func readStart(o *object) (s board.Snapshot) {
	const units = `units by power, such as {"France": ["A par"]}`
	const provinces = `provinces by power, such as {"France": ["par"]}`
	const moves = `moves by fleet, such as {"A/F nth": 2}`
	named := o.phase()
	s.Units = o.lists("units", units)
	s.Dislodged = o.lists("dislodged", units)
	s.Retreats = o.lists("retreats", `provinces by unit, such as {"A vie": ["boh"]}`)
	s.Centers = o.lists("centers", provinces)
	s.OffBoard = o.lists("off_board", units)
	o.get("aboard", &s.Aboard, moves)
	o.get("dislodged_aboard", &s.DislodgedAboard, moves)
	s.Control = o.lists("control", provinces)
	s.Railways = o.lists("railways", provinces)
	if named != nil {
		s.Phase = named.Phase
		if named.autumn && listsAny(s.Dislodged) {
			s.Phase = named.Next()
		}
	}
	return s
}

func listsAny(byPower map[string][]string) bool {
	for _, list := range byPower {
		if len(list) > 0 {
			return true
		}
	}
	return false
}

func readRules(o *object) judge.Rules {
	house := newObject(o.shaped("houserules", rawJSON.isObject, `an object, such as {"unit_letter": "optional"}`))
	unwanted := true
	house.get("unwanted_convoy", &unwanted, "true or false")
	rules := judge.Rulebook1976(unwanted)
	if cmp.Or(house.choice("rules", "1976", "modern"), o.choice("rules", "1976", "modern")) == "modern" {
		rules = judge.Modern()
	}
	if letter := house.choice("unit_letter", "required", "optional"); letter != "" {
		rules.LetterRequired = letter == "required"
	}
	// A zine's houserules may be pasted whole. Those about the post have no bearing here.
	if err := house.done("calendar", "separation_requests", "nvr", "dias", "victory"); err != nil {
		o.fail(fmt.Errorf("houserules: %w", err))
	}
	return rules
}

func readSteps(o *object) []requestedStep {
	value := o.shaped("steps", rawJSON.isList, `a list, such as [{"orders": {"France": ["A par - bur"]}}]`)
	if value == null {
		return nil
	}
	list := slices.Collect(value.items())
	if len(list) > MaxSteps {
		o.fail(fmt.Errorf("a game may have at most %d steps", MaxSteps))
		return nil
	}
	steps := make([]requestedStep, len(list))
	for n, raw := range list {
		step := newObject(raw)
		if raw != null && !raw.isObject() {
			step.fail(errors.New(`a step should be an object, such as {"orders": {}}`))
		}
		steps[n].phase = step.phase()
		steps[n].orders = step.lists("orders", `lists of orders by power, such as {"France": ["A par - bur"]}`)
		if err := step.done("expect"); err != nil {
			o.fail(fmt.Errorf("step %d: %w", n+1, err))
			return nil
		}
	}
	return steps
}
