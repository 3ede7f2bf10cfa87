package poll

import (
	"slices"
	"strings"

	"jikai/engine/base/lazy"
	"jikai/engine/postal/letter"
)

var (
	// separator parts the names on one line.
	separator = lazy.Compile(`(?:\s*[,;]| >)\s*(?:(?:and|then|&)\s+)*`)
	// opening matches the words that bring in a list on the same line.
	opening = lazy.Compile(`(?i)^(?:.*:|.*\b(?:vote for|votes go to|(?:votes?|ballot|choices|picks|list|ranking|top \w+) (?:is|are)))\s+`)
	// sentenceEnd matches the stop after a word that is too long to be an initial or a title.
	sentenceEnd = lazy.Compile(`\pL{4}[.!]\s`)
)

// goesOn reports whether a list that is parted by commas runs on from one line into the next.
func (b *ballotReader) goesOn(above, below letter.Line) bool {
	text := strings.TrimSpace(above.Text)
	if place, _ := cutNumber(strings.TrimSpace(below.Text)); place > 0 {
		return false
	}
	pieces := separator.Split(opening.ReplaceAllString(text, ""), -1)
	last := pieces[len(pieces)-1]
	first := separator.Split(strings.TrimSpace(below.Text), 2)[0]
	_, name := cutNumber(last)
	switch {
	case name != "" && b.knows(name+" "+first):
		return true
	case len(pieces) < 2 || b.knows(name) && b.knows(first):
		return false
	case last == "":
		return len(pieces) > 2 && b.isName(pieces[len(pieces)-2])
	case last == "and" || strings.HasSuffix(last, " and"):
		return len(pieces) > 2
	}
	// The break may be in the middle of a name, but the last name must not run on into chat.
	_, previous := cutNumber(pieces[len(pieces)-2])
	wantsMore := len(pieces) < len(b.Points) || seemsCutShort(name) && strings.Contains(previous, " ")
	first = withoutStop(first)
	makesName := b.isName(first) && b.isName(name+" "+first) && !b.isVoter(first)
	return above.Wrapped && wantsMore && makesName
}

// seemsCutShort recognises "Ida", "Ida van" and "J. R.".
func seemsCutShort(name string) bool {
	space := strings.LastIndexByte(name, ' ')
	last := name[space+1:]
	isInitial := len(last) == 2 && last[1] == '.'
	return space < 0 || isInitial || slices.Contains(particles, last)
}

// readUnnumbered fills the places from names that are one to a line, or parted by commas.
func (b *ballotReader) readUnnumbered(body letter.Body) {
	entries := b.unnumberedEntries(body)
	list := b.chooseNames(body, entries)
	for i, e := range entries {
		if slices.Contains(list, i) {
			b.Ranking = append(b.Ranking, b.namesIn(e))
			continue
		}
		b.passOver(e.words, e.at)
		withinList := len(list) > 0 && i > list[0] && i < list[len(list)-1]
		if withinList || b.knows(e.words) && !b.isVoter(e.words) {
			b.doubt(e.at, e.words, "%.100q is taken as chat, not as a vote", e.words)
		}
	}
	places := len(b.Points)
	lacksNumber := func(i int) bool { return b.knows(entries[i].words) || !numberAfter.MatchString(entries[i].words) }
	switch {
	case len(list) > 1 && !slices.ContainsFunc(list, lacksNumber):
		b.cutNumbersAfter(entries[list[0]])
	case len(list) > places && !b.knows(entries[list[0]].words): // so the first may be a heading
		first, extra := entries[list[0]], entries[list[places]]
		b.doubt(extra.at, extra.words, "there are more names than places: the ballot is taken to start at %q, and to stop before %q", first.words, extra.words)
	case len(list) == 1 && !b.knows(b.Ranking[0][0]) && b.ShortBallots:
		only := entries[list[0]]
		b.doubt(only.at, only.words, "%q is taken for a name, and is the only one on this ballot", only.words)
	}
}

// numberAfter matches the end of "Zoe Quill 1", "Zoe Quill - 14 points" and "Zoe Quill first".
var numberAfter = lazy.Compile(`(?i)[\s:=–—-]+\(?(?:\d{1,3}(?:st|nd|rd|th)?|` + strings.Join(ordinals, "|") + `)(?: place| points?| pts?)?\)?\.?$`)

// cutNumbersAfter mends a ranking in which every name has a number after it. The numbers may be places or
// points, so the names stay in the order written, and the GM is asked.
func (b *ballotReader) cutNumbersAfter(first entry) {
	for _, names := range b.Ranking {
		for i, name := range names {
			names[i] = numberAfter.ReplaceAllString(name, "")
		}
	}
	b.doubt(first.at, first.words, "the names are ranked in the order written, whatever the numbers after them, as in %.100q", first.words)
}

