package order

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"jikai/engine/diplomacy/board"
)

// A Span is a stretch of a letter, in bytes. It lies within one line.
type Span struct {
	Start, End int32
	Line       int32 // counted from 0
}

// In returns the words of the letter that the span covers.
func (s Span) In(letter string) string { return letter[s.Start:s.End] }

// A shape is the class of a token: a word, a number, or a sort of punctuation.
type shape uint8

func (t *token) is(shapes ...shape) bool { return slices.Contains(shapes, t.shape) }

func (t *token) plays(roles ...role) bool { return slices.Contains(roles, t.role) }

func (t *token) says(words ...string) bool { return slices.Contains(words, t.text) }

// isPlainVerb reports whether t is a verb, and not also the name of a province.
func (t *token) isPlainVerb() bool { return t.role.isVerb() && !t.named }

// isQuoteMark reports whether t is the ">" that a mail program puts before a quoted line.
func (t *token) isQuoteMark() bool { return t.shape == dash && t.text[0] == '>' }

const (
	endOfLine shape = iota
	word
	number
	dash // any dash or arrow
	comma
	semicolon
	stop // a full stop, or ! or ?
	colon
	opening
	closing
	slash
	plus
	symbol
)

// A token is a word or a mark of a letter.
type token struct {
	text string // a word in lower case, without accents or apostrophes; a mark as typed
	*sense
	Span
	shape   shape
	ruled   bool // put there by the GM's read_as
	literal bool // the GM's as_written forbids mending it
}

// tokenize splits text into words and marks. Each line, the last too, ends with an endOfLine.
func (x *Lexicon) tokenize(into []token, text string) []token {
	var line int32
	angles := 0 // open on this line, as in "<A Par-Bur>"
	for i := 0; i < len(text); {
		r, size := runeAt(text, i)
		if r == ' ' || isFiller(r) {
			i += size
			continue
		}
		if r == '<' && startsWord(text[i+size:]) {
			angles++
			i += size
			continue
		}
		if r == '>' && angles > 0 {
			angles--
			i += size
			continue
		}
		t := token{sense: &noSense, shape: shapeOf(r)}
		end := i + size
		switch t.shape {
		case word:
			end, t.text = scanWord(text, i)
			if isLostArrow(r, t.text) {
				t.shape = dash
			} else if len(t.text) == 1 {
				end, t.text = joinInitials(text, i, end, t.text)
			}
		case number, dash:
			end = endOfRun(text, end, t.shape)
		}
		t.Span = Span{int32(i), int32(end), line}
		if t.shape == word {
			into = x.appendWord(into, t, text[i:end])
		} else {
			t.text = text[i:end]
			if r == '&' {
				t.sense = &ampersand
			}
			into = append(into, t)
		}
		if t.shape == endOfLine {
			line++
			angles = 0
		}
		i = end
	}
	end := int32(len(text))
	return append(into, token{sense: &noSense, Span: Span{end, end, line}})
}

func startsWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

// isLostArrow reports whether a word is a lone à or è, which is what Word's arrows become without their font.
func isLostArrow(first rune, folded string) bool {
	return len(folded) == 1 && strings.ContainsRune("àÀè", first)
}

// endOfRun returns where the characters of one shape that start at i end.
func endOfRun(text string, i int, s shape) int {
	for i < len(text) {
		r, size := runeAt(text, i)
		if shapeOf(r) != s {
			break
		}
		i += size
	}
	return i
}

func runeAt(text string, i int) (rune, int) {
	if text[i] < utf8.RuneSelf {
		return rune(text[i]), 1
	}
	return utf8.DecodeRuneInString(text[i:])
}

// isFiller reports whether r carries no meaning in an order: space, emphasis and quotation marks.
func isFiller(r rune) bool {
	switch r {
	case '\t', '\r', '*', '_', '"', '\'', '`', '~':
		return true
	}
	return r >= utf8.RuneSelf && unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Pi, unicode.Pf, unicode.Variation_Selector)
}

func isPlainLetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

func shapeOf(r rune) shape {
	if isPlainLetter(r) {
		return word
	}
	switch r {
	case ' ': // it ends every dash, and need not be looked for among the arrows
		return symbol
	case '\n':
		return endOfLine
	case '-', '>', '=', '−', '\uf0e0', '\uf0e8', '\uf0ae', '\uf0de': // the last four are Word's arrows
		return dash
	case ',':
		return comma
	case ';', '|':
		return semicolon
	case '.', '!', '?', '…':
		return stop
	case ':':
		return colon
	case '(', '[', '{':
		return opening
	case ')', ']', '}':
		return closing
	case '/', '\\':
		return slash
	case '+':
		return plus
	}
	switch {
	case '0' <= r && r <= '9':
		return number
	case unicode.IsLetter(r):
		return word
	case unicode.Is(unicode.Pd, r), strings.ContainsRune(arrows, r):
		return dash
	}
	return symbol
}

// arrows holds those that point to the right, and look-alikes of the dash. Any other arrow is no move.
const arrows = "→↝↠↣↦⇀⇁⇉⇒⇛⇝⇢⇥⇨⇾▶▷▸▹►▻➔➙➛➜➝➞➟➠➡➢➣➤➧➨➯➱➲⟶⟹⟼⭢⮕🠆🠊🡒🡢🡪🡲🡺＞─━⁃˗"

