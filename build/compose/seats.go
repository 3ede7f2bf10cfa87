package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/letter"
)

// stage says, for a banner, how far a game has got in an issue that plays no season.
func stage(g *facts.Game) string {
	switch {
	case g.Status == facts.Forming:
		return "Forming"
	case g.Status == facts.Over:
		return "Game over"
	case g.Starts:
		return "Game start"
	}
	return ""
}

func withFee(g *facts.Game, name string) string {
	if slices.Contains(g.Paid, name) {
		return name + " (pd)"
	}
	return name
}

// forming announces a game that has yet to start.
func forming(g *facts.Game) []doc.Block {
	var wanted string
	if n := len(g.Powers) - len(g.SignedUp); n > 0 {
		wanted = "It needs " + diag.Count(n, "more player") + "."
		if len(g.SignedUp) == 0 {
			wanted = "It needs " + diag.Count(n, "player") + "."
		}
	}
	blocks := paragraph("This game is forming.", wanted, gameTerms(g))
	var names []string
	for _, name := range g.SignedUp {
		names = append(names, withFee(g, name))
	}
	if names != nil {
		blocks = append(blocks, entry("Signed up", fullStop(doc.Plain(strings.Join(names, ", ")))))
	}
	return blocks
}

func gameTerms(g *facts.Game) string {
	terms := "Press is " + string(g.PressPolicy) + " (houserule 20)."
	if g.PressPolicy == letter.NoPress {
		terms = "There is no press."
	}
	if g.Seating.Fee != 0 {
		terms += " The game fee is " + g.Seating.Fee.Dollars() + "."
	}
	return terms
}

// lineUp announces who plays what.
func lineUp(g *facts.Game, seat string) []doc.Block {
	table := doc.Table{Align: []doc.Align{doc.Left, doc.Left}, Head: cells(seat, "Player"), RowHeads: true}
	for _, power := range g.Powers {
		if name, held := g.Players[power]; held {
			table.Rows = append(table.Rows, cells(power, withFee(g, name)))
		}
	}
	if table.Rows == nil {
		return nil
	}
	return []doc.Block{table}
}

// rulings explain what the houserules did to this turn, and ask the standbys for orders.
func rulings(g *facts.Game) []doc.Block {
	var sentences []string
	for _, r := range g.Rulings {
		sentences = append(sentences, cite(r.Text, r.Houserule))
	}
	blocks := paragraph(sentences...)
	var calls []string
	for _, power := range g.Powers {
		if name, called := g.Standbys[power]; called {
			calls = append(calls, name+" for "+power)
		}
	}
	if calls != nil {
		label := "Standby called"
		if len(calls) > 1 {
			label = "Standbys called"
		}
		blocks = append(blocks, entry(label, doc.Plain(cite(diag.Series(calls, "and")+". Please send orders by the deadline", "14"))))
	}
	return blocks
}

func cite(sentence, houserule string) string {
	if houserule == "" {
		return strings.TrimSuffix(sentence, ".") + "."
	}
	return sentence + " (houserule " + houserule + ")."
}

// zat prints a deadline. What is the seasons that it is for, if they are known.
func zat(g *facts.Game, what string) (blocks []doc.Block) {
	line := func(what, when string) {
		if what != "" {
			what = " for " + what
		}
		blocks = append(blocks, deadline("ZAT"+what+": "+when))
	}
	switch {
	case g.Status == facts.Over:
	case g.Status == facts.Forming:
		if g.Deadline != 0 {
			line("preference lists", g.Deadline.WithWeekday())
		}
		if g.FirstDeadline != 0 {
			line(cmp.Or(what, "the first moves"), g.FirstDeadline.WithWeekday())
		}
	default:
		line(what, cmp.Or(g.Deadline.WithWeekday(), "to be announced"))
	}
	return blocks
}

// result says how a game ended.
func result(g *facts.Game) []doc.Block {
	if g.Ending == nil {
		return nil
	}
	var names []string
	for _, power := range g.Winners {
		if player, held := g.Players[power]; held {
			power += " (" + player + ")"
		}
		names = append(names, power)
	}
	winners, wins := diag.Series(names, "and"), " wins"
	if len(names) > 1 {
		wins = " share the win"
	}
	var words string
	switch kind := g.Ending.Kind; {
	case len(names) == 0:
		words = "The game is over."
	case kind == game.Draw:
		words = cite("The game is drawn by "+winners, "18")
	case kind == game.Concession:
		words = cite(winners+wins+" by concession", "17")
	case kind == game.PartialVictory:
		words = "The last year is over. A partial victory goes to " + winners + "."
	case kind == game.Victory:
		words = cite(winners+wins+" in "+g.Ending.Season, "17")
	default:
		words = "The game is over. " + winners + wins + "."
	}
	text := doc.Styled(doc.Bold, words)
	if g.Ending.Remark != "" {
		text = text.Add(roman, " "+g.Ending.Remark)
	}
	return notice(text)
}

// tenures lists each seat's players, with their dates. Fate says how a power fared.
func tenures(g *facts.Game, fate func(power string) string) (blocks []doc.Block) {
	for _, power := range g.Powers {
		var terms []string
		for _, t := range g.Tenures {
			if t.Power != power {
				continue
			}
			term := fmt.Sprintf("%s, %s to %s", t.Player, stampText(t.From), stampText(t.To))
			if t.Left != "" {
				term += ", " + string(t.Left)
			}
			terms = append(terms, term)
		}
		if terms != nil {
			blocks = append(blocks, entry(power, doc.Plain(strings.Join(terms, "; ")+".").Add(doc.Italic, fate(power))))
		}
	}
	return blocks
}

func stampText(s game.Stamp) string {
	day := strings.ReplaceAll(s.Date.Long(), ", ", ",\u00a0") // an entry's lines prefer to end at a comma
	if s.Season == "" {
		return day
	}
	return s.Season + " (" + day + ")"
}
