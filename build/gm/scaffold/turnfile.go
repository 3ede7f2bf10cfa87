package scaffold

import (
	"cmp"
	"fmt"
	"strings"

	"jikai/build"
	"jikai/build/facts"
	"jikai/build/gm/printout"
	"jikai/build/source"
	"jikai/engine/base/conf"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/game"
	"jikai/engine/postal/person"
	"jikai/engine/postal/progress"
	"jikai/engine/postal/seats"
)

const emptySlot = "text = \"\"\"\n\"\"\""

// turnFile gives the text of a game's turn file for the issue after last, or nothing if the game is not due.
func turnFile(zine *source.Zine, last *build.Issue, g *source.Game, number int) string {
	if last == nil || number <= g.Start {
		return ""
	}
	part := last.Facts.Games[g.ID]
	if part == nil || part.Status != progress.Playing {
		return ""
	}
	var s turnText
	s.remark("PRIVATE. %s: what arrived for issue %d.", g.Name.Value, number)
	if part.Deadline != 0 {
		s.remark("The deadline is %s.", part.Deadline.WithWeekday())
	}
	switch g.Kind {
	case facts.KindBourse:
		s.traderSlots(g, zine.People, number)
	case facts.KindPoll:
		s.Line(0, "")
		s.remark("One of these for each ballot. The poll is counted in the first issue that has any.")
		s.example("[[ballot]]", `from = "key or full name"`, `ranking = ["first", "second"]`)
	case facts.KindManual:
		s.manualSlots(last.Games[g.ID], zine.People)
	default:
		s.powerSlots(last.Games[g.ID], zine.People)
	}
	return s.String()
}

func (s *turnText) powerSlots(review *game.Review, people *person.Roll) {
	if len(review.Coming) > 0 {
		s.remark("It is for %s.", game.Seasons(review.Coming))
	}
	s.remark("Paste each letter whole between the quotes. A slot left empty counts as no orders received.")
	s.remark("For a second letter, copy the slot, and give each its date.")
	s.Line(0, "")
	s.example(`headline = ""`, `notes = ""`)
	writer := ""
	for _, seat := range review.Seats {
		if review.Forces[seat.Power].Eliminated {
			continue
		}
		writer = cmp.Or(writer, string(seat.Power))
		s.Line(0, "")
		s.describe(seat, review.Forces[seat.Power], people)
		if !seat.Resigned {
			s.slot(seat.Power, "", review.Proposals)
		}
		s.standbySlot(seat, people, review.Proposals)
	}
	s.Line(0, "")
	s.example("[[press]]", "power = "+conf.Quote(writer), `dateline = ""`, `text = ""`)
}

// manualSlots has slots for the standbys alone, since the GM says who missed.
func (s *turnText) manualSlots(review *game.Review, people *person.Roll) {
	s.Line(0, "")
	s.example(`headline = ""`, `season = ""`, `report = ""`, `notes = ""`, `nmr = []  # the seats whose players sent nothing`)
	for _, seat := range review.Seats {
		s.Line(0, "")
		s.describe(seat, review.Forces[seat.Power], people)
		s.standbySlot(seat, people, nil)
	}
	s.pressByName()
}

func (s *turnText) standbySlot(seat seats.SeatReview, people *person.Roll, proposals []game.Proposal) {
	if nameable(seat.Standby, people) {
		s.Line(0, "")
		s.remark("%s: %s, the standby", seat.Power, people.Get(seat.Standby).Name)
		s.slot(seat.Power, seat.Standby, proposals)
	}
}

func (s *turnText) describe(seat seats.SeatReview, forces game.Forces, people *person.Roll) {
	switch player := people.Get(seat.Player).Name; {
	case seat.Resigned:
		s.remark("%s: %s, who has resigned", seat.Power, player)
	case seat.Disorder:
		s.remark("%s: %s (in civil disorder)", seat.Power, player)
	default:
		s.remark("%s: %s", seat.Power, player)
	}
	if len(forces.Units) > 0 {
		s.remark("Units: %s", strings.Join(forces.Units, ", "))
	}
	for _, r := range forces.Retreats {
		s.remark("Must retreat: %s, to %s, or disband", r.Unit, diag.Series(r.Options, "or"))
	}
	proviso := ""
	if forces.Provisional {
		proviso = ", unless the retreats change that"
	}
	if forces.Builds > 0 {
		s.remark("Has %s%s", diag.Count(forces.Builds, "build"), proviso)
	} else if forces.Removals > 0 {
		s.remark("Has %s%s", diag.Count(forces.Removals, "removal"), proviso)
	}
	if forces.OnFile {
		s.remark("Has orders on file, which count unless they are replaced")
	}
}

func (s *turnText) slot(power seats.Power, from person.ID, proposals []game.Proposal) {
	s.Line(0, "[[orders]]\npower = %s", conf.Quote(string(power)))
	if from != "" {
		s.Line(0, "from = %s", conf.Quote(string(from)))
	}
	var votes []string
	for _, p := range proposals {
		votes = append(votes, conf.Key(p.ID)+` = "yes"`)
	}
	if len(votes) > 0 {
		s.remark("votes = { %s }", strings.Join(votes, ", "))
	}
	s.Line(0, emptySlot)
}

func (s *turnText) traderSlots(g *source.Game, people *person.Roll, number int) {
	s.remark("Paste each letter whole between the quotes, such as: Sell 500 Marks, buy as many Lira as possible.")
	s.remark("A slot left empty counts as no orders received. A new trader needs a [[trader]] in game.toml.")
	s.Line(0, "")
	s.example(`headline = ""`, `notes = ""`)
	for _, t := range g.Bourse.Setup.Traders {
		if t.Joined > number || !nameable(t.Person, people) {
			continue
		}
		s.Line(0, "")
		s.remark("%s: %s", t.Company, people.Get(t.Person).Name)
		s.Line(0, "[[orders]]\nfrom = %s\n%s", conf.Quote(string(t.Person)), emptySlot)
	}
	s.Line(0, "")
	s.example("[[orders]]", `from = "key or full name"`, `text = ""`)
	s.pressByName()
}

func (s *turnText) pressByName() {
	s.Line(0, "")
	s.example("[[press]]", `from = "key or full name"`, `dateline = ""`, `text = ""`)
}

// nameable reports whether a new file may name someone. One who has left people.toml would be a fault in it.
func nameable(id person.ID, people *person.Roll) bool {
	return people.Lists(id) || people.Open() && id != ""
}

// A turnText is a new turn file, as it is built up.
type turnText struct{ printout.Text }

// remark writes a comment. It is one line whatever it holds, so that no name can become a key.
func (s *turnText) remark(format string, args ...any) {
	s.Line(0, "# %s", printout.OneLine(fmt.Sprintf(format, args...)))
}

func (s *turnText) example(lines ...string) {
	for _, line := range lines {
		s.remark("%s", line)
	}
}
