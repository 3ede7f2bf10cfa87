package savedgame

import (
	"slices"
	"strings"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/record"
	"jikai/engine/postal/seats"
)

// Export writes a game from what its issues printed, oldest first. It has no other source, so it can
// tell nothing that readers do not know. A game that is still forming has only its opening position.
func Export(id string, v *board.Variant, issues []game.Account) Game {
	last := issues[len(issues)-1]
	saved := Game{ID: id, Map: v.ID, Rules: []string{}, Extras: extrasOf(issues)}
	steps := stepsOf(issues)
	for _, step := range steps {
		saved.Phases = append(saved.Phases, playedPhase(v, step))
	}

	position := v.Start().Snapshot()
	if last.Report.Position != nil {
		position = *last.Report.Position
	}
	final := newPhase(v, position)
	if last.Seating.Ending != nil {
		saved.Extras.Stopped = final.Name
		final.Name, final.State.Name = Completed, Completed
	}
	saved.Phases = append(saved.Phases, final)

	first := position.Phase
	if len(steps) > 0 {
		first = steps[0].Phase
	}
	for _, tally := range last.Report.History {
		if v.FirstYear <= tally.Year && tally.Year < first.Year {
			saved.Extras.Counts = append(saved.Extras.Counts, tally)
		}
	}
	return saved
}

func extrasOf(issues []game.Account) Extras {
	last := issues[len(issues)-1]
	extras := Extras{
		Rulebook:       last.Report.Houserules.Rulebook,
		Anonymous:      last.Seating.Anonymous,
		Players:        last.Seating.Players,
		EarlierPlayers: map[seats.Power][]string{},
		Winners:        last.Seating.Winners,
	}
	if last.Seating.Ending != nil {
		extras.Result = last.Seating.Ending.Kind
	}
	if extras.Anonymous { // even if an early issue did name them
		return extras
	}
	for _, power := range last.Seating.Powers {
		former := slices.Clone(last.Report.EarlierPlayers[power])
		for _, issue := range issues {
			name := issue.Seating.Players[power]
			if name != "" && name != extras.Players[power] && !slices.Contains(former, name) {
				former = append(former, name)
			}
		}
		if former != nil {
			extras.EarlierPlayers[power] = former
		}
	}
	return extras
}

// stepsOf lists every phase once. One that was played again, by a correction, takes the place of the old.
func stepsOf(issues []game.Account) (steps []*record.Step) {
	dropFrom := func(phase board.Phase) {
		for len(steps) > 0 && steps[len(steps)-1].Phase.Compare(phase) >= 0 {
			steps = steps[:len(steps)-1]
		}
	}
	add := func(step *record.Step) {
		dropFrom(step.Phase)
		steps = append(steps, step)
	}
	for _, issue := range issues {
		report := issue.Report
		for i := range report.EarlierSeasons {
			add(&report.EarlierSeasons[i].Step)
		}
		if report.Erratum != nil {
			for i := range report.Erratum.Steps {
				add(&report.Erratum.Steps[i])
			}
		}
		for i := range report.Steps {
			add(&report.Steps[i])
		}
		if report.Position != nil { // a correction may take a turn back and play nothing
			dropFrom(report.Position.Phase)
		}
	}
	return steps
}

// newPhase returns a phase with no orders.
func newPhase(v *board.Variant, s board.Snapshot) Phase {
	phase := Phase{Name: s.Phase.String(), Orders: map[string][]string{}, Results: map[string][]string{}}
	phase.State = State{
		Name:     phase.Name,
		Units:    map[string][]string{},
		Centers:  map[string][]string{},
		Homes:    map[string][]string{},
		Retreats: map[string]map[string][]string{},
		OffBoard: s.OffBoard,
		Control:  s.Control,
		Railways: s.Railways,
	}
	for power := range v.Powers() {
		nation := v.Nation(power)
		key := strings.ToUpper(nation.Name)
		units := capitals(s.Units[nation.Name])
		retreats := map[string][]string{}
		for _, unit := range s.Dislodged[nation.Name] {
			units = append(units, "*"+strings.ToUpper(unit))
			retreats[strings.ToUpper(unit)] = capitals(s.Retreats[unit])
		}
		var homes []string
		for _, home := range nation.Homes {
			if code := v.Space(home).Code; slices.Contains(s.Centers[nation.Name], code) {
				homes = append(homes, code)
			}
		}
		phase.State.Units[key] = units
		phase.State.Retreats[key] = retreats
		phase.State.Centers[key] = capitals(s.Centers[nation.Name])
		phase.State.Homes[key] = capitals(homes)
	}
	return phase
}

// capitals never returns nil, which would be null in JSON.
func capitals(list []string) []string {
	upper := make([]string, len(list))
	for i, text := range list {
		upper[i] = strings.ToUpper(text)
	}
	return upper
}

// playedPhase leaves out void orders, which the form cannot hold. It has the disbands and removals that
// the rules ordered, since another program would choose its own.
func playedPhase(v *board.Variant, step *record.Step) Phase {
	phase := newPhase(v, step.Start)
	for key := range phase.State.Units {
		phase.Orders[key] = []string{}
	}
	phase.Results = make(map[string][]string, len(step.Orders))
	phase.addOrders(step.Orders)
	phase.addOrders(step.Defaults)
	for _, d := range step.Dislodgements {
		unit := strings.ToUpper(d.Unit)
		phase.Results[unit] = append(phase.Results[unit], "dislodged")
	}
	return phase
}

func (p *Phase) addOrders(orders []record.Order) {
	for _, o := range orders {
		if o.Read == nil {
			continue
		}
		key, text := strings.ToUpper(o.Power), orderText(*o.Read)
		p.Orders[key] = append(p.Orders[key], text)
		if unit := UnitOf(text); unit != "" {
			p.Results[unit] = resultWords(o)
		}
	}
}

// orderText turns an order from our plain form into the saved game's.
func orderText(plain string) string {
	if unit, ok := strings.CutPrefix(plain, "Build "); ok {
		plain = unit + " B"
	} else if unit, ok := strings.CutPrefix(plain, "Remove "); ok {
		plain = unit + " D"
	}
	return strings.ToUpper(strings.Replace(plain, " via convoy", " via", 1))
}

// UnitOf gives the unit that an order is for, by which its results are listed. A waived build has none.
func UnitOf(order string) string {
	words := strings.Fields(order)
	if len(words) < 2 {
		return ""
	}
	return words[0] + " " + words[1]
}

func resultWords(o record.Order) []string {
	if o.OK {
		return []string{}
	}
	switch o.Reason.Cause() {
	case judge.Bounced, judge.Repelled, judge.HeadToHead, judge.OwnUnit, judge.RetreatClash:
		return []string{"bounce"}
	case judge.Cut:
		return []string{"cut"}
	case judge.NotConvoyed, judge.ConvoyBroken:
		return []string{"no convoy"}
	case judge.Dislodged: // which is added for every such unit
		return []string{}
	}
	return []string{"void"}
}
