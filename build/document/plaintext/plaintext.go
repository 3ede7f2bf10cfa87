// Package plaintext finds the shape of an article that was typed with no markup.
//
// Blank lines divide the text into stretches, and each is judged by its look: a heading is underlined or in
// capitals, a list has marks down its side, and columns have gaps that line up. What is left is prose if its
// lines were plainly wrapped, and otherwise verse, whose lines are kept. Where it is in doubt it keeps what
// was typed, since the editor can join lines more easily than find where they ended.
package plaintext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/build/document/doc"
	"jikai/engine/base/lazy"
)

// Read returns the title, if the text starts with one, and the rest.
func Read(text string) (title doc.Text, blocks []doc.Block) {
	text = strings.TrimRight(text, "\x1a\f \t\n") // old programs end a file with the first of these
	text = terminalColor.ReplaceAllString(text, "")
	text = strings.ReplaceAll(text, "\f", "\n\n\f\n\n")
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\u00a0")
	}
	lines = lines[max(slices.IndexFunc(lines, isFilled), 0):]
	if startsWithTitle(lines) {
		title = words(lines[0])
		lines = lines[1:]
		if isUnderline(lines[0]) {
			lines = lines[1:]
		}
	}
	return title, read(lines, 0)
}

// terminalColor matches the codes that come with text copied from a terminal.
var terminalColor = lazy.Compile("\x1b\\[[0-9;]*m")

func isFilled(line string) bool { return line != "" }

// longestHeading is in characters.
const longestHeading = 72

func startsWithTitle(lines []string) bool {
	if len(lines) < 3 || !mayBeHeading(lines[0]) {
		return false
	}
	isSetApart := lines[1] == "" || strings.HasPrefix(strings.ToLower(strings.TrimSpace(lines[1])), "by ")
	endsLikeProse := strings.ContainsAny(lines[0][len(lines[0])-1:], ".,:;")
	return isUnderline(lines[1]) || (isSetApart && !endsLikeProse)
}

func mayBeHeading(line string) bool {
	isOtherwiseMarked := listMark.MatchString(line) || strings.HasPrefix(line, ">") || hasWideGap(line)
	return width(strings.TrimSpace(line)) <= longestHeading && strings.ContainsFunc(line, unicode.IsLetter) && !isOtherwiseMarked
}

var (
	underline = lazy.Compile(`^\s*(={3,}|-{3,}|~{3,}|\*{3,})$`)
	rule      = lazy.Compile(`^\s*([-=_*~#] *){3,}$`)
)

func isUnderline(line string) bool { return underline.MatchString(line) }

func isInCapitals(line string) bool {
	return strings.ToUpper(line) == line && strings.ToLower(line) != line && !strings.ContainsAny(line, ".,!-")
}

func width(line string) int { return utf8.RuneCountInString(line) }

// deepestQuote is where further ">" marks are left as typed.
const deepestQuote = 8

// read returns the blocks of some lines, which lie in a number of quotations.
func read(lines []string, depth int) []doc.Block {
	var blocks []doc.Block
	all := stretches(lines)
	for i := 0; i < len(all); i++ {
		lines := all[i]
		isAlone := len(lines) == 1
		switch {
		case lines[0] == "\f":
			if len(blocks) > 0 {
				blocks = append(blocks, doc.PageBreak{})
			}
		case isAlone && rule.MatchString(lines[0]):
			blocks = append(blocks, doc.Rule{})
		case isAlone && i < len(all)-1 && isHeadingInCapitals(lines[0]):
			blocks = append(blocks, doc.Heading{Level: 1, Text: words(lines[0])})
		case !isAlone && isUnderline(lines[1]) && mayBeHeading(lines[0]):
			blocks = append(blocks, doc.Heading{Level: 1, Text: words(lines[0])})
			blocks = append(blocks, readStretch(lines[2:])...)
		case depth < deepestQuote && isQuotation(lines):
			blocks = append(blocks, doc.Inset{Kind: doc.Quote, Blocks: read(unquoted(lines), depth+1)})
		default:
			// Blank lines may part the items of a list, or the rows of a table.
			for i+1 < len(all) && belongTogether(all[i], all[i+1]) {
				i++
				lines = append(append(lines, ""), all[i]...)
			}
			blocks = append(blocks, readStretch(lines)...)
		}
	}
	return blocks
}

func isHeadingInCapitals(line string) bool { return mayBeHeading(line) && isInCapitals(line) }

// stretches divides lines at the blank ones.
func stretches(lines []string) (all [][]string) {
	start := 0
	for i := 0; i <= len(lines); i++ {
		if i < len(lines) && lines[i] != "" {
			continue
		}
		if i > start {
			all = append(all, slices.Clip(lines[start:i]))
		}
		start = i + 1
	}
	return all
}

func belongTogether(above, below []string) bool {
	bothItems := listMark.MatchString(above[0]) && listMark.MatchString(below[0])
	return bothItems || (hasWideGap(above[len(above)-1]) && hasWideGap(below[0]))
}

func isQuotation(lines []string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return !strings.HasPrefix(line, ">") })
}

func unquoted(lines []string) []string {
	inner := make([]string, len(lines))
	for i, line := range lines {
		inner[i] = strings.TrimPrefix(line[1:], " ")
	}
	return inner
}

// readStretch reads lines that may hold columns, with prose or a list above and below.
func readStretch(lines []string) []doc.Block {
	start, end := findColumns(lines)
	if start == end {
		return readList(lines)
	}
	columns := doc.Code{Text: Align(lines[start:end])}
	return slices.Concat(readList(lines[:start]), []doc.Block{columns}, readList(lines[end:]))
}

// texQuote matches a quotation's opening backticks, with what comes before and after them.
var texQuote = lazy.Compile("(^|[\\s(\\[])(``?)([^\\s`])")

// words returns a line with single spaces. Backticks are not markup here, so those that open a quotation are made into quotation marks now.
func words(line string) doc.Text {
	line = strings.Join(strings.FieldsFunc(line, func(r rune) bool { return r == ' ' || r == '\t' }), " ")
	if strings.Contains(line, "`") && strings.Contains(line, "'") {
		line = texQuote.ReplaceAllStringFunc(line, strings.NewReplacer("``", "“", "`", "‘").Replace)
	}
	return doc.Plain(line)
}
