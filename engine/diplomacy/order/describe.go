package order

import (
	"fmt"
	"strings"

	"jikai/engine/diplomacy/board"
)

// Text says how a condition was read, as a clause that could follow "if".
func (c *Condition) Text(v *board.Variant) string {
	switch c.Logic {
	case Simple:
		return c.Test.text(v)
	case None:
		return "not (" + c.Parts[0].Text(v) + ")"
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		parts[i] = part.Text(v)
		if part.Logic == All || part.Logic == Any {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if c.Logic == All {
		return strings.Join(parts, " and ")
	}
	return strings.Join(parts, " or ")
}

func (t Test) text(v *board.Variant) string {
	power := "some power"
	if t.Power != board.Nobody {
		power = v.Nation(t.Power).Name
	}
	place := func(preposition string) string {
		if t.Place.Province == board.Nowhere {
			return ""
		}
		return preposition + v.LocationText(t.Place, board.Names)
	}
	switch t.Event {
	case Owns:
		return power + place(" owns ")
	case MayBuild:
		return power + " may build " + t.amount()
	case MustRemove:
		return power + " must remove " + t.amount()
	case HasCenters:
		return power + " owns " + t.amount() + " centres"
	case Occupies:
		return t.unit(v) + place(" is in ")
	case Takes:
		return t.unit(v) + place(" ends the moves in ")
	case Moves:
		return t.unit(v) + " moves" + place(" to ")
	case IsDislodged:
		return t.unit(v) + " is dislodged"
	case Retreats:
		return t.unit(v) + " retreats" + place(" to ")
	case Disbands:
		return t.unit(v) + " is disbanded"
	case Builds:
		return t.unit(v) + " is built" + place(" in ")
	}
	return t.unit(v) + " is removed"
}

func (t Test) amount() string {
	if t.Exactly {
		return fmt.Sprintf("exactly %d", max(t.Count, 1))
	}
	return fmt.Sprintf("%d or more", max(t.Count, 1))
}

// unit gives "a German fleet" or "the army in Munich".
func (t Test) unit(v *board.Variant) string {
	noun := "unit"
	if t.Kind != board.NoKind {
		noun = t.Kind.String()
	}
	if t.Power != board.Nobody {
		noun = v.Nation(t.Power).Adjective + " " + noun
	}
	switch {
	case t.From != board.Nowhere:
		return "the " + noun + " in " + v.Space(t.From).Name
	case t.Count > 1:
		return fmt.Sprintf("%d times over, some %s", t.Count, noun)
	case strings.ContainsAny(noun[:1], "aAEIO"):
		return "an " + noun
	}
	return "a " + noun
}
