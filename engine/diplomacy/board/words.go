package board

import "jikai/engine/base/words"

// These write the board for a reader, in a zine's own words. What a program reads back, such as
// issue.json and the Codes style, never depends on those.

// SeasonIn gives the season and year, which a retreat shares with its moves: "Fall 1901".
func (p Phase) SeasonIn(w *words.Book) string {
	switch p.Stage {
	case SpringMoves, SpringRetreats:
		return w.Say("seasons.spring", "year", p.Year)
	case FallMoves, FallRetreats:
		return w.Say("seasons.fall", "year", p.Year)
	}
	return w.Say("seasons.winter", "year", p.Year)
}

// In names the phase: "Fall 1901", "Fall 1901 retreats" or "Winter 1901".
func (p Phase) In(w *words.Book) string {
	if p.Kind() == Retreats {
		return w.Say("seasons.retreats", "season", p.SeasonIn(w))
	}
	return p.SeasonIn(w)
}

// In gives the coast's mark, such as "nc".
func (c Coast) In(w *words.Book) string {
	if c == NoCoast {
		return ""
	}
	return w.Say("orders." + c.Name() + "_coast")
}

// LetterIn gives "A", "F" or "A/F".
func (u Unit) LetterIn(w *words.Book) string {
	switch {
	case u.Laden():
		return w.Say("orders.army_fleet")
	case u.Kind == Fleet:
		return w.Say("orders.fleet")
	case u.Kind == Army:
		return w.Say("orders.army")
	}
	return ""
}

// LocationIn writes a location, as in "StP(sc)".
func (v *Variant) LocationIn(w *words.Book, at Location, style Style) string {
	if style == Codes || at.Coast == NoCoast {
		return v.LocationText(at, style)
	}
	province := v.LocationText(At(at.Province), style)
	if style == Names {
		return w.Say("orders.on_coast_in_full", "province", province, "coast", at.Coast.In(w))
	}
	return w.Say("orders.on_coast", "province", province, "coast", at.Coast.In(w))
}

// UnitIn writes a unit, as in "A Par" or "A(Par)".
func (v *Variant) UnitIn(w *words.Book, u Unit, style Style) string {
	if style == Codes {
		return v.UnitText(u, style)
	}
	place := v.LocationIn(w, u.Location, style)
	switch {
	case u.Kind == NoKind:
		return place
	case style == Names:
		return w.Say("orders.unit_in_full", "letter", u.LetterIn(w), "place", place)
	}
	return w.Say("orders.unit", "letter", u.LetterIn(w), "place", place)
}
