package source

import (
	"unicode/utf8"

	"jikai/engine/conf"
	"jikai/engine/diag"
)

// Limits on a whole zine, and on one issue. docs/limits.md states them.
const (
	MaxPeople = 20_000
	MaxGames  = 2000
	MaxName   = 200 // characters in a title or name, which may be printed on every page

	MaxContents     = 1000      // entries of the running order, or articles in the folder
	MaxCopyBytes    = 4 << 20   // in all its articles
	MaxCopyLines    = 100_000   // a short line, such as an item of a list, costs far more than its bytes
	MaxPictures     = 1000      // links to them
	MaxPictureBytes = 100 << 20 // in all, once they are reduced for publishing

	maxLayoutSize = 32 << 20 // one file of layouts/; fonts are the largest
	maxKitSize    = 128 << 20
)

// title reads words that are printed again and again.
func title(v conf.Value) diag.Text { return short(v, words(v)) }

// label is title for words that may be blank.
func label(v conf.Value) diag.Text { return short(v, v.Text()) }

func short(v conf.Value, text diag.Text) diag.Text {
	if utf8.RuneCountInString(text.Value) > MaxName {
		v.Errorf("this is longer than the limit of %d characters", MaxName)
		text.Value = string([]rune(text.Value)[:MaxName])
	}
	return text
}
