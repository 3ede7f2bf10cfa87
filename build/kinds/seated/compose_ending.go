package seated

import (
	"fmt"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/base/diag"
	"jikai/engine/postal/houserule"
	"jikai/engine/postal/seats"
)

// ComposeResult says how the game ended, if it has.
func (f *Facts) ComposeResult() []doc.Block {
	if f.Ending == nil {
		return nil
	}
	text := doc.Styled(doc.Bold, f.result())
	if f.Ending.Remark != "" {
		text = text.Add(compose.Roman, " "+f.Ending.Remark)
	}
	return compose.Notice(text)
}

func (f *Facts) result() string {
	var names []string
	for _, power := range f.Winners {
		name := string(power)
		if player, held := f.Players[power]; held {
			name += " (" + player + ")"
		}
		names = append(names, name)
	}
	if names == nil {
		return "The game is over."
	}
	winners := diag.Series(names, "and")
	win := winners + " wins"
	if len(names) > 1 {
		win = winners + " share the win"
	}
	switch f.Ending.Kind {
	case seats.Draw:
		return compose.Cite("The game is drawn by "+winners, houserule.Proposals)
	case seats.Concession:
		return compose.Cite(win+" by concession", houserule.Ending)
	case seats.PartialVictory:
		return "The last year is over. A partial victory goes to " + winners + "."
	case seats.Victory:
		return compose.Cite(win+" in "+string(f.Ending.Season), houserule.Ending)
	}
	return "The game is over. " + win + "."
}

// ComposeTenures lists each seat's players, with their dates. Fate says how a power fared.
func (f *Facts) ComposeTenures(fate func(seats.Power) string) (blocks []doc.Block) {
	for _, power := range f.Powers {
		var terms []string
		for _, tenure := range f.Tenures {
			if tenure.Power == power {
				terms = append(terms, tenureText(tenure))
			}
		}
		if terms != nil {
			text := doc.Plain(strings.Join(terms, "; ")+".").Add(doc.Italic, fate(power))
			blocks = append(blocks, compose.Entry(string(power), text))
		}
	}
	return blocks
}

func tenureText(t seats.Tenure) string {
	text := fmt.Sprintf("%s, %s to %s", t.Player, stampText(t.From), stampText(t.To))
	if t.Left != "" {
		text += ", " + string(t.Left)
	}
	return text
}

func stampText(s seats.Stamp) string {
	day := strings.ReplaceAll(s.Date.Long(), ", ", ",\u00a0") // an entry's lines prefer to end at a comma
	if s.Season == "" {
		return day
	}
	return string(s.Season) + " (" + day + ")"
}
