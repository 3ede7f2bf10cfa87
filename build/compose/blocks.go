package compose

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
)

// roman is the style of ordinary words.
const roman doc.Style = 0

// typed gives words that someone typed, with their place, so that a warning about a letter can name its line.
func typed(style doc.Style, text facts.Text) doc.Text {
	if text.Value == "" {
		return nil
	}
	return doc.Text{{Text: text.Value, Style: style, At: text.At}}
}

func paragraph(sentences ...string) []doc.Block {
	sentences = slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
	if len(sentences) == 0 {
		return nil
	}
	return []doc.Block{doc.Paragraph{Text: doc.Plain(strings.Join(sentences, " "))}}
}

func entry(label string, text doc.Text) doc.Block {
	return doc.Paragraph{Role: doc.Entry, Text: slices.Concat(doc.Styled(doc.Bold, label+":").Add(roman, " "), text)}
}

func heading(words string) doc.Block { return doc.Heading{Level: 1, Text: doc.Plain(words)} }

func cells(words ...string) []doc.Text {
	row := make([]doc.Text, len(words))
	for i, w := range words {
		row[i] = doc.Plain(w)
	}
	return row
}

// fullStop ends a sentence that has not ended itself.
func fullStop(text doc.Text) doc.Text {
	if words := text.String(); strings.TrimRight(words, ".!?") != words {
		return text
	}
	return text.Add(roman, ".")
}

// sentenceOf gives a remark its capital and its full stop.
func sentenceOf(remark string) string {
	if remark != "" && remark[0] >= 'a' && remark[0] <= 'z' {
		remark = strings.ToUpper(remark[:1]) + remark[1:]
	}
	return remark + "."
}

// rankMark gives "3", or "=3" for a rank that several share.
func rankMark(rank int, holders map[int]int) string {
	if holders[rank] > 1 {
		return "=" + strconv.Itoa(rank)
	}
	return strconv.Itoa(rank)
}

// nothing fills a cell that has no figure.
const nothing = "–"

// nameList is an entry that lists names, or nothing if there are none.
func nameList(label string, names []string) []doc.Block {
	if len(names) == 0 {
		return nil
	}
	return []doc.Block{doc.Paragraph{Role: doc.Entry, Text: fullStop(doc.Styled(doc.Bold, label+": ").Add(roman, strings.Join(names, ", ")))}}
}

func smallPrint(words string) doc.Block {
	return doc.Paragraph{Role: doc.Small, Text: doc.Plain(words)}
}

func deadline(words string) doc.Block {
	return doc.Paragraph{Role: doc.Deadline, Text: doc.Plain(words)}
}

func notice(text doc.Text) []doc.Block {
	return []doc.Block{doc.Inset{Kind: doc.Notice, Blocks: []doc.Block{doc.Paragraph{Text: text}}}}
}

// runIn sets an address on one line, with commas for its breaks.
func runIn(address facts.Text) facts.Text {
	address.Value = strings.Join(strings.FieldsFunc(address.Value, func(r rune) bool { return r == '\n' }), ", ")
	return address
}
