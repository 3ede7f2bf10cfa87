package compose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/postal/houserule"
)

// These are the small pieces from which every kind of game builds its report, so that all look alike.

// Roman is the style of ordinary words.
const Roman doc.Style = 0

// Nothing fills a cell that has no figure.
const Nothing = "–"

// Typed gives words that someone typed, with their place, so that a warning about a letter can name its line.
func Typed(style doc.Style, text facts.Text) doc.Text {
	if text.Value == "" {
		return nil
	}
	return doc.Text{{Text: text.Value, Style: style, At: text.At}}
}

// Paragraph joins the sentences that are not empty. If there are none, there is no paragraph.
func Paragraph(sentences ...string) []doc.Block {
	words := joinNonEmpty(sentences, " ")
	if words == "" {
		return nil
	}
	return []doc.Block{doc.Paragraph{Text: doc.Plain(words)}}
}

// Kicker makes the line under a game's name from the parts that are not empty.
func Kicker(parts ...string) string { return joinNonEmpty(parts, " · ") }

func joinNonEmpty(parts []string, separator string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// Entry is a paragraph that opens with a label in bold, such as a power's name before its orders.
func Entry(label string, text doc.Text) doc.Paragraph {
	opening := doc.Styled(doc.Bold, label+":").Add(Roman, " ")
	return doc.Paragraph{Role: doc.Entry, Text: slices.Concat(opening, text)}
}

// NameList is an entry that lists names, or nothing if there are none.
func NameList(label string, names []string) []doc.Block {
	if len(names) == 0 {
		return nil
	}
	text := doc.Styled(doc.Bold, label+": ").Add(Roman, strings.Join(names, ", "))
	return []doc.Block{doc.Paragraph{Role: doc.Entry, Text: FullStop(text)}}
}

// Heading starts a part of a report.
func Heading(words string) doc.Block { return doc.Heading{Level: 1, Text: doc.Plain(words)} }

// SmallPrint is a paragraph of keys and provisos.
func SmallPrint(words string) doc.Block {
	return doc.Paragraph{Role: doc.Small, Text: doc.Plain(words)}
}

// Deadline is the line that says when something is due.
func Deadline(words string) doc.Block {
	return doc.Paragraph{Role: doc.Deadline, Text: doc.Plain(words)}
}

// Notice is a paragraph in a box.
func Notice(text doc.Text) []doc.Block {
	return []doc.Block{doc.Inset{Kind: doc.Notice, Blocks: []doc.Block{doc.Paragraph{Text: text}}}}
}

// Headline prints the line that the GM put over a report, if there is one.
func Headline(text facts.Text) []doc.Block {
	if text.Value == "" {
		return nil
	}
	return []doc.Block{doc.Paragraph{Role: doc.Headline, Text: Typed(Roman, text)}}
}

// Cells makes a table's row of plain words.
func Cells(words ...string) []doc.Text {
	row := make([]doc.Text, len(words))
	for i, w := range words {
		row[i] = doc.Plain(w)
	}
	return row
}

// Heads makes a table's first row from the keys of phrases.
func (c *Composer) Heads(keys ...string) []doc.Text {
	row := make([]doc.Text, len(keys))
	for i, key := range keys {
		row[i] = c.Styled(Roman, key)
	}
	return row
}

// FullStop ends a sentence that has not ended itself.
func FullStop(text doc.Text) doc.Text {
	if words := text.String(); strings.TrimRight(words, ".!?") != words {
		return text
	}
	return text.Add(Roman, ".")
}

// Sentence gives a remark its capital and its full stop.
func Sentence(remark string) string {
	first, size := utf8.DecodeRuneInString(remark)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + remark[size:] + "."
}

// Cite ends a sentence with the houserule that it rests on, if there is one.
func (c *Composer) Cite(sentence string, rule houserule.Rule) string {
	return FullStop(doc.Plain(rule.In(c.Words, sentence))).String()
}

// RankMark gives "3", or "=3" for a rank that several share. Holders counts those at each rank.
func (c *Composer) RankMark(rank int, holders map[int]int) string {
	if holders[rank] > 1 {
		return c.Abbreviation("tied") + strconv.Itoa(rank)
	}
	return strconv.Itoa(rank)
}

// onOneLine sets an address with commas for its line breaks.
func onOneLine(address facts.Text) facts.Text {
	lines := strings.FieldsFunc(address.Value, func(r rune) bool { return r == '\n' })
	address.Value = strings.Join(lines, ", ")
	return address
}
