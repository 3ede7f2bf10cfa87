package replay

import (
	"slices"
	"strings"
	"unicode"

	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// warnOfNames looks in the typed words of an anonymous game's report for the name of anyone in it.
// Those words are printed as they stand, and a signature is easily pasted in with some press.
func (r *replay) warnOfNames(standing *seats.Standing, report *facts.Header, log *diag.Log) {
	if standing == nil || !standing.Anonymous || standing.Status == progress.Over {
		return
	}
	texts := []facts.Text{report.Headline, report.Notes}
	for _, item := range report.Press {
		texts = append(texts, item.Dateline, item.Text)
	}
	for _, id := range peopleIn(standing) {
		name := r.zine.People.Get(id).Name
		for _, text := range texts {
			if strings.Contains(spacedWords(text.Value), spacedWords(name)) && text.Value != "" {
				log.Warnf(text.At, "this names %s, who has a part in this anonymous game; it is printed as typed", name)
			}
		}
	}
}

// peopleIn lists once each of those who play or stand by, or did until this issue.
func peopleIn(standing *seats.Standing) []person.ID {
	people := slices.Clone(standing.Barred)
	for _, p := range slices.Concat(standing.Seats, standing.Called) {
		people = append(people, p.Person)
	}
	slices.Sort(people)
	return slices.Compact(people)
}

// spacedWords gives the words of a text with one space on either side of each, so that "Al" is not found in "Albania".
func spacedWords(text string) string {
	words := strings.FieldsFunc(person.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return " " + strings.Join(words, " ") + " "
}
