package manual

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/words"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

func (f *Facts) Compose(c *compose.Composer, _ string) doc.Section {
	return doc.Section{
		Kicker: compose.Kicker(f.Number.Value, f.Rules.Value, cmp.Or(f.Season.Words(c.Words), f.Stage(c))),
		Blocks: slices.Concat(
			compose.Headline(f.Headline),
			c.Erratum(f.Correction, "", nil),
			f.ComposeResult(c),
			f.players(c),
			c.Notes(f.Report),
			f.ComposeRulings(c),
			f.endGame(c),
			c.Notes(f.Notes),
			c.Press(f.Press),
			f.ComposeDeadline(c, ""),
		),
	}
}

func (f *Facts) Overview(*words.Book) compose.Overview { return compose.Overview{Seating: &f.Seating} }

func (f *Facts) Charts(*words.Book, func(string) *board.Variant) []compose.HistoryChart { return nil }

// players says who has signed up, who starts, or who is playing.
func (f *Facts) players(c *compose.Composer) []doc.Block {
	switch {
	case f.Status == progress.Forming:
		return f.ComposeForming(c)
	case f.Starts && (f.Anonymous || len(f.Players) > 0):
		return slices.Concat(f.ComposeLineUp(c, c.Say("manual.seat")), compose.Paragraph(f.Terms(c)))
	case f.Anonymous && len(f.NMR) > 0:
		return compose.Paragraph(c.Say("manual.none_received", "seats", c.Words.Or(seats.Names(f.NMR))))
	case f.Status == progress.Playing:
		return f.playerList(c)
	}
	return nil
}

func (f *Facts) playerList(c *compose.Composer) []doc.Block {
	var listed []string
	for _, power := range f.Powers {
		name, held := f.Players[power]
		if slices.Contains(f.NMR, power) {
			name = c.Say("manual.missed", "name", name)
		}
		if held {
			listed = append(listed, string(power)+" ("+name+")")
		}
	}
	if listed == nil {
		return nil
	}
	return []doc.Block{compose.Entry(c.Say("manual.players"), doc.Plain(strings.Join(listed, ", ")+"."))}
}

func (f *Facts) endGame(c *compose.Composer) []doc.Block {
	tenures := f.ComposeTenures(c, nil, func(seats.Power) string { return "" })
	if tenures == nil {
		return nil
	}
	return append([]doc.Block{compose.Heading(c.Say("seats.end_game_report"))}, tenures...)
}
