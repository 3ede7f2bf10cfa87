package compose

import "jikai/build/document/doc"

func (c *Composer) masthead() doc.Masthead {
	f := c.facts
	m := doc.Masthead{
		Title:    f.Title.Value,
		Number:   f.PrintedNumber(c.Words),
		Subtitle: f.Subtitle.Value,
		Date:     f.PrintedDate(c.Words),
		At:       f.Title.At,
	}
	if f.Subtitle.Value != "" {
		m.At = f.Subtitle.At
	}
	if f.Price > 0 {
		m.Price = c.Words.Price(f.Price)
	}
	return m
}

func (c *Composer) colophon() []doc.Block {
	var blocks []doc.Block
	if text := c.imprint(); len(text) > 0 {
		blocks = append(blocks, doc.Paragraph{Text: text})
	}
	blocks = append(blocks, c.Notes(c.facts.Terms)...)
	if c.facts.Deadline != 0 {
		blocks = append(blocks, Deadline(c.Say("masthead.next_deadline", "date", c.Words.Deadline(c.facts.NextDeadline()))))
	}
	return blocks
}

// imprint says what the zine is, who publishes it and how many get it.
func (c *Composer) imprint() (text doc.Text) {
	f := c.facts
	sentence := func(words doc.Text) {
		if len(text) > 0 {
			text = text.Add(Roman, " ")
		}
		text = FullStop(append(text, words...))
	}
	if f.Tagline.Value != "" {
		sentence(Typed(Roman, f.Tagline))
	}
	contact := Typed(Roman, onOneLine(f.Contact))
	switch {
	case f.Publisher != "" && contact != nil:
		sentence(c.Styled(Roman, "masthead.published_by_at", "publisher", f.Publisher, "contact", contact))
	case f.Publisher != "":
		sentence(c.Styled(Roman, "masthead.published_by", "publisher", f.Publisher))
	case contact != nil:
		sentence(contact)
	}
	if f.Price > 0 && f.Terms.Value == "" {
		sentence(c.Styled(Roman, "masthead.price", "price", c.Words.Price(f.Price)))
	}
	if f.Circulation > 0 {
		sentence(c.Styled(Roman, "masthead.circulation", "count", f.Circulation))
	}
	return text
}
