package record

import (
	"encoding/json"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// A rawJSON is the text of one value, with no space round it. It is cut from a line that encoding/json has found
// well formed, so its methods check nothing. They exist because that package would check and copy the line
// again at each level of its nesting, which takes longer than playing the game.
type rawJSON string

const null rawJSON = "null"

func (r rawJSON) isObject() bool { return r[0] == '{' }
func (r rawJSON) isList() bool   { return r[0] == '[' }
func (r rawJSON) isString() bool { return r[0] == '"' }

// text returns the value of a string.
func (r rawJSON) text() string {
	inside := string(r[1 : len(r)-1])
	if !strings.Contains(inside, `\`) && utf8.ValidString(inside) {
		return inside
	}
	var text string
	_ = json.Unmarshal([]byte(r), &text) // it is well formed
	return text
}

// items yields the values in a list. Of an object, it yields each key and then its value.
func (r rawJSON) items() iter.Seq[rawJSON] {
	return func(yield func(rawJSON) bool) {
		for i := 1; i < len(r)-1; {
			if isSeparator(r[i]) {
				i++
				continue
			}
			end := r.endOfValue(i)
			if !yield(r[i:end]) {
				return
			}
			i = end
		}
	}
}

// A member is a key of an object, and its value.
type member struct {
	key   string
	value rawJSON
}

// appendMembers lists an object's members, as they were written.
func (r rawJSON) appendMembers(members []member) []member {
	isKey := true
	for item := range r.items() {
		if isKey {
			members = append(members, member{key: item.text()})
		} else {
			members[len(members)-1].value = item
		}
		isKey = !isKey
	}
	return members
}

func isSeparator(c byte) bool { return c <= ' ' || c == ',' || c == ':' }

// endOfValue returns where the value that starts at i, inside r, ends.
func (r rawJSON) endOfValue(i int) int {
	switch r[i] {
	case '"':
		return r.endOfString(i)
	case '{', '[':
		return r.endOfBrackets(i)
	}
	for i < len(r)-1 && !isSeparator(r[i]) { // a number, true, false or null
		i++
	}
	return i
}

func (r rawJSON) endOfString(i int) int {
	for i++; r[i] != '"'; i++ {
		if r[i] == '\\' {
			i++
		}
	}
	return i + 1
}

func (r rawJSON) endOfBrackets(i int) int {
	for depth := 0; ; i++ {
		switch r[i] {
		case '"':
			i = r.endOfString(i) - 1
		case '{', '[':
			depth++
		case '}', ']':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
}

// lists reads an object that holds lists of strings, and reports whether it is one. Null will do for
// an empty list or string.
func (r rawJSON) lists() (lists map[string][]string, ok bool) {
	if !r.isObject() {
		return nil, false
	}
	lists = map[string][]string{}
	all := make([]string, 0, strings.Count(string(r), ",")+1) // so that the lists share one allocation
	for _, m := range r.appendMembers(make([]member, 0, usualPowers)) {
		start := len(all)
		all, ok = m.value.appendTexts(all)
		if !ok {
			return nil, false
		}
		lists[m.key] = slices.Clip(all[start:])
	}
	return lists, true
}

// appendTexts reads a list of strings, and reports whether it is one.
func (r rawJSON) appendTexts(texts []string) (_ []string, ok bool) {
	if !r.isList() {
		return texts, r == null
	}
	for item := range r.items() {
		switch {
		case item.isString():
			texts = append(texts, item.text())
		case item == null:
			texts = append(texts, "")
		default:
			return nil, false
		}
	}
	return texts, true
}
