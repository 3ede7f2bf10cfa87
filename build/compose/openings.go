package compose

import (
	"fmt"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
)

// openings gives a section with no blocks if there is nothing to print.
func (c *Composer) openings() doc.Section {
	var ours, theirs []doc.Block
	for _, o := range c.facts.Open {
		if blocks := c.opening(o); o.Zine.Value == "" {
			ours = append(ours, blocks...)
		} else {
			theirs = append(theirs, blocks...)
		}
	}
	s := doc.Section{Title: doc.Plain("Game Openings"), Blocks: ours}
	if len(c.facts.Open) == 0 {
		s.Title, s.Blocks = doc.Plain("Standbys"), standbyList(c.facts.StandingBy)
		return s
	}
	if standbys := standbyList(c.facts.StandingBy); standbys != nil {
		s.Blocks = append(append(s.Blocks, Heading("Standbys")), standbys...)
	}
	if theirs != nil {
		s.Blocks = append(append(s.Blocks, Heading("In other zines")), theirs...)
	}
	return s
}

func (c *Composer) opening(o facts.Opening) []doc.Block {
	var text doc.Text
	for i, name := range o.Games {
		if i > 0 {
			text = text.Add(Roman, ", ")
		}
		text = append(text, Typed(doc.Bold, name)...)
	}
	if o.Zine.Value != "" {
		text = append(text.Add(Roman, ", in "), Typed(doc.Italic, o.Zine)...)
	}
	text = FullStop(text)
	for _, sentence := range openingTerms(o) {
		text = FullStop(append(text.Add(Roman, " "), sentence...))
	}
	return append([]doc.Block{doc.Paragraph{Role: doc.Entry, Text: text}}, c.Notes(o.Notes)...)
}

func openingTerms(o facts.Opening) (sentences []doc.Text) {
	say := func(format string, args ...any) {
		sentences = append(sentences, doc.Plain(fmt.Sprintf(format, args...)))
	}
	o.Contact = onOneLine(o.Contact)
	if o.GM.Value != "" {
		sentences = append(sentences, append(doc.Plain("GM: "), Typed(Roman, o.GM)...))
	}
	if o.Contact.Value != "" {
		sentences = append(sentences, append(doc.Plain("Write to "), Typed(Roman, o.Contact)...))
	}
	if o.Fee != nil && *o.Fee == 0 {
		say("No fee")
	} else if o.Fee != nil {
		say("Fee %s", o.Fee.Short())
	}
	if o.Terms.Value != "" {
		sentences = append(sentences, Typed(Roman, o.Terms))
	}
	if len(o.SignedUp) > 0 {
		say("Signed up: %s", signUpList(o.SignedUp))
	}
	switch {
	case o.Seats == 0:
	case o.Needed == 0:
		say("Full")
	case o.Needed == o.Seats:
		say("Needs %s", diag.Count(o.Needed, "player"))
	default:
		say("Needs %d more", o.Needed)
	}
	return sentences
}

func signUpList(signUps []facts.SignUp) string {
	names := make([]string, len(signUps))
	for i, s := range signUps {
		if names[i] = s.Name; s.Tentative {
			names[i] += " (?)"
		}
		if s.Paid {
			names[i] += " (pd)"
		}
	}
	return strings.Join(names, ", ")
}

func standbyList(standbys []facts.Standby) []doc.Block {
	if len(standbys) == 0 {
		return nil
	}
	names, marked := make([]string, len(standbys)), false
	for i, s := range standbys {
		var marks []string
		for _, list := range s.Lists {
			marks = append(marks, fmt.Sprintf("%.1s", strings.ToUpper(string(list))))
		}
		if names[i] = s.Name; marks != nil {
			names[i], marked = s.Name+" ("+strings.Join(marks, "&")+")", true
		}
	}
	blocks := []doc.Block{doc.Paragraph{Role: doc.Entry, Text: FullStop(doc.Plain(strings.Join(names, ", ")))}}
	if marked {
		blocks = append(blocks, SmallPrint("R: regular games. V: variants."))
	}
	return blocks
}
