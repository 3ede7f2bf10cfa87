package sorting

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jikai/engine/base/lazy"
	"jikai/engine/postal/letter"
)

// Nothing marks where press stops and the writer's own voice comes back, and a signature under press in an
// anonymous game gives its player away. So these tests are quick to suspect. A false alarm costs the GM a glance.

// secretIn says why press should not be printed unseen, or gives nothing.
func (s *sorter) secretIn(press lines) string {
	text := press.own()
	switch {
	case HasCode(text, s.sender.Code):
		return "this press has its writer's player code in it"
	case contactDetail.MatchString(text), s.hasOwnPhone(text):
		return "this press has an address or a phone number in it"
	case s.endsWithName(press):
		return "this press seems to end with its writer's name"
	case hasName(text, s.ownNames()):
		return "this press has its writer's name in it"
	case hasSignature(press):
		return "this press seems to have a signature or a postscript"
	case aboutPrinting.MatchString(text), hasName(text, s.gm):
		return "some of this press may be meant only for you"
	}
	for _, p := range s.passagesOf(press) {
		if len(p.fits) > 0 {
			return "this is headed as press, but some of it reads like a letter to " + either(p.fits)
		}
	}
	return ""
}

var (
	// contactDetail finds an e-mail address, a web address, or a number of nine figures or more.
	contactDetail = lazy.Compile(`(?i)[\pL\d]@[\pL\d-]+\.\pL|https?://|\bwww\.|\d(?:[ ().-]{0,2}\d){8}`)
	// aboutPrinting finds a word to the GM, such as "run this as grey press" or "not for publication".
	aboutPrinting = lazy.Compile(`(?i)\b(?:(?:gr[ae]y|black|white|this|my|some|following) press|` +
		`(?:not|don['’]?t|never) (?:to be |for )?(?:print|publi[sc])\w*|off the record|anonymously)\b`)
)

func (s *sorter) hasOwnPhone(text string) bool {
	return s.sender.Phone != "" && strings.Contains(text, s.sender.Phone)
}

// ownNames has the sender's key too, since that is often what they are called: "bob" for Robert.
func (s *sorter) ownNames() []string {
	return slices.Concat(wordsOf(s.sender.Name), wordsOf(string(s.sender.ID)))
}

// hasName reports whether a text has one of some names, with a capital. So "will" is not Will, and an initial is nobody.
func hasName(text string, names []string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }) {
		first, size := utf8.DecodeRuneInString(word)
		mayBeName := !unicode.IsLower(first) && len(word) > size
		if mayBeName && slices.Contains(names, strings.Join(wordsOf(word), "")) {
			return true
		}
	}
	return false
}

// endsWithName looks for a short line near the end that has one of the sender's names, as "toodle-pip, ann" does.
func (s *sorter) endsWithName(press lines) bool {
	const lastLines, mostWords = 4, 5
	names := s.ownNames()
	isOwn := func(word string) bool { return len(word) > 1 && slices.Contains(names, word) }
	return slices.ContainsFunc(press[max(len(press)-lastLines, 0):], func(l letter.Line) bool {
		words := wordsOf(l.Text)
		return len(words) <= mostWords && slices.ContainsFunc(words, isOwn)
	})
}

var (
	// nickname matches a line such as "- Annie x", which is a few words and no sentence.
	nickname = lazy.Compile(`^[-–—~/ ]*\pL+(?: \pL+){0,2}$`)
	// footerRule is the line that a mail program draws above a footer.
	footerRule = lazy.Compile(`^(?:--|_{10,}|-{10,})$`)
)

// hasSignature looks below the first line for what was too unusual to be cut off as a signature.
func hasSignature(press lines) bool {
	if len(press) < 2 {
		return false
	}
	last := strings.TrimSpace(press[len(press)-1].Text)
	isPenName := slices.Contains(wordsOf(last), "the") // "The Sultan"
	if nickname.MatchString(last) && !isPenName {
		return true
	}
	return slices.ContainsFunc(press[1:], func(l letter.Line) bool {
		return letter.SignsOff(l.Text) || footerRule.MatchString(strings.TrimSpace(l.Text))
	})
}

// HasCode reports whether a text has a player code in it, as a word or words of its own.
func HasCode(text, code string) bool {
	words := strings.Join(wordsOf(code), " ")
	return words != "" && strings.Contains(" "+strings.Join(wordsOf(text), " ")+" ", " "+words+" ")
}
