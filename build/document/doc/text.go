package doc

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
)

// Text is a run of styled words. A "\n" in it is a forced line break.
type Text []Span

// A Span is words in one style, or the mark of a footnote.
type Span struct {
	Text  string
	Style Style
	Link  string    // a safe URL, which may be relative to the folder, or "#" and the ID of a section or heading
	Note  *Footnote // set on a span with no Text
	At    diag.Place
	// PaperOnly is for words that the web page has no use for, since it prints the paragraphs' Details.
	PaperOnly bool
}

// A Style is a set of the flags below.
type Style uint8

const (
	Bold Style = 1 << iota
	Italic
	Mono
	Struck
	Failed // an order that did not succeed, which zines underline
	Aside  // the editor's ((remark)) amid someone else's words, brackets included
	Underlined
)

// A Footnote is numbered by the edition that prints it. Several marks may share one.
type Footnote struct{ Blocks []Block }

// Plain returns words with no style.
func Plain(words string) Text { return Styled(0, words) }

// Styled returns words in one style.
func Styled(style Style, words string) Text {
	if words == "" {
		return nil
	}
	return Text{{Text: words, Style: style}}
}

// Add returns t followed by more words.
func (t Text) Add(style Style, words string) Text { return append(t, Styled(style, words)...) }

// OnPaperOnly returns t with each span marked PaperOnly.
func (t Text) OnPaperOnly() Text {
	marked := slices.Clone(t)
	for i := range marked {
		marked[i].PaperOnly = true
	}
	return marked
}

// String returns the words alone.
func (t Text) String() string {
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}
