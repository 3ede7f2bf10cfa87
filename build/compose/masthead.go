package compose

import (
	"fmt"

	"jikai/build/document/doc"
)

func (c *Composer) masthead() doc.Masthead {
	f := c.facts
	m := doc.Masthead{Title: f.Title.Value, Number: f.PrintedNumber(), Subtitle: f.Subtitle.Value, Date: f.PrintedDate(), At: f.Title.At}
	if f.Subtitle.Value != "" {
		m.At = f.Subtitle.At
	}
	if f.Price > 0 {
		m.Price = f.Price.Short()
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
		blocks = append(blocks, Deadline("Next deadline: "+c.facts.Deadline.WithWeekday()))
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
	contact := onOneLine(f.Contact)
	switch by := doc.Plain("Published by " + f.Publisher); {
	case f.Publisher != "" && contact.Value != "":
		sentence(append(by.Add(Roman, ", "), Typed(Roman, contact)...))
	case f.Publisher != "":
		sentence(by)
	case contact.Value != "":
		sentence(Typed(Roman, contact))
	}
	if f.Price > 0 && f.Terms.Value == "" {
		sentence(doc.Plain("Subscriptions are " + f.Price.Short() + " an issue"))
	}
	if f.Circulation > 0 {
		sentence(doc.Plain(fmt.Sprintf("Circulation %d", f.Circulation)))
	}
	return text
}
