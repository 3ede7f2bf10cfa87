package plaintext

import (
	"slices"
	"strconv"
	"strings"

	"jikai/build/document/doc"
	"jikai/engine/base/lazy"
)

// listMark matches the start of an item, and its number if it has one. A year is too long to be one.
var listMark = lazy.Compile(`^\s*(?:[-*+•·]|([0-9]{1,3})[.)])[ \t]+`)

// deepestList is where items stop nesting, however far they are indented.
const deepestList = 8

// readList reads lines that may end in a list.
func readList(lines []string) []doc.Block {
	starts := itemStarts(lines)
	if len(starts) == 0 {
		return paragraphs(lines)
	}
	var b doc.Builder
	b.Add(paragraphs(lines[:starts[0]])...)
	var indents []int // of the lists that are open
	for i, start := range starts {
		end := len(lines)
		if i+1 < len(starts) {
			end = starts[i+1]
		}
		indent := indentOf(lines[start])
		for len(indents) > 0 && indents[len(indents)-1] >= indent-1 { // one space is a slip, or aligns "9." with "10."
			indents = indents[:len(indents)-1]
		}
		level := min(len(indents), deepestList)
		indents = append(indents, indent)

		mark := listMark.FindStringSubmatch(lines[start])
		item := itemWords(lines[start:end], mark[0])
		if number, err := strconv.Atoi(mark[1]); err == nil {
			b.Numbered(level, number, item...)
		} else {
			b.Bullet(level, item...)
		}
	}
	return b.Blocks()
}

// itemStarts returns the lines that start items. A dash or a number can fall at the start
// of any wrapped line, so one alone is no list, and nor are some in the middle of a sentence.
func itemStarts(lines []string) (starts []int) {
	for i, line := range lines {
		if listMark.MatchString(line) && !rule.MatchString(line) {
			starts = append(starts, i)
		}
	}
	if len(starts) < 2 || (starts[0] > 0 && runsOn(lines[starts[0]-1])) {
		return nil
	}
	return starts
}

// itemWords joins an item's lines, less its mark. A line that is indented under the mark goes on from the one above.
func itemWords(lines []string, mark string) []doc.Block {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line == "" })
	hangs := !slices.ContainsFunc(lines[1:], func(line string) bool {
		return indentOf(line) <= indentOf(mark) || clauseNumber.MatchString(line)
	})
	lines[0] = lines[0][len(mark):]
	if hangs {
		return []doc.Block{doc.Paragraph{Text: words(strings.Join(lines, " "))}}
	}
	return paragraphs(lines)
}