// scanWord returns where the word at start ends, and its folded form.
func scanWord(text string, start int) (end int, folded string) {
	plain := true
	for end = start; end < len(text); {
		r, size := runeAt(text, end)
		if isPlainLetter(r) {
			end++
			continue
		}
		if r == '\'' || r == '’' {
			if next, _ := utf8.DecodeRuneInString(text[end+size:]); !unicode.IsLetter(next) {
				break
			}
		} else if !unicode.IsLetter(r) && !unicode.IsMark(r) {
			break
		}
		plain = false
		end += size
	}
	if plain && end == start+1 { // most capitals in orders stand alone, and need no copy
		const alphabet = "abcdefghijklmnopqrstuvwxyz"
		i := text[start] | 0x20 - 'a'
		return end, alphabet[i : i+1]
	}
	if plain {
		return end, strings.ToLower(text[start:end])
	}
	return end, fold(text[start:end])
}

// joinInitials makes one word of a verb written as initials, such as "o.t.b.", whose first letter has been scanned.
func joinInitials(text string, start, end int, initial string) (int, string) {
	if end < len(text) && text[end] == '.' {
		for _, dotted := range [...]string{"o.t.b", "f.m."} {
			if stop := start + len(dotted); stop <= len(text) && strings.EqualFold(text[start:stop], dotted) {
				return stop, fold(dotted)
			}
		}
	}
	return end, initial
}

// fold puts a word in lower case and drops its accents and apostrophes.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
}

// appendWord adds a word, in pieces if it is known words run together, as in APar, RuhS or SA.
func (x *Lexicon) appendWord(into []token, t token, typed string) []token {
	t.sense = x.sense(t.text)
	accented := len(typed) != len(t.text)
	if t.sense != &noSense || accented || len(typed) > longestWord {
		return append(into, t)
	}
	from := 0
	for _, to := range append(x.cutsOf(t.text, typed), len(typed)) {
		part := t
		part.text = t.text[from:to]
		part.sense = x.sense(part.text)
		part.Start, part.End = t.Start+int32(from), t.Start+int32(to)
		into = append(into, part)
		from = to
	}
	return into
}

// cutsOf returns where to cut a word made of [verb] [unit letter] [name [coast | verb | name]], or nil.
// A verb or a name after a name must show by its capital, or every plural would be a support.
func (x *Lexicon) cutsOf(w, typed string) []int {
	isLetter := func(i int) bool { return i < len(w) && (w[i] == 'a' || w[i] == 'f') }
	isVerb := func(i int) bool { return i < len(w) && strings.IndexByte("schr", w[i]) >= 0 }
	isName := func(from, to int) bool { return to-from >= 3 && x.sense(w[from:to]).named }
	isCapital := func(i int) bool { return typed[i] != w[i] }

	startsWithVerb := isVerb(0) || typed[0] == 'B'
	if len(w) == 2 && startsWithVerb && isLetter(1) {
		return []int{1}
	}
	last, coast := len(w)-1, len(w)-2
	endsWithVerb := isVerb(last) && isCapital(last) && typed != strings.ToUpper(w)
	for cut := 1; cut <= 2 && cut < last; cut++ { // a coast before its province: EBul, SCSpa
		if isCapital(cut) && x.sense(w[:cut]).coast != board.NoCoast && x.hasCoasts(x.sense(w[cut:]).matches) {
			return []int{cut}
		}
	}
	var cuts []int
	for from := 0; from <= 1; from++ { // the name starts the word, or follows a unit's letter
		if endsWithVerb && isName(from, last) {
			return append(cuts, last)
		}
		if isName(from, coast) && x.sense(w[coast:]).coast != board.NoCoast {
			return append(cuts, coast)
		}
		if from == 1 && isName(from, len(w)) {
			return cuts
		}
		for second := from + 3; second < len(w); second++ {
			if isCapital(second) && isName(from, second) && isName(second, len(w)) {
				return append(cuts, second)
			}
		}
		if !isLetter(0) {
			break
		}
		cuts = []int{1}
	}
	return nil
}

// withoutTableRules drops the bars that part the cells of one order, as in "| A Par | - | Bur |".
// Any other bar parts two orders.
func withoutTableRules(tokens []token) []token {
	kept := tokens[:0]
	inTable := false
	previous := token{sense: &noSense, shape: endOfLine}
	for i, t := range tokens {
		if previous.shape == endOfLine {
			inTable = t.text == "|"
		}
		if t.text != "|" || !inTable && !joinsCells(&previous, &tokens[i+1]) {
			kept = append(kept, t)
		}
		previous = t
	}
	return kept
}

func joinsCells(before, after *token) bool {
	needsMore := before.shape == dash || before.plays(wordSupport, wordConvoy, wordMove, wordTo) && !before.named
	needsUnit := after.shape == dash || after.plays(wordSupport, wordConvoy, wordMove, wordTo, wordHold) && !after.named
	return needsMore || needsUnit
}
