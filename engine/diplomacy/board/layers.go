package board

import (
	"slices"
	"strings"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
)

// layers holds one table as each file in a chain of variants gives it, the base first.
type layers []*conf.Table

// get returns a key's value from the last file that gives it.
func (l layers) get(key string) conf.Value {
	value := l[len(l)-1].Get(key)
	for i := len(l) - 2; i >= 0 && !value.Present(); i-- {
		if below := l[i].Get(key); below.Present() {
			value = below
		}
	}
	return value
}

// text is get for a string with a default.
func (l layers) text(key, fallback string) string {
	if text := strings.TrimSpace(l.get(key).String()); text != "" {
		return text
	}
	return fallback
}

// number is get for a whole number with a default.
func (l layers) number(key string, fallback, least, most int) int {
	if value := l.get(key); value.Present() {
		return value.IntIn(least, most)
	}
	return fallback
}

// all joins the lists that every file gives for a key.
func (l layers) all(key string) []string {
	var all []string
	for _, t := range l {
		all = append(all, t.Get(key).Strings()...)
	}
	return all
}

// table returns the layers of a table within l. The value true is an empty table, and false
// drops the table so far. It is nil if there is none.
func (l layers) table(key string) layers {
	var inner layers
	for _, t := range l {
		switch value := t.Get(key); {
		case value.Kind() == conf.KindBool && !value.Bool():
			inner = nil
		case value.Kind() == conf.KindBool:
			inner = append(inner, conf.Unread(t.At().File, t.Log()))
		case value.Present():
			inner = append(inner, value.Table())
		}
	}
	return inner
}

// A description is a power or a province, with all that the files say of it.
type description struct {
	key diag.Text // as the first file spells it, where the last has it
	layers
}

// descriptions merges a table whose keys are names. Setting a name to false removes it.
func (l layers) descriptions(key, noun string, most int) []*description {
	var all []*description
	index := map[string]*description{}
	for _, t := range l {
		for _, e := range t.Get(key).Table().Entries() {
			d := index[fold(e.Key.Value)]
			if e.Kind() == conf.KindBool && !e.Bool() {
				if d == nil {
					e.Errorf("there is no %s %q to remove", noun, e.Key.Value)
				}
				all = slices.DeleteFunc(all, func(other *description) bool { return other == d })
				delete(index, fold(e.Key.Value))
				continue
			}
			if d == nil && len(all) == most {
				e.Errorf("a variant may have at most %d %ss", most, noun)
				return nil
			}
			if d == nil {
				d = &description{key: e.Key}
				all = append(all, d)
				index[fold(e.Key.Value)] = d
			}
			d.key.At = e.Key.At
			d.layers = append(d.layers, e.Table())
		}
	}
	return all
}

// items reads a list, or one string whose items are separated by commas or line ends.
func items(value conf.Value) []diag.Text {
	var list []diag.Text
	for _, text := range value.Texts() {
		for n, line := range strings.Split(text.Value, "\n") {
			for _, item := range strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ';' }) {
				item = strings.TrimSpace(item)
				if item != "" {
					list = append(list, diag.Text{Value: item, At: text.LineAt(n)})
				}
			}
		}
	}
	return list
}

// codeList is items for codes, which may also be separated by spaces.
func codeList(value conf.Value) []diag.Text {
	var list []diag.Text
	for _, item := range items(value) {
		for _, word := range strings.Fields(item.Value) {
			list = append(list, diag.Text{Value: word, At: item.At})
		}
	}
	return list
}

// passes reports whether err is nil. If it is not, it logs it against the text that caused it.
func passes(log *diag.Log, text diag.Text, err error) bool {
	if err != nil {
		log.Add(diag.Message{At: text.At, Text: err.Error(), Mark: text.Value})
	}
	return err == nil
}
