package site

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The index files words under keys. A key is a run of digits and plain letters in the folded text, cut to keyLength.
// Whatever the search can match starts where a key does, so each such run in a query is the start of a key.
// The folding is that of modules/search/fold.js, and a test in a browser compares the two on every character.
const keyLength = 12

// isKeyLetter picks out a fixed few of the characters that the search takes for parts of a word,
// so that the build and a browser agree on them whatever their versions of Unicode.
func isKeyLetter(r rune) bool {
	within := func(first, last rune) bool { return first <= r && r <= last }
	if r < utf8.RuneSelf {
		return within('a', 'z') || within('0', '9')
	}
	return within('α', 'ω') || within('а', 'џ')
}

// A keyFinder finds the keys in texts.
type keyFinder struct {
	found  func(key []byte)
	unsure bool // it has met a character that is too new for it to know how a browser would fold it

	run    []byte // of key letters
	starts []int  // of the keys in the run
	folded map[rune]foldedRune
}

type foldedRune struct {
	letters string
	// An abbreviation is looked for in the text as typed. There it may follow a mark that folds into the same run.
	endsWord bool
}

func (f *keyFinder) read(text string) {
	for _, r := range text {
		switch {
		case 'a' <= r && r <= 'z': // most of any text, and so worth a case of its own
			f.run = append(f.run, byte(r))
		case 'A' <= r && r <= 'Z':
			f.take(r - 'A' + 'a')
		case r < utf8.RuneSelf:
			f.take(r)
		default:
			f.takeFolded(r)
		}
	}
	f.endRun()
}

func (f *keyFinder) take(r rune) {
	if isKeyLetter(r) {
		f.run = utf8.AppendRune(f.run, r)
	} else if len(f.run) > 0 {
		f.endRun()
	}
}

func (f *keyFinder) takeFolded(r rune) {
	folded, known := f.folded[r]
	if !known {
		const lastInOneUnit = 0xffff // the search looks at single units of UTF-16
		inWord := r <= lastInOneUnit && unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
		folded = foldedRune{letters: fold(r), endsWord: !inWord}
		if f.folded == nil {
			f.folded = map[rune]foldedRune{}
		}
		f.folded[r] = folded
		f.unsure = f.unsure || !isAssigned(r)
	}
	for _, letter := range folded.letters {
		f.take(letter)
	}
	if folded.endsWord && len(f.run) > 0 {
		f.starts = append(f.starts, len(f.run))
	}
}

func (f *keyFinder) endRun() {
	f.keyFrom(0)
	for _, start := range f.starts {
		f.keyFrom(start)
	}
	f.run, f.starts = f.run[:0], f.starts[:0]
}

func (f *keyFinder) keyFrom(start int) {
	key := f.run[start:]
	if len(key) > keyLength {
		end := 0
		for range keyLength {
			_, size := utf8.DecodeRune(key[end:])
			end += size
		}
		key = key[:end]
	}
	if len(key) > 0 {
		f.found(key)
	}
}

func isAssigned(r rune) bool {
	return unicode.IsGraphic(r) || unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Co)
}

// plainForms are those of the letters for which Unicode has none. A soft hyphen is not seen.
var plainForms = map[string]string{
	"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i", "ħ": "h", "ς": "σ", "\u00ad": "",
}

// fold drops a character's capital and accents.
func fold(r rune) string {
	withoutAccent := func(r rune) rune {
		if '\u0300' <= r && r <= '\u036f' {
			return -1
		}
		return r
	}
	bare := strings.Map(withoutAccent, norm.NFD.String(string(unicode.ToLower(r))))
	if plain, found := plainForms[bare]; found {
		return plain
	}
	return strings.ToLower(norm.NFKC.String(bare))
}
