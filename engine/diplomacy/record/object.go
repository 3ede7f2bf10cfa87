package record

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

// An object is a JSON object being read. It keeps the first fault, and knows which keys were asked for.
type object struct {
	members []member // sorted by key
	known   []string // the keys asked for
	err     error
}

// newObject opens an object, or gives an empty one if value is anything else. Of a key that is repeated, the last counts.
func newObject(value rawJSON) *object {
	const usualKeys = 4
	o := &object{members: make([]member, 0, usualKeys), known: make([]string, 0, usualKeys)}
	if !value.isObject() {
		return o
	}
	o.members = value.appendMembers(o.members)
	slices.Reverse(o.members)
	slices.SortStableFunc(o.members, func(a, b member) int { return cmp.Compare(a.key, b.key) })
	o.members = slices.CompactFunc(o.members, func(a, b member) bool { return a.key == b.key })
	return o
}

// raw returns a key's value, in any letter case. It is null if the key is absent.
func (o *object) raw(key string) rawJSON {
	o.known = append(o.known, key)
	value := null
	for _, m := range o.members {
		if strings.EqualFold(m.key, key) && m.value != null {
			value = m.value
		}
	}
	return value
}

// shaped is raw for a value that must pass a test. If it fails, it is null. Shape says what it should look like.
func (o *object) shaped(key string, test func(rawJSON) bool, shape string) rawJSON {
	value := o.raw(key)
	if value != null && !test(value) {
		o.fail(fmt.Errorf("%q should be %s", key, shape))
		return null
	}
	return value
}

// get decodes a key's value, if it has one.
func (o *object) get(key string, into any, shape string) {
	o.shaped(key, func(value rawJSON) bool { return json.Unmarshal([]byte(value), into) == nil }, shape)
}

// lists is get for lists of strings by name. It returns nil if the key is absent.
func (o *object) lists(key, shape string) (lists map[string][]string) {
	o.shaped(key, func(value rawJSON) (ok bool) {
		lists, ok = value.lists()
		return ok
	}, shape)
	return lists
}

// choice reads one of some words, or "" if the key is absent. Quotes round a number are optional.
func (o *object) choice(key string, words ...string) string {
	value := o.raw(key)
	if value == null {
		return ""
	}
	word := strings.ToLower(strings.Trim(string(value), `"`))
	if !slices.Contains(words, word) {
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
	value := o.shaped("phase", rawJSON.isString, `a phase, such as "S1901M"`)
	if value == null {
		return nil
	}
	phase, err := board.ParsePhase(value.text())
	o.fail(err)
	return &namedPhase{phase, board.SaysAutumn(value.text())}
}

func (o *object) fail(err error) { o.err = cmp.Or(o.err, err) }

// done returns the first fault, or one for a key that is neither known nor to be ignored.
func (o *object) done(ignored ...string) error {
	known := append(o.known, ignored...)
	for _, m := range o.members {
		if !slices.Contains(known, strings.ToLower(m.key)) {
			return fmt.Errorf("unknown key %.40q%s", m.key, diag.DidYouMean(m.key, known))
		}
	}
	return o.err
}
