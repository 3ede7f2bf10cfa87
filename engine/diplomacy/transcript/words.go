package transcript

import (
	"slices"
	"strings"
	"unicode"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/diplomacy/board"
)

// A vocabulary is the words of which a variant's orders are made. It serves only to tell orders from
// prose, and to find where one ends. What an order means is for package interpret to say.
type vocabulary struct {
	variant *board.Variant
	words   map[string]bool
	places  map[string]bool        // whole names in small letters, both with spaces and folded
	powers  map[string]board.Power // by name, adjective or alias, folded
}

var (
	unitWords = wordSet("a f army fleet")
	// An order that ends in one of these goes on in the next line.
	danglingWords = wordSet(`a f army fleet s c r support supports convoys to of the in an via by
		build builds remove removes retreat retreats st`)
	otherWords = wordSet(`h d b hold holds stand stands move moves convoy disband disbands waive waived waives otb
		north south east west coast nc sc ec wc and`)
)

func wordSet(list string) map[string]bool {
	set := map[string]bool{}
	for _, word := range strings.Fields(list) {
		set[word] = true
	}
	return set
}

func newVocabulary(v *board.Variant) *vocabulary {
	x := &vocabulary{variant: v, words: map[string]bool{}, places: map[string]bool{}, powers: map[string]board.Power{}}
	learn := func(name string) string {
		for _, word := range wordsOf(name) {
			x.words[word] = true
		}
		return fold(name)
	}
	for province := range v.Provinces() {
		s := v.Space(province)
		for _, name := range append([]string{s.Code, s.Abbreviation, s.Name}, s.Aliases...) {
			x.places[learn(name)] = true
			x.places[strings.Join(wordsOf(name), " ")] = true
		}
	}
	for power := range v.Powers() {
		n := v.Nation(power)
		for _, name := range append([]string{n.Name, n.Adjective}, n.Aliases...) {
			x.powers[learn(name)] = power
		}
	}
	delete(x.powers, "")
	return x
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordsOf splits a text into words, in small letters.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !inWord(r) })
}

func fold(text string) string { return strings.Join(wordsOf(text), "") }

// wordEnds gives the offsets at which a text's first few words end, the furthest first.
func wordEnds(text string, most int) (ends []int) {
	inside := false
	for i, r := range text + " " {
		if inside && !inWord(r) && len(ends) < most {
			ends = append(ends, i)
		}
		inside = inWord(r)
	}
	slices.Reverse(ends)
	return ends
}

// isShortFor reports whether every word of one name is in another, as "Lee" is short for "Ann Lee".
func isShortFor(short, long string) bool {
	words := wordsOf(long)
	return !slices.ContainsFunc(wordsOf(short), func(word string) bool { return !slices.Contains(words, word) })
}

// isOrderly reports whether most of a text's words are those of orders.
func (x *vocabulary) isOrderly(text string) bool {
	return x.strangeWords(text)*2 < len(wordsOf(text))
}

// misspelt is how many strange words an order may have. More than this are talk.
const misspelt = 1

// strangeWords counts the words of a text that are not those of orders.
func (x *vocabulary) strangeWords(text string) (count int) {
	for _, word := range wordsOf(text) {
		if !x.words[word] && !danglingWords[word] && !otherWords[word] {
			count++
		}
	}
	return count
}

var (
	unitFirst = lazy.Compile(`(?i)^[(\[<_* ]*(?:a|f|a/f|army|fleet)[ (]+\pL`)
	// A verb first is for the Winter, or for a retreat.
	verbFirst = lazy.Compile(`(?i)^[(\[<_* ]*(?:(?:builds?|removes?|rem|disbands?|retreats?|waives?|defaults)\b|[-+b] ?[af][ (]|\d+ (?:unused|unusable))`)
	// placeFirst is an order with no unit letter, such as "Vie-Gal".
	placeFirst = lazy.Compile(`^[(\[<_* ]*([\pL ./]+?)(?: *[-–—>]| [SCH]\b)`)
)

// startsOrder reports whether a text begins as an order does.
func startsOrder(text string) bool { return unitFirst.MatchString(text) || verbFirst.MatchString(text) }

func (x *vocabulary) startsLetterless(text string) bool {
	m := placeFirst.FindStringSubmatch(text)
	return m != nil && x.places[fold(m[1])]
}

