package diplomacy

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/postal/seats"
)

func (r Review) Senders() (senders []kind.Sender) {
	for _, power := range r.Check(kind.Summary{}).(*check).Powers {
		sender := power.Sender(heardFrom, len(power.Orders) > 0)
		sender.Letters, sender.Notes = r.markLetters(power.Power)
		sender.Notes = append(sender.Notes, power.requests()...)
		senders = append(senders, sender)
	}
	return append(senders, seated.StrangeSenders(r.Receipts, r.people)...)
}

// markLetters gives a power's letters, and a note of any order that was played and is in none of them.
func (r Review) markLetters(power seats.Power) (letters []kind.MarkedLetter, notes []string) {
	m := marker{Review: r}
	for _, played := range r.Readings {
		if played.Power == power {
			m.unplaced = append(m.unplaced, played)
		}
	}
	letters = seated.MarkedLetters(power, r.Receipts, r.people)
	for _, reading := range r.Letters() {
		i := slices.IndexFunc(letters, func(l kind.MarkedLetter) bool { return l.At == reading.At })
		if i < 0 {
			continue
		}
		lines := append(m.orders(reading), letters[i].Lines...)
		slices.SortStableFunc(lines, func(a, b kind.MarkedLine) int { return a.At.Line - b.At.Line })
		letters[i].Lines = lines
	}
	var others []string // such as the neutral orders of a first turn that was missed
	for _, played := range m.unplaced {
		others = append(others, cmp.Or(played.Read, played.Written))
	}
	if others != nil {
		notes = append(notes, "played, though in no letter: "+strings.Join(others, "; "))
	}
	return letters, notes
}

// A marker puts the orders that one power played back in the letters that they came from.
type marker struct {
	Review
	unplaced []game.Reading
}

// orders marks a letter's orders: as they were played, or else as they would be read.
func (m *marker) orders(l game.LetterReading) (lines []kind.MarkedLine) {
	counts := m.counts(l)
	for _, preview := range l.Orders {
		switch {
		case counts && m.played(l.Power, preview):
			lines = append(lines, m.asPlayed(preview)...)
		case preview.Ignored:
			lines = append(lines, kind.MarkedLine{At: preview.At, Mark: kind.Chat, Written: preview.Text, Notes: []string{notForThisDeadline}})
		default:
			line := previewed(m.Position.Variant, preview.Entry).Marked()
			line.Notes = append(line.Notes, m.terms(preview)...)
			if counts && len(m.Played) > 0 {
				line.Notes = append(line.Notes, "not used")
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// asPlayed takes the orders that one statement gave. It may have given several.
func (m *marker) asPlayed(preview interpret.Preview) (lines []kind.MarkedLine) {
	var rest []game.Reading
	for _, played := range m.unplaced {
		if played.Source != preview.Source || played.At != preview.At {
			rest = append(rest, played)
			continue
		}
		line := asListed(played).Marked()
		line.Notes = append(line.Notes, m.terms(preview)...)
		lines = append(lines, line)
	}
	m.unplaced = rest
	return lines
}

// terms gives the conditions over an order, and its list of choices.
func (m *marker) terms(preview interpret.Preview) (notes []string) {
	reading := m.checkReading(preview)
	if reading.When != nil {
		notes = append(notes, strings.Join(reading.When, ", and "))
	}
	if reading.Choices != nil {
		notes = append(notes, "choices: "+reading.withChoices().Read)
	}
	return notes
}
