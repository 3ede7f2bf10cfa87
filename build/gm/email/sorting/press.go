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

// withoutSignature parts press from what is not to be printed: a greeting to the GM, old text, the signature,
// and a last line that is only the sender's name or code.
func (s *sorter) withoutSignature(all lines) (words, rest lines) {
	for _, l := range all {
		isFirst := len(words.trimmed()) == 0
		if l.Part == letter.New && !(isFirst && s.greetsGM(l.Text)) {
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

// greetsGM recognises "Hi Gil," and "Hello,". "Dear France," is press, and so may "Dear GM," be.
func (s *sorter) greetsGM(line string) bool {
	words := wordsOf(line)
	if len(words) == 0 || !isGreeting(words[0]) {
		return false
	}
	if len(words) == 1 {
		return strings.HasSuffix(strings.TrimSpace(line), ",")
	}
	return !slices.ContainsFunc(words[1:], func(word string) bool { return !slices.Contains(s.gm, word) })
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
