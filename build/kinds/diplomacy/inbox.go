package diplomacy

import (
	"slices"

	"jikai/build/kinds/kind"
	"jikai/build/kinds/seated"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// Inbox knows a player's letter by the units that it orders.
func (r Review) Inbox(int) kind.Inbox {
	inbox := seated.Inbox(r.Seats)
	for i, writer := range inbox.Writers {
		if power, err := r.Position.Variant.ParsePower(writer.Name); err == nil {
			inbox.Writers[i].Likeness = likenessFor(r.Position, power)
		}
	}
	return inbox
}

// likenessFor says that a text fits if most of its orders are to the power's own units.
// One order with no A or F is not enough, since "Paris to London" is also how press begins.
func likenessFor(position *board.Position, power board.Power) func(string) kind.Likeness {
	lexicon := order.LexiconOf(position.Variant)
	own := unitPlaces(position, power)
	homes := position.Variant.Nation(power).Homes
	mayBuild := position.Phase.Stage == board.Winter || len(position.Dislodged) > 0
	return func(text string) kind.Likeness {
		orders, ours, lettered := 0, 0, false
		for _, s := range lexicon.Parse(order.Letter{Text: diag.Text{Value: text}}, power).Statements {
			if s.Certainty == order.Quoted || s.Form == order.Garbled || s.Verbless() {
				continue
			}
			orders++
			atHome := (mayBuild || s.Kind == order.Build) && isAmong(s.Unit.Name, homes)
			if atHome || isAmong(s.Unit.Name, own) {
				ours++
				lettered = lettered || s.Unit.Kind != board.NoKind
			}
		}
		switch {
		case 2*ours > orders && (lettered || ours > 1):
			return kind.Fits
		case orders > 0:
			return kind.Like
		}
		return kind.Unlike
	}
}

// unitPlaces lists where a power's units are, and where they may be once they have retreated.
func unitPlaces(position *board.Position, power board.Power) (provinces []board.Province) {
	for _, unit := range position.UnitsOf(power) {
		provinces = append(provinces, unit.Province)
	}
	for _, dislodged := range position.Dislodged {
		if dislodged.Power != power {
			continue
		}
		provinces = append(provinces, dislodged.Province)
		for _, to := range dislodged.Options {
			provinces = append(provinces, to.Province)
		}
	}
	return provinces
}

func isAmong(name order.Name, provinces []board.Province) bool {
	return slices.ContainsFunc(name.Matches, func(m order.Match) bool {
		return m.Fit == name.Matches[0].Fit && slices.Contains(provinces, m.Province)
	})
}
