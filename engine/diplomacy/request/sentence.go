package request

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/whitespace"
)

// A sentence is a stretch of a letter up to a full stop, or to a line's end that was not made by wrapping.
type sentence struct {
	text   string
	offset int
	// words are in lower case, without apostrophes. A comma, bracket or question mark is a word too.
	words []string
	// qualified is set if the next sentence starts with "unless" or "but", and so may take this one back.
	qualified bool
	inPress   bool // it comes after "Press:", where players speak in character
}

// A wordSet is some words, or phrases whose words are joined by underscores.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for w := range strings.FieldsSeq(words) {
		set[w] = true
	}
	return set
}

// longestPhrase is the most words that a phrase in a wordSet may have.
const longestPhrase = 3

func (s sentence) has(set wordSet) bool { return s.index(set) >= 0 }

// index gives the first word at which one of the set starts, or -1.
func (s sentence) index(set wordSet) int {
	for i, phrase := range s.words {
		for n := 1; ; n++ {
			if set[phrase] {
				return i
			}
			if n == longestPhrase || i+n == len(s.words) {
				break
			}
			phrase += "_" + s.words[i+n]
		}
	}
	return -1
}

var qualifiers = setOf("unless but only provided providing except assuming not just")

func sentencesOf(text string) (sentences []sentence) {
	start, inPress := 0, false
	for i := 0; i <= len(text); i++ {
		if i < len(text) && !endsSentence(text, i) {
			continue
		}
		end := min(i+1, len(text))
		typed := strings.TrimLeftFunc(text[start:end], unicode.IsSpace)
		if words := wordsOf(typed); len(words) > 0 {
			inPress = inPress || words[0] == "press"
			if n := len(sentences); n > 0 && qualifiers[words[0]] {
				sentences[n-1].qualified = true
			}
			sentences = append(sentences, sentence{text: whitespace.Collapse(typed), offset: end - len(typed), words: words, inPress: inPress})
		}
		start = end
	}
	return sentences
}

func endsSentence(text string, i int) bool {
	switch text[i] {
	case '.', '!', '?':
		next, _ := utf8.DecodeRuneInString(text[i+1:])
		return !unicode.IsLetter(next) && next != '?'
	case '\n':
		return !wrapsAt(text, i)
	}
	return false
}

// unfinished holds words that seldom end a sentence.
var unfinished = setOf("i we to the a an on of and or but not dont if unless would will my please between vote propose that am is think doubt")

// wrapsAt reports whether a sentence goes on past the line break at i.
func wrapsAt(text string, i int) bool {
	above := strings.TrimSpace(text[strings.LastIndexByte(text[:i], '\n')+1 : i])
	below, _, _ := strings.Cut(text[i+1:], "\n")
	below = strings.TrimSpace(below)
	if above == "" || below == "" {
		return false
	}
	first, _ := utf8.DecodeRuneInString(below)
	if unicode.IsLower(first) || strings.ContainsAny(above[len(above)-1:], ":,-") {
		return true
	}
	words := wordsOf(above)
	return len(words) > 0 && unfinished[words[len(words)-1]]
}

func wordsOf(text string) []string {
	var spaced strings.Builder
	for _, r := range text {
		switch {
		case r == '\'' || r == '’':
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			spaced.WriteRune(unicode.ToLower(r))
		case strings.ContainsRune(",;()—", r):
			spaced.WriteString(" , ")
		case r == '?':
			spaced.WriteString(" ? ")
		default:
			spaced.WriteByte(' ')
		}
	}
	return strings.Fields(spaced.String())
}

// startsWith reports whether words begin with a phrase, which must not be empty.
func startsWith(words, phrase []string) bool {
	return len(phrase) > 0 && len(words) >= len(phrase) && slices.Equal(words[:len(phrase)], phrase)
}
