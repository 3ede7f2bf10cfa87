// Package words is the catalogue of everything that jikai itself says to a reader.
//
// No code that prints an issue or the site holds an English word. It asks a Book for a phrase by its
// key, and gives the values that go in it:
//
//	w.Say("rulings.takes_over", "player", "Ann", "power", "France")
//
// The phrases are in layouts/words, one file for each topic. A style replaces some of them, and then
// the zine replaces any that it likes. A phrase is a whole sentence or label with named placeholders,
// never a part to be glued to another, so that a zine can put its words in any order.
//
// Keys and placeholders are promised to zines: a release may add them, and never takes one away.
// Messages for the GM are not in the catalogue.
package words

import (
	"fmt"
	"strconv"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/money"
)

// A Book is the catalogue as one zine has it. It never changes, so several goroutines may use it.
// A nil Book is the built-in one: American, in dollars.
type Book struct {
	settings Settings
	replaced map[string]phrase // by the style or the zine
}

// Say returns a phrase, filled in. Values are pairs of a placeholder's name and what goes there: a string,
// an int, a date.Day, a money.Cents, or strings to be parted by commas. The int named "count" chooses among
// the forms of a plural.
func (b *Book) Say(key string, values ...any) string {
	pieces := b.phrase(key).form(values)
	if len(pieces) == 1 && pieces[0].name == "" {
		return pieces[0].text
	}
	const usualLength = 128 // a constant size keeps the buffer off the heap
	text := make([]byte, 0, usualLength)
	for _, p := range pieces {
		if p.name == "" {
			text = append(text, p.text...)
		} else {
			text = append(text, b.text(p.value(values))...)
		}
	}
	return string(text)
}

// Rich is Say for words that have more to them than letters, such as a style or a link. Values of
// type T go into the result as they are. Each run of words between them is made into a T by plain.
func Rich[T any](b *Book, plain func(string) T, key string, values ...any) []T {
	var parts []T
	var run strings.Builder
	endRun := func() {
		if run.Len() > 0 {
			parts = append(parts, plain(run.String()))
			run.Reset()
		}
	}
	for _, p := range b.phrase(key).form(values) {
		if p.name == "" {
			run.WriteString(p.text)
			continue
		}
		value := p.value(values)
		if rich, ok := value.(T); ok {
			endRun()
			parts = append(parts, rich)
		} else {
			run.WriteString(b.text(value))
		}
	}
	endRun()
	return parts
}

// Forms returns a phrase as it would be written in a file, for a script to fill in later.
func (b *Book) Forms(key string) map[Form]string {
	forms := map[Form]string{}
	for form, pieces := range b.phrase(key).forms() {
		forms[form] = spell(pieces)
	}
	return forms
}

// phrase finds a key. A test reads the source to see that every key in it exists. If one slips through
// it prints as itself, which is better on deadline night than no issue.
func (b *Book) phrase(key string) phrase {
	if b != nil {
		if p, ok := b.replaced[key]; ok {
			return p
		}
	}
	if p, ok := builtin()[key]; ok {
		return p
	}
	return phrase{other: []piece{{text: "[" + key + "]"}}}
}

func (b *Book) text(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case []string:
		return strings.Join(v, ", ")
	case int:
		return strconv.Itoa(v)
	case date.Day:
		return b.Date(v)
	case money.Cents:
		return b.Money(v)
	}
	return fmt.Sprint(value)
}
