package compose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jikai/build/document/doc"
	"jikai/build/facts"
	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/letter"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// stage says, for a banner, how far a game has got in an issue that plays no season.
func stage(g *facts.Game) string {
	switch {
	case g.Status == progress.Forming:
		return "Forming"
	case g.Status == progress.Over:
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
	terms := cite("Press is "+string(g.PressPolicy), houserule.Press)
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
			table.Rows = append(table.Rows, cells(string(power), withFee(g, name)))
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
			calls = append(calls, name+" for "+string(power))
		}
	}
	if calls != nil {
		label := "Standby called"
		if len(calls) > 1 {
			label = "Standbys called"
		}
		blocks = append(blocks, entry(label, doc.Plain(cite(diag.Series(calls, "and")+". Please send orders by the deadline", houserule.Standbys))))
	}
	return blocks
}

func cite(sentence string, rule houserule.Rule) string {
	if rule == houserule.None {
		return strings.TrimSuffix(sentence, ".") + "."
	}
	return rule.Cite(sentence) + "."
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
	case g.Status == progress.Over:
	case g.Status == progress.Forming:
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
		name := string(power)
		if player, held := g.Players[power]; held {
			name += " (" + player + ")"
		}
		names = append(names, name)
	}
	winners, wins := diag.Series(names, "and"), " wins"
	if len(names) > 1 {
		wins = " share the win"
	}
	var words string
	switch kind := g.Ending.Kind; {
	case len(names) == 0:
		words = "The game is over."
	case kind == seats.Draw:
		words = cite("The game is drawn by "+winners, houserule.Proposals)
	case kind == seats.Concession:
		words = cite(winners+wins+" by concession", houserule.Ending)
	case kind == seats.PartialVictory:
		words = "The last year is over. A partial victory goes to " + winners + "."
	case kind == seats.Victory:
		words = cite(winners+wins+" in "+string(g.Ending.Season), houserule.Ending)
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
func tenures(g *facts.Game, fate func(power seats.Power) string) (blocks []doc.Block) {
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
			blocks = append(blocks, entry(string(power), doc.Plain(strings.Join(terms, "; ")+".").Add(doc.Italic, fate(power))))
		}
	}
	return blocks
}

func stampText(s seats.Stamp) string {
	day := strings.ReplaceAll(s.Date.Long(), ", ", ",\u00a0") // an entry's lines prefer to end at a comma
	if s.Season == "" {
		return day
	}
	return string(s.Season) + " (" + day + ")"
}
