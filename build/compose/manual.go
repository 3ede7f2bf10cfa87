package compose

import (
	"cmp"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

func (c *composer) manual(g *facts.Game) doc.Section {
	s := doc.Section{Title: typed(roman, g.Name)}
	if g.Seating == nil {
		return s
	}
	manual := cmp.Or(g.Manual, &facts.Manual{})
	s.Kicker = kicker(g.Number.Value, manual.Rules.Value, cmp.Or(string(g.Season), stage(g)))
	s.Blocks = slices.Concat(headline(g), c.erratum(manual.Correction, nil), result(g))
	switch {
	case g.Status == progress.Forming:
		s.Blocks = append(s.Blocks, forming(g)...)
	case g.Starts && len(g.Players) > 0:
		s.Blocks = slices.Concat(s.Blocks, lineUp(g, "Seat"), paragraph(gameTerms(g)))
	case g.Status == progress.Playing:
		s.Blocks = append(s.Blocks, playerList(g)...)
	}
	s.Blocks = slices.Concat(s.Blocks, c.notes(manual.Text), rulings(g))
	if players := tenures(g, func(seats.Power) string { return "" }); players != nil {
		s.Blocks = append(append(s.Blocks, heading("End-game report")), players...)
	}
	s.Blocks = slices.Concat(s.Blocks, c.notes(g.Notes), c.press(g.Press), zat(g, ""))
	return s
}

func playerList(g *facts.Game) []doc.Block {
	var seats []string
	for _, power := range g.Powers {
		name, held := g.Players[power]
		if slices.Contains(g.NMR, power) {
			name += ", no moves received"
		}
		if held {
			seats = append(seats, string(power)+" ("+name+")")
		}
	}
	if seats == nil {
		return nil
	}
	return []doc.Block{entry("Players", doc.Plain(strings.Join(seats, ", ")+"."))}
}
