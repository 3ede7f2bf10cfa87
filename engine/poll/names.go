package poll

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/postal/person"
)

// knows reports whether a name is a candidate's, a spelling in same_as, or a person's.
func (b *ballotReader) knows(name string) bool {
	if name == "" || len(name) > longestName {
		return false
	}
	folded := person.Fold(name)
	if b.candidates[folded] || b.SameAs[folded] != "" {
		return true
	}
	return b.IsPerson != nil && b.IsPerson(name)
}

func (b *ballotReader) resemblesCandidate(name string) bool {
	_, near := diag.Nearest(name, b.Candidates)
	return near || b.knows(name)
}

// isVoter reports whether words are the voter's name, or its first word.
func (b *ballotReader) isVoter(words string) bool {
	voter, words := person.Fold(b.voter), person.Fold(words)
	return voter != "" && (words == voter || strings.HasPrefix(voter, words+" "))
}

const (
	longestName     = 100 // bytes
	mostWordsInName = 7
)

var (
	// particles are the words of a name or a title that need no capital.
	particles = strings.Fields("of the and or a an in on at to for with & de del della di da du la le van von der den ter bin al")
	// chatWords are in no name, unless it is a title with all its capitals.
	chatWords = strings.Fields(`i i'm i've i'll i'd my me you your we our it it's he she they is are was am be have has do don't not no
		so that this these here here's there please nobody anyone else can't know see hope great good nice sorry what who`)
	// chatOpeners start a greeting, a heading or a closing, whatever their capitals.
	chatOpeners = strings.Fields(`dear hi hello hey thanks thank cheers regards yours sincerely love best bye ps p.s re subject
		my here here's ballot vote votes poll`)
)

// isName reports whether words could be all of a name.
func (b *ballotReader) isName(words string) bool {
	if b.knows(words) {
		return true
	}
	folded := strings.Fields(person.Fold(words))
	for i := range folded {
		folded[i] = strings.Trim(folded[i], ".,!:;()")
	}
	tooLong := len(folded) > mostWordsInName || len(words) > longestName
	switch {
	case tooLong, !strings.ContainsFunc(words, unicode.IsLetter), strings.ContainsAny(words, "@$"), strings.Contains(words, "://"):
		return false
	case strings.HasSuffix(words, ":"), slices.Contains(chatOpeners, folded[0]), slices.Contains([]string{"poll", "ballot"}, folded[len(folded)-1]):
		return false
	case isCapitalised(words) && words != strings.ToUpper(words):
		return true
	}
	const mostWithoutCapitals = 4
	isChatWord := func(word string) bool { return slices.Contains(chatWords, word) }
	return len(folded) <= mostWithoutCapitals && !strings.HasSuffix(words, "?") && !slices.ContainsFunc(folded, isChatWord)
}

// isCapitalised reports whether every word that should have a capital has one.
func isCapitalised(words string) bool {
	for word := range strings.FieldsSeq(words) {
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, `("'“‘`))
		hasCapital := !unicode.IsLower(first) || strings.ContainsFunc(word, unicode.IsUpper) // "d'Arcy"
		if !hasCapital && !slices.Contains(particles, word) {
			return false
		}
	}
	return strings.ContainsFunc(words, unicode.IsUpper)
}

// remarkStart matches what parts a name from a remark on it.
var remarkStart = lazy.Compile(`\s+[-–—]+\s+|\s*—\s*|\s+[(\[]|[,;:!]\s+|\pL{4}(\.\s+)|\s+(?:because|who|or|of course)\b`)

// cutRemark parts "Zoe Quill - who stabbed me" into a name and a remark.
func (b *ballotReader) cutRemark(words string) (name, remark string) {
	if b.knows(words) {
		return words, ""
	}
	words = withoutStop(words)
	if b.knows(words) {
		return words, ""
	}
	for _, m := range remarkStart.FindAllStringSubmatchIndex(words[:min(len(words), longestName)], -1) {
		start := max(m[0], m[2])
		name, remark = words[:start], strings.TrimLeft(words[start:], " ,;:!.-–—")
		// "Al Reed (Canada)" and "Reed, Al" are names as they stand.
		if b.knows(name) || !isCapitalised(remark) || !b.isName(remark) {
			return name, remark
		}
	}
	// A known name may run straight on into a remark: "Zoe Quill again".
	for end := min(len(words), longestName) - 1; end > 0; end-- {
		if words[end] == ' ' && !isCapitalised(words[end:]) && b.knows(words[:end]) {
			return words[:end], words[end+1:]
		}
	}
	return words, ""
}

// withoutStop drops the comma or full stop after a name, but not that of "Jr." or "Al R.".
func withoutStop(words string) string {
	const longestShortForm = 2
	words = strings.TrimRight(words, ",; ")
	rest, found := strings.CutSuffix(words, ".")
	last := rest[strings.LastIndexAny(rest, " .")+1:]
	if found && len(last) > longestShortForm {
		return rest
	}
	return words
}

// mayNameAnother reports whether a remark could change whom an entry is for: "or Al Reed".
func (b *ballotReader) mayNameAnother(remark string) bool {
	first, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(remark, "([")), " ")
	return slices.Contains([]string{"or", "and", "no", "not", "with"}, strings.Trim(first, ",")) || b.knows(strings.Trim(remark, "()[]"))
}

var tieSign = lazy.Compile(`\s*[=/&,]\s*|\s+(?:and|or)\s+`)

// tiedIn returns the names of "Zoe Quill = Al Reed". Any other sign parts only names that are known,
// since "Blood and Iron" is one.
func (b *ballotReader) tiedIn(words string) []string {
	names := tieSign.Split(withoutStop(words), MaxPlaces)
	if len(names) < 2 || b.knows(words) {
		return nil
	}
	isPart := b.knows
	if strings.Contains(words, "=") {
		isPart = b.isName
	}
	if slices.ContainsFunc(names, func(name string) bool { return !isPart(name) }) {
		return nil
	}
	return names
}

// unquoted returns a line of old text without its marks.
func unquoted(text string) string { return strings.Trim(text, "> \t") }
