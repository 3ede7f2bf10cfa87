package fetch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jikai/build/gm/email/sorting"
	"jikai/engine/base/date"
	"jikai/engine/base/diag"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/person"
)

// senderOf finds who wrote. Where a household shares an address, the name in From must say which of them.
func (f *filer) senderOf(a arrival) (_ *person.Person, why string) {
	owners := f.book.owners(a.From)
	if len(a.From) > 1 {
		return nil, "it claims more than one sender: " + diag.Series(a.From, "and")
	}
	if len(owners) == 1 {
		return owners[0], ""
	}
	var names []string
	for _, p := range owners {
		if person.Fold(p.Name) == person.Fold(a.FromName) {
			return p, ""
		}
		names = append(names, p.Name)
	}
	return nil, "its address could be " + diag.Series(names, "or") + "'s; write which after from"
}

// doubtOfLetter says why no part of a letter may be filed unseen, or gives nothing.
func (f *filer) doubtOfLetter(a arrival, sender *person.Person, day date.Day) string {
	switch {
	case a.Failed != "":
		return fmt.Sprintf("it may be forged: your provider says that it failed authentication (%s)", a.Failed)
	case a.Automatic:
		return "it is an automatic reply or a bounce"
	case a.message.Doubt != "":
		return a.message.Doubt
	case !f.zine.Source.Email.RequireCode:
		return ""
	}
	code := sender.CodeOn(day)
	switch {
	case code == "":
		return sender.Name + " has no player code to prove it by; run: jikai codes"
	case !givesCode(a, code):
		return "it may be forged: it does not give " + sender.Name + "'s player code"
	}
	return ""
}

// givesCode looks only at the writer's own words. A code in old text proves nothing, since players
// forward their letters to each other. Nor does the subject of a reply.
func givesCode(a arrival, code string) bool {
	texts := []string{a.message.Text}
	for _, attachment := range a.message.Attachments {
		texts = append(texts, attachment.Text)
	}
	if !a.Reply && sorting.HasCode(a.Subject, code) {
		return true
	}
	return slices.ContainsFunc(texts, func(text string) bool {
		own := letter.Open(diag.Text{Value: text}).Text(letter.New, letter.Signature)
		return sorting.HasCode(own.Value, code)
	})
}

// doubtOfPlace says why a piece may not go where it seems to belong, or gives nothing.
func (f *filer) doubtOfPlace(a arrival, sender *person.Person, place sorting.Place, day date.Day) string {
	z := f.zine
	if day != 0 && day <= z.lastCall && z.Source.Game(place.Game.ID).HasTurn(z.closed.Source.Number) {
		return fmt.Sprintf("it came before issue %d went out, and may have been meant for that", z.closed.Source.Number)
	}
	return f.writtenToRival(a, sender, place)
}

// writtenToRival notices a letter to another player of which the GM only has a copy. Its orders may be a proposal, or a lie.
func (f *filer) writtenToRival(a arrival, sender *person.Person, place sorting.Place) string {
	for _, address := range a.To {
		if strings.EqualFold(address, f.zine.Source.Email.Address) {
			continue
		}
		for _, p := range f.book.owners([]string{address}) {
			inGame := slices.ContainsFunc(f.office.Places(p.ID), func(theirs sorting.Place) bool {
				return theirs.Game == place.Game && theirs.Writer.Person != ""
			})
			if inGame && p != sender && p.ID != f.zine.Source.Publisher {
				return fmt.Sprintf("it is addressed to %s, who is also in %s", p.Name, cmp.Or(place.Game.Name, place.Game.ID))
			}
		}
	}
	return ""
}
