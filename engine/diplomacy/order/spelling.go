package order

import (
	"slices"
	"strings"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
)

const (
	longestWord         = 40 // nothing longer is a slip for a name
	longestAbbreviation = 4
	longName            = 6 // letters; a shorter word may be like a province by chance
	longestPhrase       = 6 // words
	mostMatches         = 8 // a name that could mean more provinces than this means none
	noFit               = Slip + 1
)

// guess returns the provinces that typed comes closest to, when it is none of the variant's names.
// Only the closest sort of fit counts, so that a clear name is never bent to make an order legal.
func (x *Lexicon) guess(typed []string, loosest Fit) (matches []Match, impassable bool) {
	oneLetter := len(typed) == 1 && len(typed[0]) < 2
	distinctive := slices.ContainsFunc(typed, func(w string) bool { return w == "gulf" || !isGeneric(w) })
	if oneLetter || !distinctive {
		return nil, false
	}
	best := loosest
	for i := range x.spellings {
		s := &x.spellings[i]
		fit := s.fitOf(typed, x.variant.Space(s.province).Terrain.Water())
		if fit > best {
			continue
		}
		if fit < best {
			best = fit
			matches, impassable = nil, false
		}
		if s.province == board.Nowhere {
			impassable = true
		} else {
			matches = withMatch(matches, Match{s.province, fit})
		}
	}
	if len(matches) > mostMatches {
		return nil, false
	}
	return matches, impassable && matches == nil
}

// fitOf says how closely some typed words match s. Water is true if s names a sea.
func (s *spelling) fitOf(typed []string, water bool) Fit {
	if len(typed) > 1 {
		return fitWords(typed, s.words, water)
	}
	w := typed[0]
	if mistypesCode(w, s.joined) {
		if len(w) == len(s.joined) {
			return Slip
		}
		return Misspelt
	}
	if s.code {
		return noFit
	}
	if strings.HasPrefix(s.joined, w) || abbreviates(w, s.words) {
		return Shortened
	}
	fit := noFit
	for i, part := range s.words {
		if !isGeneric(part) && (i == 0 || len(w) > 2) { // a later word will do: Petersburg
			fit = min(fit, fitWord(w, part))
		}
	}
	if len(w) == 3 && strings.ContainsAny(w[2:], "aeiou") && fit == Misspelt {
		return Slip // Bru is no nearer to Burgundy than to Bre
	}
	if fit <= Misspelt {
		return fit
	}
	runTogether := len(s.words) > 1 && len(w) > 3
	if runTogether && (contracts(w, s.joined) || misspells(w, s.joined)) {
		return Misspelt
	}
	if resembles(w, s.joined) {
		return Slip
	}
	return fit
}

// resembles reports whether typed starts as w does and is half right, as Napoli and München are.
func resembles(typed, w string) bool {
	longEnough := len(typed) > 5 && len(w) > 4
	return longEnough && typed[:3] == w[:3] && diag.Within(typed, w, len(typed)/2)
}

// fitWords matches a name word by word. Words such as "Sea" may be left out or added.
func fitWords(typed, name []string, water bool) Fit {
	if len(typed) == 0 {
		return Shortened
	}
	if len(name) == 0 {
		if water && len(typed) == 1 && meansSea(typed[0]) {
			return Shortened
		}
		return noFit
	}
	fit := fitWord(typed[0], name[0])
	switch {
	case fit != noFit:
	case name[0] == "sea" && misspellsSea(typed[0]):
		fit = Misspelt
	case water && namesSeaAfter(typed, name[0]):
		fit = Slip
	}
	if fit != noFit {
		fit = max(fit, fitWords(typed[1:], name[1:], water))
	}
	if fit != Shortened && isGeneric(name[0]) {
		fit = min(fit, fitWords(typed, name[1:], water))
	}
	extraWord := water && isGeneric(typed[0]) && len(typed) > 1
	if fit != Shortened && extraWord {
		fit = min(fit, fitWords(typed[1:], name, water))
	}
	return fit
}

