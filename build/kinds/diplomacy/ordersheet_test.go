package diplomacy

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/build/document/ordersheet"
	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/game"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/legal"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
	"jikai/engine/diplomacy/request"
	"jikai/engine/postal/seats"
)

// ownVariant is a GM's own, with special rules that no built-in variant has together.
const ownVariant = `
name = "Ferries"
extends = "standard"
[special]
army_fleets = true
off_the_board.spa = "anyone"
off_the_board.bel = "anyone"
`

func variantNamed(t *testing.T, id string) *board.Variant {
	t.Helper()
	var log diag.Log
	v, err := board.NewCatalog(&log, board.File{ID: "ferries", Path: "ferries.toml", Data: []byte(ownVariant)}).Variant(id)
	if err != nil || log.Failed() {
		t.Fatal(err, log.Messages())
	}
	return v
}

// crowded scatters units and centres, so that supports, convoys and retreats are common.
func crowded(v *board.Variant, rng *rand.Rand) *board.Position {
	p := v.Empty(board.Phase{Year: v.FirstYear + 1, Stage: []board.Stage{board.SpringMoves, board.FallMoves, board.FallMoves}[rng.IntN(3)]})
	for province := range v.Provinces() {
		power := board.Power(1 + rng.IntN(v.PowerCount()))
		space := v.Space(province)
		if p.IsCenter(province) && space.Home == board.Nobody {
			p.SetController(province, power)
		}
		u := board.Unit{Location: board.At(province), Power: power, Kind: board.Army + board.UnitKind(rng.IntN(2))}
		if u.Kind == board.Fleet && space.Coasts != nil {
			u.Coast = space.Coasts[rng.IntN(len(space.Coasts))]
		}
		if space.Terrain.Water() && v.Special.ArmyFleets != nil {
			u.Aboard = uint8(rng.IntN(2))
		}
		if v.CanStand(u.Kind, u.Location) && rng.IntN(v.ProvinceCount()) < 60 {
			p.Place(u)
		}
	}
	return p
}

// brawl plays a move in which units attack with support wherever they can.
func brawl(p *board.Position, rules judge.Rules, rng *rand.Rand) *board.Position {
	var options []order.Order
	for power := range p.Variant.Powers() {
		for _, option := range legal.Moves(p, rules, power, legal.Changes{}) {
			options = append(options, option.Order)
		}
	}
	rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
	var orders []order.Order
	var busy board.ProvinceSet
	for _, o := range options {
		victim := p.UnitAt(o.To.Province)
		supportsAttack := o.Kind == order.Support && victim.Exists() && victim.Power != o.Unit.Power
		switch {
		case busy.Has(o.Unit.Province):
		case o.Kind == order.OffBoard:
			busy.Add(o.Unit.Province)
			orders = append(orders, o)
		case supportsAttack && !busy.Has(o.Other.Province) && !busy.Has(victim.Province):
			busy.Add(o.Unit.Province)
			busy.Add(o.Other.Province)
			busy.Add(victim.Province)
			orders = append(orders, o, order.Order{Kind: order.Move, Unit: o.Other, To: o.To})
		}
	}
	return judge.Advance(judge.Adjudicate(p, rules, orders).After, rules)
}

// phasesToMoves lists a position's phase, and those up to the next moves.
func phasesToMoves(p *board.Position) []board.Phase {
	phases := []board.Phase{p.Phase}
	for phase := p.Phase; phase.Kind() != board.Movement; phases = append(phases, phase) {
		phase = phase.Next()
	}
	return phases
}