// unnumberedEntries cuts the lines at their commas, unless there is already a line for every place:
// then a comma is part of a name, as in "Quill, Zoe", or starts a remark.
func (b *ballotReader) unnumberedEntries(body letter.Body) (entries []entry) {
	var whole []entry
	names := 0
	for i, line := range body {
		if line.Blank() || len(whole) == mostEntries {
			continue
		}
		e := entry{words: strings.TrimLeft(line.Text, "-*•· "), at: line.At(), line: i}
		whole = append(whole, e)
		if name, _ := b.cutRemark(e.words); b.isName(name) && strings.Count(e.words, ",") < 2 && !b.isVoter(name) {
			names++
		}
	}
	onePerLine := names >= max(len(b.Points), 2)
	for _, e := range whole {
		if onePerLine || b.knows(e.words) {
			entries = append(entries, e)
		} else {
			entries = append(entries, b.splitLine(e, body[e.line])...)
		}
	}
	return entries[:min(len(entries), mostEntries)]
}

// splitLine cuts a line that lists names into those names, and any chat before or after them.
func (b *ballotReader) splitLine(e entry, line letter.Line) []entry {
	before := opening.FindString(e.words)
	list, after := e.words[len(before):], ""
	if m := sentenceEnd.FindStringIndex(list); m != nil {
		list, after = list[:m[1]-2], list[m[1]:]
	}
	pieces := slices.DeleteFunc(separator.Split(strings.TrimRight(list, "!"), mostEntries), func(p string) bool { return p == "" })
	if len(pieces) < len(b.Points) {
		pieces = b.splitAtLastAnd(pieces)
	}
	names := 0
	for _, piece := range pieces {
		if name, _ := b.cutRemark(piece); b.isName(name) {
			names++
		}
	}
	mostlyNames := names >= 2 && 2*names > len(pieces)
	oneBroughtIn := names == 1 && len(pieces) == 1 && before != "" // "I vote for Zoe Quill"
	if !mostlyNames && !oneBroughtIn {
		return []entry{e}
	}
	var entries []entry
	offset := 0
	for i, words := range slices.Concat([]string{strings.TrimSpace(before)}, pieces, []string{after}) {
		if words != "" {
			offset += max(strings.Index(line.Text[offset:], words), 0)
			entries = append(entries, entry{words: words, at: line.PlaceOf(offset), line: e.line, isChat: i == 0 || i > len(pieces)})
		}
	}
	return entries
}

// splitAtLastAnd parts the last two names of "Zoe Quill, Al Reed and Cy Young".
func (b *ballotReader) splitAtLastAnd(names []string) []string {
	last := len(names) - 1
	if last < 0 || b.knows(names[last]) {
		return names
	}
	one, other, found := strings.Cut(names[last], " and ")
	if found && (last > 0 || b.knows(one)) {
		return append(names[:last], one, other)
	}
	return names
}

// chooseNames returns the indexes of the entries that make up the list.
func (b *ballotReader) chooseNames(body letter.Body, entries []entry) (list []int) {
	capitalised := 0
	for i, e := range entries {
		if name, _ := b.cutRemark(e.words); b.isName(name) && !e.isChat {
			list = append(list, i)
			if isCapitalised(name) {
				capitalised++
			}
		}
	}
	keep := func(isListed func(e entry, name string) bool) {
		list = slices.DeleteFunc(list, func(i int) bool {
			name, _ := b.cutRemark(entries[i].words)
			return !isListed(entries[i], name)
		})
	}
	// Where names have their capitals, "Great issue" is none. Nor is it if it stands alone.
	if 2*capitalised > len(list) || len(list) == 1 && len(b.Points) > 1 {
		keep(func(_ entry, name string) bool { return isCapitalised(name) || b.knows(name) })
	}

	// A name in a paragraph of its own is a heading or a signature, unless they all are.
	paragraphs := paragraphNumbers(body)
	sizes := map[int]int{}
	for _, i := range list {
		sizes[paragraphs[entries[i].line]]++
	}
	if len(sizes) < len(list) {
		keep(func(e entry, _ string) bool { return sizes[paragraphs[e.line]] > 1 })
	}
	return b.withoutEnds(entries, list)
}

// withoutEnds drops a heading from the start of a list, and a signature from its end.
func (b *ballotReader) withoutEnds(entries []entry, list []int) []int {
	isStray := func(i int) bool {
		name, _ := b.cutRemark(entries[i].words)
		return len(b.Candidates) > 0 && !b.resemblesCandidate(name)
	}
	for len(list) > len(b.Points) && isStray(list[0]) {
		list = list[1:]
	}
	if len(list) < 2 {
		return list
	}
	last := entries[list[len(list)-1]]
	ownLine := last.line > entries[list[len(list)-2]].line
	if !ownLine || !b.isVoter(last.words) {
		return list
	}
	// Voters may rank themselves, but hardly by their first name alone.
	if len(list) > len(b.Points) || !strings.Contains(last.words, " ") && !b.knows(last.words) {
		return list[:len(list)-1]
	}
	b.doubt(last.at, last.words, "%q is taken as a vote, though it may be the voter's signature", last.words)
	return list
}

// paragraphNumbers says which paragraph each line is in.
func paragraphNumbers(body letter.Body) []int {
	numbers := make([]int, len(body))
	for i := 1; i < len(body); i++ {
		numbers[i] = numbers[i-1]
		if body[i].Blank() {
			numbers[i]++
		}
	}
	return numbers
}