// leadingPower finds a power's name at the start of a text, and returns what follows.
func (x *vocabulary) leadingPower(text string) (board.Power, string) {
	const longestName = 4 // words
	for _, end := range wordEnds(text, longestName) {
		if power, ok := x.powers[fold(text[:end])]; ok && end > len("Au") { // an initial would match too much
			return power, text[end:]
		}
	}
	return board.Nobody, text
}

var coastMark = lazy.Compile(`(?i)^\)? *[(/]? *(?:(?:north|south|east|west) coast|[nsew]c)\b`)

// leadingUnit reads the unit that a text begins with, by its exact name, and returns what follows.
func (x *vocabulary) leadingUnit(power board.Power, text string) (board.Unit, string) {
	const longestUnit = 6 // words
	ends := wordEnds(text, longestUnit)
	for _, end := range ends {
		words := wordsOf(text[:end])
		gap := ""
		if strings.ContainsAny(text[:end], "-–—>") { // "A Swe-Den" is no army in Sweden
			gap = " "
		}
		if !unitWords[words[0]] || !x.places[strings.Join(words[1:], gap)] {
			continue
		}
		coast := coastMark.FindString(text[end:])
		name := strings.Join(words, " ")
		if coast != "" {
			name += "/" + fold(coast)[:1] + "c"
		}
		if unit, err := x.variant.ParseUnit(power, name); err == nil {
			return unit, strings.TrimLeft(text[end+len(coast):], ") ")
		}
	}
	return board.Unit{}, text
}

var (
	// The figures 9 and 0 share their keys with the brackets.
	closingSlip = lazy.Compile(`(\(\pL{2,})0([^\pL)]|$)`)
	openingSlip = lazy.Compile(`\b([AF])9(\pL{2,}\))`)
	figureSlip  = lazy.Compile(`\b\pL*[0158]\pL+\b|\b\pL{2,}[0158]\b`)
	firstName   = lazy.Compile(`^\pL{5,20} *[:(\[]`)
	yearSlip    = lazy.Compile(`\b[1lI][\dOolI]{3}\b`)
	asFigures   = strings.NewReplacer("O", "0", "o", "0", "l", "1", "I", "1")
	asLetters   = []*strings.Replacer{
		strings.NewReplacer("0", "o", "1", "l", "5", "S", "8", "B"),
		strings.NewReplacer("0", "O", "1", "i", "5", "s", "8", "B"),
	}
)

// mend undoes the usual slips of scanning and typing: a figure for a letter or a bracket, a letter
// in a year, and one wrong letter in a power's name. It changes a word only into one that it knows, and describes each change.
func (x *vocabulary) mend(text string) (mended string, slips []diag.Message) {
	replace := func(pattern *lazy.Regexp, by func(string) string) {
		text = pattern.ReplaceAllStringFunc(text, func(slip string) string {
			meant := by(slip)
			if meant != slip {
				slips = append(slips, diag.Message{
					Severity: diag.Warning,
					Mark:     slip,
					Text:     `"` + slip + `" looks like a slip of scanning, and is read as "` + meant + `"`,
				})
			}
			return meant
		})
	}
	replace(firstName, x.mendPower)
	if !strings.ContainsAny(text, "01589") {
		return text, slips
	}
	replace(closingSlip, func(slip string) string { return closingSlip.ReplaceAllString(slip, "$1)$2") })
	replace(openingSlip, func(slip string) string { return openingSlip.ReplaceAllString(slip, "$1($2") })
	replace(yearSlip, asFigures.Replace)
	replace(figureSlip, func(slip string) string {
		for _, letters := range asLetters {
			if meant := letters.Replace(slip); x.words[strings.ToLower(meant)] || seasonWords[strings.ToLower(meant)] {
				return meant
			}
		}
		return slip
	})
	return text, slips
}

// mendPower mends the name in a text such as "ENGIAND (".
func (x *vocabulary) mendPower(text string) string {
	name := wordsOf(text)[0]
	if x.words[name] {
		return text
	}
	for _, power := range x.variant.PowerNames() {
		if diag.Distance(name, strings.ToLower(power)) == 1 {
			return power + strings.TrimLeftFunc(text, unicode.IsLetter)
		}
	}
	return text
}
