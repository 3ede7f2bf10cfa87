package sorting

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/engine/postal/letter"
)

// sortPress places one piece of press. It is printed word for word, and often without its writer's name,
// so anything doubtful in it sends it to the GM.
func (s *sorter) sortPress(sec section) {
	words, rest := s.withoutSignature(sec.lines)
	if len(words) == 0 {
		if len(sec.lines.trimmed()) > 0 {
			s.chat = append(s.chat, section{lines: sec.lines})
		}
		return
	}
	place, why := s.pressPlace(sec.about)
	s.pressAt = place
	s.recent = nil
	if why == "" {
		why = cmp.Or(sec.doubt, s.secretIn(words))
	}
	piece := s.add(&Piece{Press: true, Text: words.String(), Remarks: rest.remarks(), Why: why})
	if why == "" {
		piece.Place = place
	}
}

// withoutSignature parts press from what is not to be printed: old text, the signature, and a last line
// that is only the sender's name or code.
func (s *sorter) withoutSignature(all lines) (words, rest lines) {
	for _, l := range all {
		if l.Part == letter.New {
			words = append(words, l)
		} else {
			rest = append(rest, l)
		}
	}
	end := len(words)
	for end > 0 && s.isSigning(words[end-1].Text) {
		end--
	}
	return words[:end].trimmed(), slices.Concat(words[end:], rest)
}

// isSigning reports whether a line has no words but the sender's names, initials or player code.
func (s *sorter) isSigning(line string) bool {
	names := wordsOf(s.sender.Name)
	own := slices.Concat(names, wordsOf(s.sender.Code), wordsOf(string(s.sender.ID)), []string{"code", "player", "my", "is"})
	initials := ""
	for _, name := range names {
		initial := string([]rune(name)[0])
		own = append(own, initial)
		initials += initial
	}
	own = append(own, initials)
	return !slices.ContainsFunc(wordsOf(line), func(word string) bool { return !slices.Contains(own, word) })
}

// secretIn says why press should not be printed unseen, or gives nothing.
func (s *sorter) secretIn(press lines) string {
	text := press.own()
	if HasCode(text, s.sender.Code) {
		return "this press has its writer's player code in it"
	}
	for _, detail := range append([]string{s.sender.Phone}, s.sender.Emails...) {
		if detail != "" && strings.Contains(strings.ToLower(text), strings.ToLower(detail)) {
			return "this press has its writer's address or phone number in it"
		}
	}
	if s.endsWithName(press) {
		return "this press seems to end with its writer's name"
	}
	for _, p := range s.passagesOf(press) {
		if len(p.fits) > 0 {
			return "this is headed as press, but some of it reads like a letter to " + either(p.fits)
		}
	}
	return ""
}

// endsWithName looks for a short line near the end that has the sender's first name, as "Toodle-pip, Ann" does.
func (s *sorter) endsWithName(press lines) bool {
	const lastLines, mostWords = 4, 5
	names := wordsOf(s.sender.Name)
	return len(names) > 0 && slices.ContainsFunc(press[max(len(press)-lastLines, 0):], func(l letter.Line) bool {
		words := wordsOf(l.Text)
		return len(words) <= mostWords && slices.Contains(words, names[0])
	})
}

// HasCode reports whether a text has a player code in it, as a word or words of its own.
func HasCode(text, code string) bool {
	words := strings.Join(wordsOf(code), " ")
	return words != "" && strings.Contains(" "+strings.Join(wordsOf(text), " ")+" ", " "+words+" ")
}

func takesPress(p Place) bool { return p.Game == nil || p.Game.Inbox.TakesPress }

// pressPlace finds the one game that press can be for. In s.recent, the zero Place stands for orders that were not placed.
func (s *sorter) pressPlace(about mention) (_ Place, why string) {
	if about.namesAny() {
		return s.namedPressPlace(about)
	}
	possible := keep(s.recent, takesPress)
	if len(possible) == 0 && s.pressAt.Game != nil {
		return s.pressAt, ""
	}
	if len(possible) == 0 {
		possible = keep(s.placesNamed(s.subject), takesPress)
	}
	switch {
	case slices.Contains(possible, Place{}):
		return Place{}, "this press follows orders that could not be placed"
	case len(possible) == 0 && s.subject.namesAny():
		return s.namedPressPlace(s.subject)
	case len(possible) == 0:
		return Place{}, "this press does not say which game it is for"
	case len(possible) > 1:
		return Place{}, "this press could be for " + either(possible)
	}
	return possible[0], ""
}

// namedPressPlace allows a reader to send press to a game in which they have no part.
func (s *sorter) namedPressPlace(about mention) (_ Place, why string) {
	possible := keep(s.placesNamed(about), takesPress)
	if len(possible) == 0 && len(about.writers) == 0 {
		for _, g := range s.games {
			guest := Place{Game: g, Writer: &kind.Writer{}}
			if g.Open && takesPress(guest) && about.covers(guest) {
				possible = append(possible, guest)
			}
		}
	}
	switch len(possible) {
	case 0:
		return Place{}, "this press is for no game that takes any in this issue"
	case 1:
		return possible[0], ""
	}
	return Place{}, "this press could be for " + either(possible)
}
