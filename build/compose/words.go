package compose

import (
	"slices"

	"jikai/build/document/doc"
	"jikai/engine/base/words"
)

// Say gives one of the zine's phrases. See words.Book.Say.
func (c *Composer) Say(key string, values ...any) string { return c.Words.Say(key, values...) }

// Styled is Say for a phrase that is set in a style. A value that is a doc.Text keeps its own styles and places.
func (c *Composer) Styled(style doc.Style, key string, values ...any) doc.Text {
	inStyle := func(text string) doc.Text { return doc.Styled(style, text) }
	return slices.Concat(words.Rich(c.Words, inStyle, key, values...)...)
}
