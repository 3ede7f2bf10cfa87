package game

import (
	"math/rand/v2"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/postal/seats"
)

func (f *fixture) owed(report Report, power seats.Power) Owed {
	f.Helper()
	position, err := f.setup.Variant.Restore(*report.Position)
	if err != nil {
		f.Fatal(err)
	}
	return report.Owed(position, powerNamed(position.Variant, power))
}

func TestWhatIsOwedFollowsTheCalendar(t *testing.T) {
	// France takes Munich. Germany is left with Berlin, and may retreat to Kiel, which nobody owns.
	for calendar, want := range map[Calendar][2]Owed{
		American: {{Builds: exactly(1), Moves: true}, {Retreats: 1, Builds: Bounds{0, 1}, Moves: true}},
		Separate: {{}, {Retreats: 1}},
		British:  {{Moves: true}, {}},
	} {
		f := newFixture(t, duel)
		f.rules.Calendar = calendar
		report := f.play(from("France", takeMunich), from("Germany", "A Mun H")).Report
		f.equal(string(calendar), [2]Owed{f.owed(report, "France"), f.owed(report, "Germany")}, want)
		f.equal("a power that is out", f.owed(report, "Turkey"), Owed{})
	}
}

func TestWhatIsOwedInWords(t *testing.T) {
	for want, owed := range map[string]Owed{
		"Owes nothing.":                                 {},
		"Owes 2 builds, moves and a vote.":              {Builds: exactly(2), Moves: true, Votes: 1},
		"Owes a retreat and a possible removal.":        {Retreats: 1, Removals: Bounds{0, 1}},
		"Owes 2 retreats and 1 to 3 removals.":          {Retreats: 2, Removals: Bounds{1, 3}},
		"Owes up to 2 builds and up to 2 removals.":     {Builds: Bounds{0, 2}, Removals: Bounds{0, 2}},
		"Owes 1 to 2 builds and 2 votes.":               {Builds: Bounds{1, 2}, Votes: 2},
		"Owes the return of a unit from off the board.": {Returns: 1},
	} {
		if got := owed.In(nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachSurvivorOwesItsVotes(t *testing.T) {
	f := newFixture(t, duel)
	turn := &Turn{Proposals: []Motion{{Proposal: Proposal{ID: "all", Kind: seats.Draw}}}}
	report := f.next(turn).Report
	f.equal("France", f.owed(report, "France"), Owed{Moves: true, Votes: 1})
	f.equal("Turkey", f.owed(report, "Turkey"), Owed{})
}

func TestNoRetreatsTakeTheWinterOutsideItsBounds(t *testing.T) {
	v, err := board.BuiltIn("standard")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(17, 1))
	inDoubt := 0
	for range 300 {
		position := randomFallRetreats(v, random)
		report := Report{Coming: American.covers(position)}
		for range 10 {
			var retreats []order.Order
			for _, d := range position.Dislodged {
				if i := random.IntN(len(d.Options) + 1); i < len(d.Options) {
					retreats = append(retreats, order.Order{Kind: order.Retreat, Unit: d.Unit, To: d.Options[i]})
				}
			}
			winter := judge.Adjudicate(position, judge.Modern(), retreats).After
			for power := range v.Powers() {
				owed, due := report.Owed(position, power), judge.AdjustmentsDue(winter, power)
				if !owed.Builds.holds(due.Builds) || !owed.Removals.holds(due.Removals) {
					t.Fatalf("%s was told %+v, and has %+v, in %+v", v.Nation(power).Name, owed, due, position.Snapshot())
				}
				if owed.Builds.Least < due.Builds || owed.Removals.Least < due.Removals {
					inDoubt++
				}
			}
		}
	}
	if inDoubt == 0 {
		t.Error("no Winter was in doubt")
	}
}

func (b Bounds) holds(n int) bool { return b.Least <= n && n <= b.Most }

// randomFallRetreats scatters armies over the board, and dislodges an army from under a few of them.
func randomFallRetreats(v *board.Variant, random *rand.Rand) *board.Position {
	position := v.Empty(board.Phase{Year: 1905, Stage: board.FallRetreats})
	armyIn := func(p board.Province) board.Unit {
		return board.Unit{Location: board.At(p), Kind: board.Army, Power: board.Power(1 + random.IntN(v.PowerCount()))}
	}
	for p := range v.Provinces() {
		if v.CanStand(board.Army, board.At(p)) && random.IntN(3) == 0 {
			position.Place(armyIn(p))
		}
	}
	for attacker := range position.Units() {
		d := board.Dislodged{Unit: armyIn(attacker.Province)}
		for _, to := range v.Neighbors(board.Army, d.Location) {
			if !position.UnitAt(to.Province).Exists() && random.IntN(2) == 0 {
				d.Options = append(d.Options, to)
			}
		}
		wanted := len(position.Dislodged) == 0 || random.IntN(3) == 0
		if wanted && len(d.Options) > 0 && d.Power != attacker.Power {
			position.Dislodged = append(position.Dislodged, d)
		}
	}
	return position
}

func TestADislodgedArmyFleetMayCostTwoRemovals(t *testing.T) {
	v, err := board.NewCatalog(new(diag.Log)).Variant("worldiplomacy")
	if err != nil {
		t.Fatal(err)
	}
	retreats := board.Phase{Year: 1902, Stage: board.FallRetreats}
	position, err := v.Restore(board.Snapshot{
		Phase:     retreats,
		Units:     map[string][]string{"France": {"A par"}},
		Dislodged: map[string][]string{"France": {"A/F eng"}},
		Centers:   map[string][]string{"France": {"par"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	report := Report{Coming: []board.Phase{retreats, retreats.Next()}}
	if got := report.Owed(position, powerNamed(v, "France")).Removals; got != (Bounds{0, 2}) {
		t.Errorf("removals are %v, want 0 to 2", got)
	}
}
