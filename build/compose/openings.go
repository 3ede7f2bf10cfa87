package compose

import (
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
)

// openings gives a section with no blocks if there is nothing to print.
func (c *Composer) openings() doc.Section {
	standbys := c.standbyList(c.facts.StandingBy)
	if len(c.facts.Open) == 0 {
		return doc.Section{Title: c.Styled(Roman, "openings.standbys"), Blocks: standbys}
	}
	s := doc.Section{Title: c.Styled(Roman, "openings.title")}
	var elsewhere []doc.Block
	for _, o := range c.facts.Open {
		if o.Zine.Value == "" {
			s.Blocks = append(s.Blocks, c.opening(o)...)
		} else {
			elsewhere = append(elsewhere, c.opening(o)...)
		}
	}
	if standbys != nil {
		s.Blocks = append(s.Blocks, Heading(c.Say("openings.standbys")))
		s.Blocks = append(s.Blocks, standbys...)
	}
	if elsewhere != nil {
		s.Blocks = append(s.Blocks, Heading(c.Say("openings.other_zines")))
		s.Blocks = append(s.Blocks, elsewhere...)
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
		text = c.Styled(Roman, "openings.in_zine", "games", text, "zine", Typed(doc.Italic, o.Zine))
	}
	text = FullStop(text)
	for _, sentence := range c.openingTerms(o) {
		text = FullStop(append(text.Add(Roman, " "), sentence...))
	}
	return append([]doc.Block{doc.Paragraph{Role: doc.Entry, Text: text}}, c.Notes(o.Notes)...)
}

func (c *Composer) openingTerms(o facts.Opening) (sentences []doc.Text) {
	say := func(key string, values ...any) { sentences = append(sentences, c.Styled(Roman, key, values...)) }
	if o.GM.Value != "" {
		say("openings.gm", "name", Typed(Roman, o.GM))
	}
	if contact := Typed(Roman, onOneLine(o.Contact)); contact != nil {
		say("openings.write_to", "contact", contact)
	}
	if o.Fee != nil && *o.Fee == 0 {
		say("openings.no_fee")
	} else if o.Fee != nil {
		say("openings.fee", "fee", c.Words.Price(*o.Fee))
	}
	if o.Terms.Value != "" {
		sentences = append(sentences, Typed(Roman, o.Terms))
	}
	if o.Anonymous {
		say("anonymous.opening")
	}
	if o.Entrants > 0 {
		say("anonymous.opening_entrants", "count", o.Entrants)
	}
	if len(o.SignedUp) > 0 {
		say("openings.signed_up", "names", c.signUpList(o.SignedUp))
	}
	switch {
	case o.Seats == 0:
	case o.Needed == 0:
		say("openings.full")
	case o.Needed == o.Seats:
		say("openings.needs", "count", o.Needed)
	default:
		say("openings.needs_more", "count", o.Needed)
	}
	return sentences
}

func (c *Composer) signUpList(signUps []facts.SignUp) string {
	var names []string
	for _, s := range signUps {
		name := s.Name
		if s.Tentative {
			name = c.Say("openings.tentative", "name", name)
			c.Explain("tentative")
		}
		names = append(names, c.WithFee(name, s.Paid))
	}
	return strings.Join(names, ", ")
}

// WithFee marks a name if its owner has paid a game's fee.
func (c *Composer) WithFee(name string, paid bool) string {
	if !paid {
		return name
	}
	c.Explain(Paid)
	return c.Say("openings.paid", "name", name)
}

func (c *Composer) standbyList(standbys []facts.Standby) []doc.Block {
	if len(standbys) == 0 {
		return nil
	}
	var names []string
	for _, s := range standbys {
		var marks []string
		for _, list := range s.Lists {
			mark := c.Say("openings." + string(list) + "_list")
			c.ExplainAs(mark, Term(list+"_list"))
			marks = append(marks, mark)
		}
		name := s.Name
		if marks != nil {
			name += " (" + strings.Join(marks, "&") + ")"
		}
		names = append(names, name)
	}
	return []doc.Block{doc.Paragraph{Role: doc.Entry, Text: FullStop(doc.Plain(strings.Join(names, ", ")))}}
}
