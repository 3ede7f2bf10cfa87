package compose

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"jikai/build/document/doc"
)

// Each report ends with a key to the abbreviations that it uses, and to no others. Whatever prints an
// abbreviation notes it here, and the key is written once the report is whole.

// A Term names an abbreviation in the catalogue: the phrase key.TERM, which key.TERM_means explains.
type Term string

// The terms that more than one kind of game prints.
const (
	Paid Term = "paid"
	NMR  Term = "nmr"
)

// jargon is the hobby's, and means the same whoever writes it. So it is looked for in all of a report's words.
var jargon = []Term{"zat", "gm", NMR}

// Abbreviation gives a term's short form, and puts it in the key.
func (c *Composer) Abbreviation(term Term) string {
	short := c.Say("key." + string(term))
	c.ExplainAs(short, term)
	return short
}

// Explain puts a term in the key, for one whose short form is part of some other phrase.
func (c *Composer) Explain(term Term) { c.Abbreviation(term) }

// ExplainAs is Explain for a term whose short form is given, and is not among the key's phrases.
func (c *Composer) ExplainAs(short string, term Term) {
	if _, known := c.key[short]; !known {
		c.Define(short, c.Say("key."+string(term)+"_means"))
	}
}

// Define puts any abbreviation in the key.
func (c *Composer) Define(short, meaning string) {
	if c.key == nil {
		c.key = map[string]string{}
	}
	if short != "" && meaning != "" {
		c.key[short] = meaning
	}
}

// withKey adds the key to a section's blocks, ahead of the deadlines that end it, and starts a new key.
func (c *Composer) withKey(blocks []doc.Block) []doc.Block {
	for _, term := range jargon {
		if usesWord(blocks, c.Say("key."+string(term))) {
			c.Explain(term)
		}
	}
	defer clear(c.key)
	if len(c.key) == 0 {
		return blocks
	}
	var text doc.Text
	for _, short := range slices.SortedFunc(maps.Keys(c.key), alphabetically) {
		if text != nil {
			text = text.Add(Roman, "; ")
		}
		text = append(text, c.Styled(Roman, "key.entry", "short", doc.Styled(doc.Bold, short), "meaning", c.key[short])...)
	}
	text = c.Styled(Roman, "key.line", "entries", text)
	return slices.Insert(blocks, beforeDeadlines(blocks), doc.Block(doc.Paragraph{Role: doc.Small, Text: FullStop(text)}))
}

// alphabetically goes by letters alone, so that signs come first and "(pd)" is under P.
func alphabetically(a, b string) int {
	letters := func(short string) string { return strings.ToLower(strings.TrimFunc(short, isNoLetter)) }
	return cmp.Or(strings.Compare(letters(a), letters(b)), strings.Compare(a, b))
}

func isDeadline(block doc.Block) bool {
	p, ok := block.(doc.Paragraph)
	return ok && p.Role == doc.Deadline
}

// usesWord reports whether a word stands in any running text among some blocks.
func usesWord(blocks []doc.Block, word string) bool {
	return slices.ContainsFunc(blocks, func(block doc.Block) bool {
		switch b := block.(type) {
		case doc.Paragraph:
			return hasWord(b.Text, word)
		case doc.Heading:
			return hasWord(b.Text, word)
		case doc.Inset:
			return usesWord(b.Blocks, word)
		case doc.List:
			return usesWord(slices.Concat(b.Items...), word)
		}
		return false
	})
}

func hasWord(text doc.Text, word string) bool {
	return slices.ContainsFunc(text, func(span doc.Span) bool {
		return strings.Contains(span.Text, word) && slices.Contains(strings.FieldsFunc(span.Text, isNoLetter), word)
	})
}

func isNoLetter(r rune) bool { return !unicode.IsLetter(r) }