// fillIn plays the part of the page: it picks at random among the choices that are offered.
// It returns the letter, and the lines of each of its parts by their heading.
func fillIn(power ordersheet.Power, rng *rand.Rand) (letter string, lines map[string][]string) {
	has := slices.Clone(power.Has)
	holds := func(token ordersheet.Token) bool { return slices.Contains(has, token) }
	lacks := func(token ordersheet.Token) bool { return !holds(token) }
	balance := power.Balance
	letter, lines = power.Name+":\n", map[string][]string{}
	for _, part := range power.Parts {
		for _, slot := range part.Slots {
			byVerb := map[string][]ordersheet.Choice{}
			var verbs []string
			for _, c := range slot.Choices {
				overshoots := c.Settles && (balance+c.Gain)*c.Gain > 0
				if overshoots || slices.ContainsFunc(c.Needs, lacks) || slices.ContainsFunc(c.Unless, holds) {
					continue
				}
				verb := c.Steps[0].Label
				if byVerb[verb] == nil {
					verbs = append(verbs, verb)
				}
				byVerb[verb] = append(byVerb[verb], c)
			}
			if verbs == nil || slot.Optional && rng.IntN(3) == 0 {
				continue
			}
			offered := byVerb[verbs[rng.IntN(len(verbs))]]
			c := offered[rng.IntN(len(offered))]
			balance += c.Gain
			has = slices.DeleteFunc(has, func(token ordersheet.Token) bool { return slices.Contains(c.Takes, token) })
			has = append(has, c.Gives...)
			lines[part.Heading] = append(lines[part.Heading], c.Text)
		}
		if written := lines[part.Heading]; written != nil {
			letter += "\n" + part.Heading + "\n" + strings.Join(written, "\n") + "\n"
		}
	}
	return letter, lines
}

// readBack plays one power's letter through some phases, and compares what is read in each with what was chosen.
// It returns the orders that were read.
func readBack(t *testing.T, f *Facts, p *board.Position, sheet ordersheet.Power, rng *rand.Rand) (all []order.Order) {
	t.Helper()
	v, outlook := p.Variant, f.Outlook(p)
	power, _ := v.ParsePower(sheet.Name)
	letter, lines := fillIn(sheet, rng)
	var log diag.Log
	set := interpret.Open(v, power, interpret.Letter{Text: diag.Text{Value: letter}}, outlook.Rules, &log)
	var earlier []interpret.Past
	for _, phase := range f.Coming {
		entries := set.Read(p, earlier)
		var read []string
		for _, e := range entries {
			read = append(read, e.Order.Text(v, board.Abbreviations))
			all = append(all, e.Order)
		}
		if want := lines[phase.Name()+":"]; !slices.Equal(read, want) {
			t.Errorf("%s is read as %q, in:\n%s", phase.Name(), read, letter)
		}
		step, after, past := record.PlayIn(nil, p, entries, outlook.Rules)
		if phase.Kind() == board.Adjustments {
			checkWinter(t, step, p, after, power, lines[phase.Name()+":"])
		}
		if phase.Kind() == board.Movement && outlook.SendAhead {
			after = underAttack(p, after, power)
			for ; after.Phase.Kind() != board.Movement; after = judge.Adjudicate(after, outlook.Rules, nil).After {
				set.Read(after, []interpret.Past{past})
			}
		}
		p, earlier = after, append(earlier, past)
	}
	set.Finish(outlook.SendAhead)
	for _, m := range log.Messages() {
		t.Errorf("%s, in:\n%s", m.Text, letter)
	}
	return all
}

// checkWinter wants every adjustment to work, and none to be left to the rules. It then puts back the
// units that the rules took from other powers, since the sheet cannot know which those will be.
func checkWinter(t *testing.T, step record.Step, before, after *board.Position, power board.Power, lines []string) {
	t.Helper()
	for _, o := range step.Orders {
		if !o.OK && len(before.OffBoard) == 0 {
			t.Errorf("%q fails: %s", o.Text, o.Why)
		}
	}
	for u := range before.Units() {
		named := func(line string) bool {
			return strings.HasSuffix(line, before.Variant.LocationText(u.Location, board.Abbreviations))
		}
		switch {
		case u.Power != power:
			after.Place(u)
		case after.UnitAt(u.Province) != u && !slices.ContainsFunc(lines, named):
			t.Errorf("%v was removed with no order, after %q", u, lines)
		}
	}
}

