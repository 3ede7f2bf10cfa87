package diplomacy

import (
	"slices"
	"strings"

	"jikai/build/compose"
	"jikai/build/document/doc"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

// standing lists each power's units, and what it must send next, so that a player needs no map to write orders.
func (r *gameReport) standing() []doc.Block {
	over := r.Status == progress.Over
	boardIsNews := len(r.played)+len(r.replayed) > 0 || r.Resumed || r.Starts
	if r.position == nil || over && !boardIsNews {
		return nil
	}
	heading := r.c.Say("owed.heading")
	if over {
		heading = r.c.Say("owed.final_heading")
	}
	blocks := []doc.Block{compose.Heading(heading)}
	for power := range r.variant.Powers() {
		name := seats.Power(r.variant.Nation(power).Name)
		units := r.unitsOf(power)
		if units == nil && slices.Contains(r.Eliminated, name) {
			continue
		}
		text := r.c.Styled(compose.Roman, "owed.no_units")
		if units != nil {
			text = doc.Plain(strings.Join(units, ", ") + ".")
		}
		if centers := r.Position.Centers[string(name)]; r.isSetUp() && len(centers) > 0 {
			text = text.Add(compose.Roman, " "+r.c.Say("diplomacy.owns", "centres", strings.Join(r.places(centers), ", ")))
		}
		if !over {
			text = text.Add(compose.Roman, " ").Add(doc.Italic, r.duty(power, name))
		}
		blocks = append(blocks, compose.Entry(string(name), text))
	}
	// On this calendar a move is not whole without its choices. A game's first report has said so already.
	movesAreDue := slices.ContainsFunc(r.Coming, func(p board.Phase) bool { return p.Kind() == board.Movement })
	if r.Houserules.Calendar == game.British && movesAreDue && !r.Starts {
		blocks = append(blocks, compose.SmallPrint(r.c.Say("diplomacy.calendar_british")))
	}
	return blocks
}

// isSetUp reports whether the position is one that the GM gave, and not the outcome of a turn or the
// usual opening. No chart has then told the readers who owns what.
func (r *gameReport) isSetUp() bool {
	startsLate := r.Starts && r.position.Phase != r.variant.Start().Phase
	return len(r.played) == 0 && (r.Resumed || startsLate)
}

// unitsOf lists a power's units on the board, and then those that are waiting to come back to it.
func (r *gameReport) unitsOf(power board.Power) (units []string) {
	for _, u := range r.position.UnitsOf(power) {
		units = append(units, r.unitText(u))
	}
	for _, d := range r.position.Dislodged {
		if d.Power == power {
			units = append(units, r.c.Say("owed.marked", "unit", r.unitText(d.Unit), "mark", r.c.Abbreviation(dislodgedTerm)))
		}
	}
	for _, u := range r.position.OffBoard {
		if u.Power == power {
			units = append(units, r.c.Say("owed.marked", "unit", r.unitText(u), "mark", r.mark(judge.MarkOffTheBoard)))
		}
	}
	return units
}

// duty says in a sentence what a power owes at the next deadline.
func (r *gameReport) duty(power board.Power, name seats.Power) string {
	switch {
	case slices.Contains(r.Eliminated, name):
		return r.c.Say("owed.out")
	case slices.Contains(r.Disorder, name):
		return r.c.Say("owed.disorder")
	}
	return r.Owed(r.position, power).In(r.c.Words)
}
