package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
)

// An object is a JSON object being read. It keeps the first fault, and knows which keys were asked for.
type object struct {
	values map[string]json.RawMessage
	keys   []string // as written, in order of spelling
	known  []string
	err    error
}

func newObject(values map[string]json.RawMessage) *object {
	return &object{values: values, keys: slices.Sorted(maps.Keys(values))}
}

// raw returns a key's value, in any letter case, or nil if it is absent or null.
func (o *object) raw(key string) (value json.RawMessage) {
	o.known = append(o.known, key)
	for _, written := range o.keys {
		if strings.EqualFold(written, key) && string(o.values[written]) != "null" {
			value = o.values[written]
		}
	}
	return value
}

// get decodes a key's value, if it has one. Shape says what it should look like.
func (o *object) get(key string, into any, shape string) {
	if value := o.raw(key); value != nil && json.Unmarshal(value, into) != nil {
		o.fail(fmt.Errorf("%q should be %s", key, shape))
	}
}

// choice reads one of some words, or "" if the key is absent. Quotes round a number are optional.
func (o *object) choice(key string, words ...string) string {
	value := o.raw(key)
	word := strings.ToLower(strings.Trim(string(value), `"`))
	if value != nil && !slices.Contains(words, word) {
		o.fail(fmt.Errorf("%q cannot be %.40q%s", key, word, diag.DidYouMean(word, words)))
	}
	return word
}

func (o *object) phase() *board.Phase {
	var text *string
	if o.get("phase", &text, `a phase, such as "S1901M"`); text == nil {
		return nil
	}
	phase, err := board.ParsePhase(*text)
	o.fail(err)
	return &phase
}

func (o *object) fail(err error) { o.err = cmp.Or(o.err, err) }

// done returns the first fault, or one for a key that is neither known nor to be ignored.
func (o *object) done(ignored ...string) error {
	known := append(o.known, ignored...)
	for _, key := range o.keys {
		if !slices.Contains(known, strings.ToLower(key)) {
			return fmt.Errorf("unknown key %.40q%s", key, diag.DidYouMean(key, known))
		}
	}
	return o.err
}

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
	name, start := "standard", readStart(o)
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
	const units, provinces = `units by power, such as {"France": ["A par"]}`, `provinces by power, such as {"France": ["par"]}`
	const moves = `moves by fleet, such as {"A/F nth": 2}`
	if phase := o.phase(); phase != nil {
		s.Phase = *phase
	}
	o.get("units", &s.Units, units)
	o.get("dislodged", &s.Dislodged, units)
	o.get("retreats", &s.Retreats, `provinces by unit, such as {"A vie": ["boh"]}`)
	o.get("centers", &s.Centers, provinces)
	o.get("off_board", &s.OffBoard, units)
	o.get("aboard", &s.Aboard, moves)
	o.get("dislodged_aboard", &s.DislodgedAboard, moves)
	o.get("control", &s.Control, provinces)
	o.get("railways", &s.Railways, provinces)
	return s
}

func readRules(o *object) judge.Rules {
	var values map[string]json.RawMessage
	o.get("houserules", &values, `an object, such as {"unit_letter": "optional"}`)
	house, unwanted := newObject(values), true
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

func readSteps(o *object) []asked {
	var list []json.RawMessage
	o.get("steps", &list, `a list, such as [{"orders": {"France": ["A par - bur"]}}]`)
	if len(list) > MaxSteps {
		o.fail(fmt.Errorf("a game may have at most %d steps", MaxSteps))
		return nil
	}
	steps := make([]asked, len(list))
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
