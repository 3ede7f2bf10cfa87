package source

import (
	"unicode/utf8"

	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/base/whitespace"
)

// Words reads a name or title: one line, and not blank.
func Words(v conf.Value) diag.Text {
	text := v.Text()
	text.Value = whitespace.Collapse(text.Value)
	if text.Value == "" && v.Kind() == conf.KindString {
		v.Errorf("this may not be blank")
	}
	return text
}

// Title reads words that are printed again and again.
func Title(v conf.Value) diag.Text { return short(v, Words(v)) }

// label is Title for words that may be blank.
func label(v conf.Value) diag.Text { return short(v, v.Text()) }

func short(v conf.Value, text diag.Text) diag.Text {
	if utf8.RuneCountInString(text.Value) > MaxName {
		v.Errorf("this is longer than the limit of %d characters", MaxName)
		text.Value = string([]rune(text.Value)[:MaxName])
	}
	return text
}