func meansSea(w string) bool { return w == "s" || w == "sea" || w == "ocean" }

// misspellsSea reports whether w is an s and some vowels, as "Sae" is.
func misspellsSea(w string) bool {
	return len(w) > 2 && w[0] == 's' && strings.Trim(w[1:], "aeiou") == ""
}

// namesSeaAfter reports whether typed is "X Sea" and X starts as w does: the Norway Sea for the Norwegian.
func namesSeaAfter(typed []string, w string) bool {
	isSea := len(typed) == 2 && typed[1] == "sea"
	return isSea && len(typed[0]) > 3 && strings.HasPrefix(w, typed[0][:3])
}

func fitWord(typed, w string) Fit {
	switch {
	case strings.HasPrefix(w, typed):
		return Shortened
	case misspells(typed, w) || contracts(typed, w):
		return Misspelt
	}
	return noFit
}

// abbreviates reports whether short is made of the starts of the words, as EME and GBo are.
func abbreviates(short string, words []string) bool {
	if short == "" || len(words) == 0 {
		return short == ""
	}
	w := words[0]
	for n := 1; n <= min(len(short), len(w)) && short[n-1] == w[n-1]; n++ {
		if abbreviates(short[n:], words[1:min(len(words), longestPhrase)]) {
			return true
		}
	}
	return w == "of" && abbreviates(short, words[1:])
}

// contracts reports whether short is w with letters left out, as BLK and Mrs are. Three letters can be
// picked out of most long names, so the first two must be the name's first consonants.
func contracts(short, w string) bool {
	if len(short) < 3 || short[0] != w[0] {
		return false
	}
	if keepsVowels := len(short) > 3 && strings.ContainsAny(short[2:], "aeiou"); keepsVowels {
		return false
	}
	if len(short) == 3 && !strings.HasPrefix(strings.TrimLeft(w[1:], "aeiouy"), short[1:2]) && !strings.HasPrefix(w, short[:2]) {
		return false
	}
	for i := 0; i < len(w) && short != ""; i++ {
		if w[i] == short[0] {
			short = short[1:]
		}
	}
	return short == ""
}

// misspells reports whether typed is w with as many slips as a word of its length can bear.
func misspells(typed, w string) bool {
	if len(typed) < 4 || len(w) < 4 {
		return false
	}
	slips := min(len(typed)/3, 3)
	if typed[0] != w[0] {
		slips = min(slips-1, 1)
	}
	return slips > 0 && max(len(typed)-len(w), len(w)-len(typed)) <= slips && diag.Within(typed, w, slips)
}

// slipOf reports whether typed is one slip away from w.
func slipOf(typed, w string) bool { return len(typed) <= len(w)+1 && diag.Distance(typed, w) == 1 }

// mistypesCode reports whether typed is a likely slip for a name of three letters. With so few letters
// most changes make another word, so it must be a swap, a wrong vowel or the next key.
func mistypesCode(typed, code string) bool {
	switch {
	case len(code) != 3 || typed[0] != code[0]:
		return false
	case len(typed) == 4: // a doubled letter
		return typed == code+code[2:] || typed == code[:2]+code[1:]
	case len(typed) != 3:
		return false
	case typed[1] == code[1]:
		return confusable(typed[2], code[2])
	case typed[2] == code[2]:
		return confusable(typed[1], code[1])
	}
	return typed[1] == code[2] && typed[2] == code[1]
}

func confusable(a, b byte) bool {
	const vowels, keyboard = "aeiouy", "qwertyuiop asdfghjkl zxcvbnm"
	bothVowels := strings.IndexByte(vowels, a) >= 0 && strings.IndexByte(vowels, b) >= 0
	return bothVowels || strings.Contains(keyboard, string([]byte{a, b})) || strings.Contains(keyboard, string([]byte{b, a}))
}
