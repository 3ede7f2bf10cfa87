package typeset

import (
	"slices"
	"strings"

	"jikai/build/graphics/frame"
)

// copyWordWhole lets a word that is divided between two lines be copied and found as one.
// Its first half is made to stand for all of it, and its second half for only the space that follows.
// Some viewers ignore a half that stands for nothing, so a word with no space after it is left divided.
func (p *measuredText) copyWordWhole(above, below *box) {
	at := slices.IndexFunc(above.Items, func(item frame.Item) bool {
		text, isText := item.(frame.Text)
		return isText && text.Hyphen
	})
	ending := above.Items[at].(frame.Text)
	opening := below.Items[0].(frame.Text)
	wordEnd := strings.IndexByte(opening.Text, ' ')
	if wordEnd < 0 {
		return
	}
	before, firstHalf := p.cutText(ending, strings.LastIndexByte(ending.Text, ' ')+1)
	secondHalf, after := p.cutText(opening, wordEnd+1)
	word := strings.TrimSuffix(firstHalf.Text, "-") + opening.Text[:wordEnd]
	firstHalf.Copied = strings.ReplaceAll(word, string(softHyphen), "")
	secondHalf.Copied = " "
	above.Items = slices.Replace(above.Items, at, at+1, withWords(before, firstHalf)...)
	below.Items = slices.Replace(below.Items, 0, 1, withWords(secondHalf, after)...)
}

// cutText divides a run after a space, or at its start, so that the two parts draw as the whole did.
func (p *measuredText) cutText(text frame.Text, at int) (left, right frame.Text) {
	left, right = text, text
	left.Text = text.Text[:at]
	left.Hyphen = false
	right.Text = text.Text[at:]
	right.At.X += p.fonts.Width(&left)
	return left, right
}

// withWords returns those of some runs that are not empty.
func withWords(runs ...frame.Text) (items []frame.Item) {
	for _, run := range runs {
		if run.Text != "" {
			items = append(items, run)
		}
	}
	return items
}
