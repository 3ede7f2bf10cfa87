package poll

import (
	"slices"
	"strconv"
	"strings"

	"jikai/engine/base/lazy"
	"jikai/engine/postal/letter"
)

var (
	// numbered captures the number, its punctuation and the rest of "3. Name", "#3 Name" or "3rd - Name".
	numbered = lazy.Compile(`(?i)^(?:[=#(] ?)?(\d{1,3})((?:st|nd|rd|th)?(?: place)?(?:[.):=]+\s*|\s+)(?:[-–—]\s+)?)(\S.*)$`)
	// laterNumber captures the number of a further entry on the same line.
	laterNumber = lazy.Compile(`[,;]? (?:and )?\(?(\d{1,3})(?:st|nd|rd|th)?[.):=]+ ?|[,;] (\d{1,3})(?:st|nd|rd|th)? `)
	// timeOrSum matches "10:30" and "2.50".
	timeOrSum = lazy.Compile(`^\d+[.:]\d`)
	// leadIn matches what comes before a first place on its line: "My ballot: ".
	leadIn = lazy.Compile(`^.*?[:.!,] (\(?1[.):])`)
	// spelledPlace captures the ordinal and the rest of "First: Name". Without its mark it may be part of a title.
	spelledPlace = lazy.Compile(`(?i)^(` + strings.Join(ordinals, "|") + `)(?: place| choice)?(?::| [-–—])\s+(\S.*)$`)
)

var ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth")

// cutNumber reads "3. Name". It gives place 0, and the whole line, if there is no number that could be a place.
func cutNumber(line string) (place int, rest string) {
	if m := spelledPlace.FindStringSubmatch(line); m != nil {
		return slices.Index(ordinals, strings.ToLower(m[1])) + 1, m[2]
	}
	m := numbered.FindStringSubmatch(line)
	if m == nil {
		return 0, line
	}
	place, _ = strconv.Atoi(m[1])
	if place == 0 || place > MaxPlaces || timeOrSum.MatchString(line) {
		return 0, line
	}
	return place, m[3]
}

// numberedEntries finds the entries of a numbered list. It finds none if the numbers seem to be chat.
func numberedEntries(body letter.Body) (entries []entry) {
	for i, line := range body {
		start := 0
		if place, _ := cutNumber(line.Text); place == 0 {
			if m := leadIn.FindStringSubmatchIndex(line.Text); m != nil {
				start = m[2]
			}
		}
		place, rest := cutNumber(line.Text[start:])
		for place > 0 && len(entries) < mostEntries {
			e := entry{at: line.PlaceOf(len(line.Text) - len(rest)), line: i, place: place}
			e.words, place, rest = cutNextEntry(rest, place)
			entries = append(entries, e)
		}
	}
	// "12 Frank Street" alone makes no list.
	hasFirst := slices.ContainsFunc(entries, func(e entry) bool { return e.place == 1 })
	if !hasFirst && len(entries) < 2 {
		return nil
	}
	return entries
}

// mostEntries bounds the work on a letter that is no ballot.
const mostEntries = 10 * MaxPlaces

// cutNextEntry cuts the words of a place where the same place or the next begins. next is 0 if neither does.
func cutNextEntry(text string, place int) (words string, next int, rest string) {
	for _, m := range laterNumber.FindAllStringSubmatchIndex(text, MaxPlaces) {
		digits := text[max(m[2], m[4]):max(m[3], m[5])]
		n, _ := strconv.Atoi(digits)
		follows := n >= place && n <= min(place+2, MaxPlaces)
		if follows && m[0] > 0 && m[1] < len(text) {
			return text[:m[0]], n, text[m[1]:]
		}
	}
	return text, 0, ""
}

// readNumbered fills the places from a numbered list. Two entries with one number are a tie, and a
// number left out is an empty place.
func (b *ballotReader) readNumbered(body letter.Body, entries []entry) {
	list := b.chooseList(body, entries)
	used := map[int]bool{} // by line
	for _, e := range list {
		used[e.line] = true
		for len(b.Ranking) < e.place {
			b.Ranking = append(b.Ranking, nil)
		}
		if name, _ := b.cutRemark(e.words); b.isName(name) || isCapitalised(name) {
			b.Ranking[e.place-1] = append(b.Ranking[e.place-1], b.namesIn(e)...)
		} else {
			b.passOver(e.words, e.at)
			b.doubt(e.at, e.words, "%.100q is not taken for a name, so place %d is empty", e.words, e.place)
		}
	}
	for i, line := range body {
		if line.Blank() {
			continue
		}
		if used[i] {
			if m := leadIn.FindStringSubmatchIndex(line.Text); m != nil && !numbered.MatchString(line.Text) {
				b.passOver(strings.TrimSpace(line.Text[:m[2]]), line.At())
			}
			continue
		}
		b.passOver(line.Text, line.At())
		withinList := len(list) > 0 && i > list[0].line && i < list[len(list)-1].line
		_, words := cutNumber(line.Text)
		namesSomeoneElse := b.knows(words) && !b.isVoter(words)
		if withinList && b.isName(words) || namesSomeoneElse {
			b.doubt(line.At(), line.Text, "%.100q is taken as chat, not as a vote", line.Text)
		}
	}
}

// chooseList leaves out the numbered lines that are chat: an address, or a list of remarks.
func (b *ballotReader) chooseList(body letter.Body, entries []entry) (list []entry) {
	named := map[int]bool{} // the places that have a name
	for _, e := range entries {
		if name, _ := b.cutRemark(e.words); b.isName(name) {
			named[e.place] = true
		}
	}
	last := 0
	for i, e := range entries {
		name, _ := b.cutRemark(e.words)
		isRemark := !b.isName(name) && (named[e.place] || e.place > len(b.Points))
		// A number with no stop after it must fit the list, as that of "12 Frank Street" does not.
		isBare := strings.HasPrefix(body[e.line].Text, strconv.Itoa(e.place)+" "+e.words) && !b.knows(name)
		touches := func(j int) bool {
			return j >= 0 && j < len(entries) && max(entries[j].line-e.line, e.line-entries[j].line) <= 1
		}
		inBlock := touches(i-1) || touches(i+1)
		fits := e.place == last+1 || inBlock && e.place <= len(b.Points)
		if isRemark || isBare && !fits {
			continue
		}
		list = append(list, e)
		last = e.place
	}
	return list
}
