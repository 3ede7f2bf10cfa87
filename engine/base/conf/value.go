package conf

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/base/money"
)

// A Kind is the shape of a value. A date is a string until a reader asks for a Day.
type Kind int

const (
	KindAbsent Kind = iota
	KindString
	KindNumber
	KindBool
	KindList
	KindTable
)

var kindNames = [...]string{"nothing", "text", "a number", "true or false", "a list", "a table"}

// A Value is what a key holds. An absent one reads as zero; one of the wrong type logs a fault and reads as zero.
type Value struct {
	node *node // nil if it is absent
	log  *diag.Log
	// absentFrom is the table that lacks the key. Most keys are absent, so they get no node of their own.
	absentFrom *node
}

// Kind gives the value's shape, for a key that takes more than one.
func (v Value) Kind() Kind {
	if v.node == nil {
		return KindAbsent
	}
	return v.node.kind
}

// Present reports whether the key was given.
func (v Value) Present() bool { return v.Kind() != KindAbsent }

// At is the key's line, or its table's if it is absent.
func (v Value) At() diag.Place {
	if n := cmp.Or(v.node, v.absentFrom); n != nil {
		return n.at
	}
	return diag.Place{}
}

// Errorf logs a fault in the value.
func (v Value) Errorf(format string, args ...any) { v.log.Errorf(v.At(), format, args...) }

// WithLog returns the value with its faults going to another log, for a reader that comes later.
func (v Value) WithLog(log *diag.Log) Value {
	v.log = log
	return v
}

// Skip leaves the keys inside the value out of Done.
func (v Value) Skip() {
	if v.Present() {
		for _, n := range append([]*node{v.node}, v.node.items...) {
			n.opened = false
		}
	}
}

// scalar returns a string's value, or a number as it was typed. For any other kind of value it logs
// that the key must be what want describes.
func (v Value) scalar(want string) (string, bool) {
	switch v.Kind() {
	case KindString, KindNumber:
		return v.node.text.Value, true
	case KindAbsent:
	default:
		v.Errorf("%s must be %s, not %s", v.node.key, want, kindNames[v.Kind()])
	}
	return "", false
}

// String reads text. A number stays as it was typed.
func (v Value) String() string { return v.Text().Value }

// Text reads text with its place.
func (v Value) Text() diag.Text {
	if _, ok := v.scalar("text in quotes"); ok {
		return v.node.text
	}
	return diag.Text{At: v.At(), OneLine: true}
}

// Int reads a whole number, of a size that sums cannot overflow.
func (v Value) Int() int { return v.IntIn(-math.MaxInt32, math.MaxInt32) }

// IntIn reads a whole number from least to most.
func (v Value) IntIn(least, most int) int {
	text, ok := v.scalar("a whole number")
	if !ok {
		return 0
	}
	digits := strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	base := 10
	if hex, ok := strings.CutPrefix(digits, "0x"); ok {
		digits, base = hex, 16
	}
	n, err := strconv.ParseInt(digits, base, 64)
	switch {
	case err != nil:
		v.Errorf("%s must be a whole number, not %q", v.node.key, text)
	case n < int64(least) || n > int64(most):
		v.Errorf("%s must be from %d to %d, not %d", v.node.key, least, most, n)
	default:
		return int(n)
	}
	return 0
}

// Float reads a number that may have a fraction.
func (v Value) Float() float64 {
	text, ok := v.scalar("a number")
	if !ok {
		return 0
	}
	f, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(text), "_", ""), 64)
	if err != nil || math.IsInf(f, 0) || math.IsNaN(f) {
		v.Errorf("%s must be a number, not %q", v.node.key, text)
		return 0
	}
	return f
}

// Bool reads true or false, or yes or no.
func (v Value) Bool() bool {
	if v.Kind() == KindBool {
		return v.node.truth
	}
	text, given := v.scalar("true or false")
	truth, ok := truthOf(text)
	if given && !ok {
		v.Errorf("%s must be true or false, not %q", v.node.key, text)
	}
	return truth
}

// Day reads a date in any spelling that has one meaning.
func (v Value) Day() date.Day { return v.Moment().Day }

// Moment reads a date with an optional time of day.
func (v Value) Moment() date.Moment { return v.MomentIn(date.Zone{}) }

// MomentIn is Moment by a zone's clock, to which a time that gives its offset from UTC is converted.
func (v Value) MomentIn(zone date.Zone) date.Moment { return parsed(v, "a date", zone.ParseMoment) }

// Money reads an amount that jikai wrote, which has no sign of a currency.
func (v Value) Money() money.Cents { return v.MoneyIn("") }

// MoneyIn reads an amount that is not negative, as people write it in a currency.
func (v Value) MoneyIn(currency money.Currency) money.Cents {
	return parsed(v, "an amount of money", currency.Parse)
}

// parsed reads a scalar with a parser from another package, and logs that parser's error.
func parsed[T any](v Value, want string, parse func(string) (T, error)) T {
	text, ok := v.scalar(want)
	if !ok {
		var zero T
		return zero
	}
	result, err := parse(text)
	if err != nil {
		v.Errorf("%s: %v", v.node.key, err)
	}
	return result
}

// List reads a list. A lone value is a list of one.
func (v Value) List() []Value {
	switch v.Kind() {
	case KindAbsent:
		return nil
	case KindList:
		return mapSlice(v.node.items, func(n *node) Value { return Value{node: n, log: v.log} })
	}
	return []Value{v}
}

// Strings reads a list of text.
func (v Value) Strings() []string { return mapSlice(v.List(), Value.String) }

// Texts reads a list of text with places.
func (v Value) Texts() []diag.Text { return mapSlice(v.List(), Value.Text) }

// Tables reads a [[list]] of tables.
func (v Value) Tables() []*Table { return mapSlice(v.List(), Value.Table) }

// Table reads a table. An absent one is empty.
func (v Value) Table() *Table {
	switch v.Kind() {
	case KindTable:
		v.node.opened = true
		return &Table{v.node, v.log}
	case KindAbsent:
		return emptyTable(v.At(), v.absentFrom != nil && v.absentFrom.broken, v.log)
	}
	v.Errorf("%s must be a table of keys and values, not %s", v.node.key, kindNames[v.Kind()])
	return emptyTable(v.At(), true, v.log)
}

// OneOf reads one of a few words, in any letter case. An absent or wrong one gives fallback.
func OneOf[T ~string](v Value, fallback T, choices ...T) T {
	word, ok := v.scalar("text in quotes")
	if !ok {
		return fallback
	}
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(word), string(choice)) {
			return choice
		}
	}
	v.log.Unknown(v.At(), v.node.key, word, mapSlice(choices, func(c T) string { return string(c) }))
	return fallback
}

func mapSlice[A, B any](list []A, f func(A) B) []B {
	if len(list) == 0 {
		return nil
	}
	results := make([]B, len(list))
	for i, a := range list {
		results[i] = f(a)
	}
	return results
}
