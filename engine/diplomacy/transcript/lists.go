package transcript

import (
	"slices"

	"jikai/engine/base/diag"
	"jikai/engine/base/lazy"
	"jikai/engine/diplomacy/board"
)

// shownNow gives the position that a list in the present section is of. Under a heading with no orders
// yet, that is the one before them.
func (r *textReader) shownNow(at diag.Place) *shown {
	s := &r.section
	phase := r.phase(s.current)
	position := &phase.before
	isFallChart := s.heading.part == centersPart && s.current.Stage == board.FallMoves
	if len(s.heard[s.current]) > 0 || s.after || isFallChart {
		position = &phase.after
	}
	if position.units == nil {
		*position = shown{at, map[board.Power][]board.Unit{}, map[board.Power][]board.Province{}}
	}
	return position
}

func (r *textReader) readUnits(power board.Power, text diag.Text) {
	var units []board.Unit
	for _, piece := range cutIntoOrders(text) {
		unit, rest := r.leadingUnit(power, piece.Value)
		if !unit.Exists() || fold(rest) != "" && !remarkStart.MatchString(rest) {
			r.warnOfList(piece, "units")
			return
		}
		units = append(units, unit)
	}
	position := r.shownNow(text.At)
	for _, unit := range units {
		if !slices.Contains(position.units[power], unit) {
			position.units[power] = append(position.units[power], unit)
		}
	}
}

var (
	leadingTotal = lazy.Compile(`^[(\[]?\d+[)\]]?[ :]+`)
	// After the centres come their total and the adjustments.
	afterCenters = lazy.Compile(`(?is)[(\[]?\d.*|=.*|\b(?:builds?|removes?|even|out|no change|supply|cent(?:er|re)s?)\b.*`)
	lostCenter   = lazy.Compile(`(?i)^(?:[-(\[<]|loses? |lost )`)
	gainedCenter = lazy.Compile(`(?i)^(?:\+|gains? |and )`)
	beforeSign   = lazy.Compile(`\s+([-+(\[<])`)
)

// readCenters reads one power's line of a chart, such as "Home, Ser, +Gre, -Tri (4) even".
func (r *textReader) readCenters(power board.Power, text diag.Text) {
	text.Value = afterCenters.ReplaceAllString(leadingTotal.ReplaceAllString(text.Value, ""), "")
	text.Value = beforeSign.ReplaceAllString(text.Value, ",$1")
	var centers, lost []board.Province
	for _, piece := range cutIntoOrders(text) {
		list := &centers
		if lostCenter.MatchString(piece.Value) {
			list = &lost
		}
		name := gainedCenter.ReplaceAllString(lostCenter.ReplaceAllString(piece.Value, ""), "")
		named, ok := r.centersNamed(power, name)
		if !ok {
			r.warnOfList(piece, "centres")
			return
		}
		*list = append(*list, named...)
	}
	if centers != nil {
		r.shownNow(text.At).centers[power] = slices.DeleteFunc(centers, func(c board.Province) bool { return slices.Contains(lost, c) })
	}
}

// centersNamed reads one centre's name, or several short ones with only spaces between.
func (r *textReader) centersNamed(power board.Power, text string) (centers []board.Province, ok bool) {
	names := wordsOf(text)
	if r.places[fold(text)] {
		names = []string{text}
	}
	for _, name := range names {
		if fold(name) == "home" {
			centers = append(centers, r.variant.Nation(power).Homes...)
			continue
		}
		province, err := r.variant.ParseProvince(name)
		if err != nil || !r.variant.Space(province).Center {
			return nil, false
		}
		centers = append(centers, province)
	}
	return centers, true
}

func (r *textReader) warnOfList(piece diag.Text, things string) {
	if len(wordsOf(piece.Value)) > 2 && !r.isOrderly(piece.Value) { // prose, with a power for its dateline
		return
	}
	r.log.Add(diag.Message{
		Severity: diag.Warning,
		At:       piece.At,
		Mark:     piece.Value,
		Text:     "this list of " + things + " is set aside: not all of it can be read",
	})
}
