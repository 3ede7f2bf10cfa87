package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// parse reads a line. The game that it returns has its id even when the rest is at fault.
func parse(line []byte, variants *board.Catalog) (game, error) {
	var values map[string]json.RawMessage
	if err := json.Unmarshal(line, &values); err != nil || values == nil {
		if syntax := new(json.SyntaxError); errors.As(err, &syntax) {
			return game{}, fmt.Errorf("not JSON, at byte %d: %w", syntax.Offset, err)
		}
		return game{}, errors.New("a line should be one JSON object")
	}
	o := newObject(values)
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

func readStart(o *object) (s board.Snapshot) {
	const units = `units by power, such as {"France": ["A par"]}`
	const provinces = `provinces by power, such as {"France": ["par"]}`
	const moves = `moves by fleet, such as {"A/F nth": 2}`
	named := o.phase()
	o.get("units", &s.Units, units)
	o.get("dislodged", &s.Dislodged, units)
	o.get("retreats", &s.Retreats, `provinces by unit, such as {"A vie": ["boh"]}`)
	o.get("centers", &s.Centers, provinces)
	o.get("off_board", &s.OffBoard, units)
	o.get("aboard", &s.Aboard, moves)
	o.get("dislodged_aboard", &s.DislodgedAboard, moves)
	o.get("control", &s.Control, provinces)
	o.get("railways", &s.Railways, provinces)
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
	var values map[string]json.RawMessage
	o.get("houserules", &values, `an object, such as {"unit_letter": "optional"}`)
	house := newObject(values)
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
	var list []json.RawMessage
	o.get("steps", &list, `a list, such as [{"orders": {"France": ["A par - bur"]}}]`)
	if len(list) > MaxSteps {
		o.fail(fmt.Errorf("a game may have at most %d steps", MaxSteps))
		return nil
	}
	steps := make([]requestedStep, len(list))
	for n, raw := range list {
		var values map[string]json.RawMessage
		notObject := json.Unmarshal(raw, &values) != nil
		step := newObject(values)
		if notObject {
			step.fail(errors.New(`a step should be an object, such as {"orders": {}}`))
		}
		steps[n].phase = step.phase()
		step.get("orders", &steps[n].orders, `lists of orders by power, such as {"France": ["A par - bur"]}`)
		if err := step.done("expect"); err != nil {
			o.fail(fmt.Errorf("step %d: %w", n+1, err))
			return nil
		}
	}
	return steps
}
