package seated

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/date"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
)

// Stage says, for a banner, how far a game has got in an issue that plays no season.
func (f *Facts) Stage(c *compose.Composer) string {
	switch {
	case f.Status == progress.Forming:
		return c.Say("seats.forming")
	case f.Status == progress.Over:
		return c.Say("seats.game_over")
	case f.Continues:
		return c.Say("seats.game_continues")
	case f.Starts:
		return c.Say("seats.game_start")
	}
	return ""
}

// withFee marks the name of someone who has paid the game's fee.
func (f *Facts) withFee(c *compose.Composer, name string) string {
	return c.WithFee(name, slices.Contains(f.Paid, name))
}

// ComposeForming announces a game that has yet to start.
func (f *Facts) ComposeForming(c *compose.Composer) []doc.Block {
	var entrants string
	if f.Entrants > 0 {
		entrants = c.Say("anonymous.entrants", "count", f.Entrants)
	}
	blocks := compose.Paragraph(c.Say("seats.is_forming"), entrants, f.playersWanted(c), f.Terms(c))
	var names []string
	for _, name := range f.SignedUp {
		names = append(names, f.withFee(c, name))
	}
	if names != nil {
		blocks = append(blocks, compose.Entry(c.Say("seats.signed_up"), compose.FullStop(doc.Plain(strings.Join(names, ", ")))))
	}
	return blocks
}

func (f *Facts) playersWanted(c *compose.Composer) string {
	signedUp := len(f.SignedUp) + f.Entrants
	empty := len(f.Powers) - signedUp
	switch {
	case empty <= 0:
		return ""
	case signedUp == 0:
		return c.Say("seats.needs", "count", empty)
	}
	return c.Say("seats.needs_more", "count", empty)
}

// Terms states the game's rule for press, its fee, and whether it is anonymous.
func (f *Facts) Terms(c *compose.Composer) string {
	terms := c.Say("seats.no_press")
	if f.PressPolicy != letter.NoPress {
		terms = c.Cite(c.Say("seats.press_"+string(f.PressPolicy)), houserule.Press)
	}
	if f.Fee != 0 {
		terms += " " + c.Say("seats.fee", "fee", f.Fee)
	}
	if f.Anonymous {
		terms += " " + c.Say("anonymous.terms")
	}
	return terms
}

// ComposeLineUp announces who plays what. Seat heads the first column.
func (f *Facts) ComposeLineUp(c *compose.Composer, seat string) []doc.Block {
	table := doc.Table{Align: []doc.Align{doc.Left, doc.Left}, Head: compose.Cells(seat, c.Say("seats.player")), RowHeads: true}
	for _, power := range f.Powers {
		if name, held := f.Players[power]; held {
			table.Rows = append(table.Rows, compose.Cells(string(power), f.withFee(c, name)))
		}
	}
	if table.Rows == nil {
		return nil
	}
	return []doc.Block{table}
}

// ComposeRulings explains what the houserules did to this turn, and asks the standbys for orders.
func (f *Facts) ComposeRulings(c *compose.Composer) []doc.Block {
	var sentences []string
	for _, ruling := range f.Rulings {
		sentences = append(sentences, c.Cite(ruling.Text, ruling.Houserule))
	}
	blocks := compose.Paragraph(sentences...)

	var calls, powers []string
	for _, power := range f.Powers {
		if name, called := f.Standbys[power]; called {
			calls = append(calls, c.Say("seats.standby_for", "name", name, "power", power))
			powers = append(powers, string(power))
		}
	}
	if calls == nil {
		return blocks
	}
	label := c.Say("seats.standby_called", "count", len(calls))
	request := c.Say("seats.standby_request", "calls", c.Words.And(calls))
	if f.Anonymous {
		request = c.Say("anonymous.standby_request", "powers", c.Words.And(powers))
	}
	return append(blocks, compose.Entry(label, doc.Plain(c.Cite(request, houserule.Standbys))))
}

// ComposeDeadline prints the next deadline. Seasons are those that it is for, if they are known.
func (f *Facts) ComposeDeadline(c *compose.Composer, seasons string) (blocks []doc.Block) {
	say := func(key string, values ...any) { blocks = append(blocks, compose.Deadline(c.Say(key, values...))) }
	switch {
	case f.Status == progress.Over:
	case f.Status == progress.Forming:
		if f.Deadline != 0 {
			say("seats.deadline_for_lists", "date", c.Words.Deadline(f.NextDeadline()))
		}
		first := c.Words.Deadline(date.Deadline{Day: f.FirstDeadline, Time: f.FirstDeadlineTime})
		if f.FirstDeadline != 0 && seasons == "" {
			say("seats.deadline_for_first_moves", "date", first)
		} else if f.FirstDeadline != 0 {
			say("seats.deadline_for", "seasons", seasons, "date", first)
		}
	case seasons == "":
		say("seats.deadline", "date", f.due(c))
	default:
		say("seats.deadline_for", "seasons", seasons, "date", f.due(c))
	}
	return blocks
}

func (f *Facts) due(c *compose.Composer) string {
	return cmp.Or(c.Words.Deadline(f.NextDeadline()), c.Say("seats.no_date"))
}
