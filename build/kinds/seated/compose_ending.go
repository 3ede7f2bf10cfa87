package seated

import (
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// ComposeResult says how the game ended, if it has.
func (f *Facts) ComposeResult(c *compose.Composer) []doc.Block {
	if f.Ending == nil {
		return nil
	}
	text := doc.Styled(doc.Bold, f.result(c))
	if f.Ending.Remark != "" {
		text = text.Add(compose.Roman, " "+f.Ending.Remark)
	}
	return compose.Notice(text)
}

func (f *Facts) result(c *compose.Composer) string {
	var names []string
	for _, power := range f.Winners {
		name := string(power)
		if player, held := f.Players[power]; held {
			name += " (" + player + ")"
		}
		names = append(names, name)
	}
	if names == nil {
		return c.Say("seats.over")
	}
	winners := c.Words.And(names)
	switch f.Ending.Kind {
	case seats.Draw:
		return c.Cite(c.Say("seats.drawn", "winners", winners), houserule.Proposals)
	case seats.Concession:
		return c.Cite(c.Say("seats.conceded", "winners", winners, "count", len(names)), houserule.Ending)
	case seats.PartialVictory:
		return c.Say("seats.partial_victory", "winners", winners)
	case seats.Victory:
		season := f.Ending.Season.Words(c.Words)
		return c.Cite(c.Say("seats.won", "winners", winners, "count", len(names), "season", season), houserule.Ending)
	}
	return c.Say("seats.declared", "winners", winners, "count", len(names))
}

// ComposeTenures lists each seat's players, with their dates. Earlier names those from before the
// game's first issue, who have none. Fate says how a power fared.
func (f *Facts) ComposeTenures(c *compose.Composer, earlier map[seats.Power][]string, fate func(seats.Power) string) (blocks []doc.Block) {
	for _, power := range f.Powers {
		terms := slices.Clone(earlier[power])
		for _, tenure := range f.Tenures {
			if tenure.Power == power {
				terms = append(terms, tenureText(c, tenure))
			}
		}
		if terms != nil {
			text := doc.Plain(strings.Join(terms, "; ")+".").Add(doc.Italic, fate(power))
			blocks = append(blocks, compose.Entry(string(power), text))
		}
	}
	return blocks
}

func tenureText(c *compose.Composer, t seats.Tenure) string {
	text := c.Say("seats.tenure", "name", t.Player, "from", stampText(c, t.From), "to", stampText(c, t.To))
	if t.Left != "" {
		text = c.Say("seats.left_"+strings.ReplaceAll(string(t.Left), " ", "_"), "tenure", text)
	}
	return text
}

func stampText(c *compose.Composer, s seats.Stamp) string {
	day := strings.ReplaceAll(c.Words.Date(s.Date), ", ", ",\u00a0") // an entry's lines prefer to end at a comma
	if s.Season == "" {
		return day
	}
	return s.Season.Words(c.Words) + " (" + day + ")"
}
