package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// An object is a JSON object being read. It keeps the first fault, and knows which keys were asked for.
type object struct {
	values map[string]json.RawMessage
	keys   []string // as written, sorted
	known  []string // those asked for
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

// A namedPhase is a phase as a request gave it.
type namedPhase struct {
	board.Phase
	autumn bool // so that it is the Fall retreats, wherever it cannot be the moves
}

// phase returns nil if the object names none.
func (o *object) phase() *namedPhase {
	var text *string
	o.get("phase", &text, `a phase, such as "S1901M"`)
	if text == nil {
		return nil
	}
	phase, err := board.ParsePhase(*text)
	o.fail(err)
	return &namedPhase{phase, board.SaysAutumn(*text)}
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
