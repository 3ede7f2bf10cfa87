package plaintext

import (
	"slices"
	"strings"

	"jikai/engine/base/lazy"
)

// widestColumns is the width of a line printer. A longer line is prose, whatever gaps it has.
const widestColumns = 132

var (
	// wideGap matches a tab or three spaces between words. A typist may leave as many after a sentence, so there it takes four.
	wideGap = lazy.Compile(`\S *\t\s*\S|[^\s.!?] {3,}\S|\S {4,}\S`)
	// narrowGap matches just two, other than after a sentence.
	narrowGap = lazy.Compile(`[^\s.!?"”)]  \S`)
	// ruled matches a line of a table or a diagram that is drawn with characters.
	ruled = lazy.Compile(`\S \| |^\s*[|│]|\+[-=]{2}|[─═]{2}`)
)

// hasWideGap ignores the gap after a list's mark or a clause's number.
func hasWideGap(line string) bool {
	if width(line) > widestColumns {
		return false
	}
	if number := clauseNumber.FindString(line); number != "" {
		line = line[len(number)-1:]
	}
	line = line[len(listMark.FindString(line)):]
	return wideGap.MatchString(line) || ruled.MatchString(line)
}

// InColumns reports whether lines are all part of one table that was typed with spaces or tabs.
func InColumns(lines []string) bool {
	start, end := findColumns(lines)
	return len(lines) > 1 && start == 0 && end == len(lines)
}

// findColumns returns the lines from the first that is in columns to the last. They are equal if there are none.
func findColumns(lines []string) (start, end int) {
	// Two spaces are a slip in prose, unless they fall at the same place in most of the lines.
	narrowGaps := make([][]int, len(lines))
	linesWithGapAt := map[int]int{}
	for i, line := range lines {
		for _, at := range narrowGap.FindAllStringIndex(line[:min(len(line), 4*widestColumns)], -1) {
			column := width(line[:at[1]])
			narrowGaps[i] = append(narrowGaps[i], column)
			linesWithGapAt[column]++
		}
	}
	linesUp := func(column int) bool { return linesWithGapAt[column] > max(1, len(lines)/2) }

	var found []int
	for i, line := range lines {
		if hasWideGap(line) || slices.ContainsFunc(narrowGaps[i], linesUp) {
			found = append(found, i)
		}
	}
	isSlipInProse := len(found) == 1 && len(lines) > 1 && measure(lines).isProse
	if len(found) == 0 || isSlipInProse {
		return 0, 0
	}
	// The longest entry of a column may leave little gap, and a rule or a heading none.
	start, end = found[0], found[len(found)-1]+1
	belongs := func(i int) bool {
		return narrowGaps[i] != nil || (width(lines[i]) < usualWrap && !endsSentence(lines[i]))
	}
	for start > 0 && belongs(start-1) {
		start--
	}
	for end < len(lines) && belongs(end) {
		end++
	}
	return start, end
}

// Align returns lines with spaces for their tabs, and without the indent that they share.
func Align(lines []string) string {
	lines = slices.Clone(lines)
	padCells(lines)
	indent := widestColumns
	for i, line := range lines {
		lines[i] = expandTabs(line)
		if line != "" {
			indent = min(indent, indentOf(line))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(indent, len(line)):]
	}
	return strings.Join(lines, "\n")
}

// padCells lines up cells that were pasted from a spreadsheet, with one tab between each, whatever their lengths.
// A typist who lines up columns by eye uses more tabs in some lines than in others, and those are left alone.
func padCells(lines []string) {
	var widths []int
	for _, line := range lines {
		cells := strings.Split(line, "\t")
		if len(cells) == 1 {
			continue
		}
		if widths == nil {
			widths = make([]int, len(cells))
		}
		if len(cells) != len(widths) || width(line) > widestColumns {
			return
		}
		for i, cell := range cells {
			widths[i] = max(widths[i], width(cell))
		}
	}
	for n, line := range lines {
		cells := strings.Split(line, "\t")
		for i, cell := range cells[:len(cells)-1] {
			cells[i] += strings.Repeat(" ", widths[i]-width(cell)+2)
		}
		lines[n] = strings.Join(cells, "")
	}
}

// expandTabs puts a stop at every eighth column, as typewriters and plain editors do.
func expandTabs(line string) string {
	const tabStop = 8
	if !strings.Contains(line, "\t") {
		return line
	}
	var out strings.Builder
	cells := strings.Split(line, "\t")
	for _, cell := range cells[:len(cells)-1] {
		out.WriteString(cell + strings.Repeat(" ", tabStop-width(cell)%tabStop))
	}
	return out.String() + cells[len(cells)-1]
}