// underAttack dislodges one of a power's units that has not moved, and leaves it only its last neighbour.
func underAttack(before, after *board.Position, power board.Power) *board.Position {
	after.Dislodged = nil
	for _, u := range after.UnitsOf(power) {
		places := after.Variant.Neighbors(u.Kind, u.Location)
		if before.UnitAt(u.Province) == u && len(places) > 0 && !after.UnitAt(places[len(places)-1].Province).Exists() {
			after.Clear(u.Province)
			after.Dislodged = []board.Dislodged{{Unit: u, Options: places[len(places)-1:]}}
			break
		}
	}
	return after
}

func TestWhateverTheSheetWritesIsReadBackExactly(t *testing.T) {
	special := map[string][]order.Kind{
		"standard":      nil,
		"nies":          {order.OffBoard},
		"worldiplomacy": {order.FastMove, order.Embark, order.Land},
		"ferries":       {order.OffBoard, order.Embark, order.Land},
	}
	for id, kinds := range special {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			v := variantNamed(t, id)
			seen := map[order.Kind]bool{}
			for seed := range uint64(12) {
				rng := rand.New(rand.NewPCG(seed, 18))
				f := &Facts{Report: game.Report{Houserules: game.Defaults()}}
				if seed%2 == 0 {
					f.Houserules.Rulebook, f.Houserules.UnitLetter = game.Modern, game.LetterOptional
				}
				p := crowded(v, rng)
				if seed%3 == 0 {
					f.Houserules.Calendar = game.British
				} else {
					p = brawl(p, f.Outlook(p).Rules, rng)
				}
				f.Coming = phasesToMoves(p)
				for _, power := range f.sheetPowers(nil, p) {
					checkSteps(t, power)
					for range 5 {
						for _, o := range readBack(t, f, p, power, rng) {
							seen[o.Kind] = true
						}
					}
					if t.Failed() {
						t.Fatalf("seed %d, %s: %v", seed, power.Name, p.Snapshot())
					}
				}
			}
			kinds = append(kinds, order.Hold, order.Move, order.Support, order.Convoy, order.Retreat, order.Disband, order.Build, order.Remove, order.Waive)
			for _, kind := range kinds {
				if !seen[kind] {
					t.Errorf("no order of kind %d was tried", kind)
				}
			}
		})
	}
}

// checkSteps wants each path through a slot's lists to lead to one order.
func checkSteps(t *testing.T, power ordersheet.Power) {
	t.Helper()
	for _, part := range power.Parts {
		for _, slot := range part.Slots {
			texts := map[string]string{}
			for _, c := range slot.Choices {
				path := fmt.Sprint(c.Steps)
				if other, found := texts[path]; found && other != c.Text {
					t.Errorf("%s leads to both %q and %q", path, other, c.Text)
				}
				texts[path] = c.Text
			}
		}
	}
}

func TestAVoteIsCountedWhateverItsProposalIsCalled(t *testing.T) {
	v := variantNamed(t, "standard")
	england, _ := v.ParsePower("England")
	france, _ := v.ParsePower("France")
	for _, id := range []string{"ef", "a", "draw", "no", "1", "E/F", "if", "France"} {
		s := sheetWriter{v: v, power: england, report: &game.Report{Proposals: []game.Proposal{
			{ID: id, Kind: seats.Draw, Powers: []seats.Power{"England", "France"}},
			{ID: "other", Kind: seats.Concession, Powers: []seats.Power{"France"}},
		}}}
		reader := request.Reader{Variant: v, Writer: england, Open: []request.Proposal{
			{ID: id, Powers: []board.Power{england, france}},
			{ID: "other", Concession: true, Powers: []board.Power{france}},
		}}
		for i, c := range s.votes().Slots[0].Choices {
			found := reader.Find(c.Text)
			counted := len(found) == 1 && found[0].Kind == request.Vote
			if !counted || found[0].Proposal.ID != id || found[0].Yes != (i == 0) {
				t.Errorf("with the id %q, %q is read as %+v", id, c.Text, found)
			}
		}
	}
}
