package manual

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

func (f *Facts) Compose(c *compose.Composer, _ string) doc.Section {
	return doc.Section{
		Kicker: compose.Kicker(f.Number.Value, f.Rules.Value, cmp.Or(string(f.Season), f.Stage())),
		Blocks: slices.Concat(
			compose.Headline(f.Headline),
			compose.Erratum(f.Correction, nil),
			f.ComposeResult(),
			f.players(),
			c.Notes(f.Report),
			f.ComposeRulings(),
			f.endGame(),
			c.Notes(f.Notes),
			c.Press(f.Press),
			f.ComposeDeadline(""),
		),
	}
}

func (f *Facts) Overview() compose.Overview { return compose.Overview{Seating: &f.Seating} }

func (f *Facts) Charts(func(string) *board.Variant) []compose.HistoryChart { return nil }

// players says who has signed up, who starts, or who is playing.
func (f *Facts) players() []doc.Block {
	switch {
	case f.Status == progress.Forming:
		return f.ComposeForming()
	case f.Starts && len(f.Players) > 0:
		return slices.Concat(f.ComposeLineUp("Seat"), compose.Paragraph(f.Terms()))
	case f.Status == progress.Playing:
		return f.playerList()
	}
	return nil
}

func (f *Facts) playerList() []doc.Block {
	var listed []string
	for _, power := range f.Powers {
		name, held := f.Players[power]
		if slices.Contains(f.NMR, power) {
			name += ", no moves received"
		}
		if held {
			listed = append(listed, string(power)+" ("+name+")")
		}
	}
	if listed == nil {
		return nil
	}
	return []doc.Block{compose.Entry("Players", doc.Plain(strings.Join(listed, ", ")+"."))}
}

func (f *Facts) endGame() []doc.Block {
	tenures := f.ComposeTenures(func(seats.Power) string { return "" })
	if tenures == nil {
		return nil
	}
	return append([]doc.Block{compose.Heading("End-game report")}, tenures...)
}
