package judge_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A player writes random orders that mostly make sense together.
type player struct {
	*rand.Rand
	*board.Position
	orders map[board.Province]order.Order
}

func pick[T any](r *rand.Rand, from []T) (choice T) {
	if len(from) > 0 {
		choice = from[r.IntN(len(from))]
	}
	return choice
}

func randomOrders(r *rand.Rand, p *board.Position) (orders []order.Order) {
	v := p.Variant
	switch p.Phase.Kind() {
	case board.Movement:
		return player{r, p, map[board.Province]order.Order{}}.moves()
	case board.Retreats:
		for _, d := range p.Dislodged {
			orders = append(orders, order.Order{Kind: order.Retreat, Unit: d.Unit, To: pick(r, d.Options)})
		}
		return orders
	}
	for province := range v.Provinces() {
		s := v.Space(province)
		u := board.Unit{Location: board.Location{Province: province, Coast: pick(r, s.Coasts)}, Power: s.Home, Kind: board.Army + board.UnitKind(r.IntN(2))}
		if i := slices.IndexFunc(p.OffBoard, func(away board.Unit) bool { return away.Province == province }); i >= 0 {
			u.Power = p.OffBoard[i].Power
		}
		if standing := p.UnitAt(province); standing.Exists() && r.IntN(8) == 0 {
			orders = append(orders, order.Order{Kind: order.Remove, Unit: standing})
		} else if u.Power != board.Nobody {
			orders = append(orders, order.Order{Kind: order.Build, Unit: u})
		}
	}
	return orders
}

func (p player) moves() (orders []order.Order) {
	units := slices.Collect(p.Units())
	for _, u := range units {
		p.orders[u.Province] = p.move(u)
	}
	for _, u := range units {
		if u.Kind == board.Army && p.IntN(2) == 0 {
			p.convoy(u)
		}
	}
	for _, u := range units {
		if p.orders[u.Province].Kind != order.Convoy && p.IntN(3) == 0 {
			p.support(u, units)
		}
	}
	for _, u := range units {
		o := p.orders[u.Province]
		if o.Kind == order.Embark {
			o.Landing = p.shore(o.To.Province)
		}
		orders = append(orders, o)
		if u.Laden() && p.IntN(2) == 0 {
			orders = append(orders, order.Order{Kind: order.Land, Unit: u.Passenger(), To: board.At(p.shore(u.Province))})
		}
	}
	return orders
}

// shore picks a province beside the place that the fleet in a sea is ordered to.
func (p player) shore(sea board.Province) board.Province {
	if o := p.orders[sea]; o.Kind == order.Move || o.Kind == order.FastMove {
		sea = o.To.Province
	}
	return pick(p.Rand, p.Variant.Adjacent(sea))
}

func (p player) move(u board.Unit) order.Order {
	v := p.Variant
	o := order.Order{Kind: order.Move, Unit: u, To: pick(p.Rand, v.Neighbors(u.Kind, u.Location))}
	sea := pick(p.Rand, v.Space(u.Province).Seas)
	switch {
	case v.MayLeaveBoard(u) && p.IntN(2) == 0:
		return order.Order{Kind: order.OffBoard, Unit: u}
	case v.Special.ArmyFleets != nil && u.Kind == board.Army && p.UnitAt(sea).Power == u.Power:
		o.Kind, o.To = order.Embark, board.At(sea)
	case v.Special.FastMoves != nil && p.IntN(2) == 0:
		for o.Kind = order.FastMove; len(o.Course) == 0 || p.IntN(3) == 0; {
			o.Course, o.To = append(o.Course, o.To), pick(p.Rand, v.Neighbors(u.Kind, o.To))
		}
	}
	return o
}

// convoy orders an army along a random chain of fleets.
func (p player) convoy(army board.Unit) {
	var chain []board.Unit
	for at := army.Province; len(chain) == 0 || p.IntN(3) == 0; {
		at = pick(p.Rand, p.Variant.Space(at).Seas)
		if !p.UnitAt(at).Exists() {
			return
		}
		chain = append(chain, p.UnitAt(at))
	}
	to := board.At(pick(p.Rand, p.Variant.Adjacent(chain[len(chain)-1].Province)))
	p.orders[army.Province] = order.Order{Kind: order.Move, Unit: army, To: to, ViaConvoy: p.IntN(4) == 0}
	for _, fleet := range chain {
		p.orders[fleet.Province] = order.Order{Kind: order.Convoy, Unit: fleet, Other: army, To: to}
	}
}

func (p player) support(u board.Unit, units []board.Unit) {
	var choices []order.Order
	for _, other := range units {
		o, target := order.Order{Kind: order.Support, Unit: u, Other: other}, other.Province
		if move := p.orders[other.Province]; move.Kind == order.Move {
			o.To, target = move.To, move.To.Province
		}
		if p.Variant.Reaches(u, target) {
			choices = append(choices, o)
		}
	}
	if choices != nil {
		p.orders[u.Province] = pick(p.Rand, choices)
	}
}

func allVariants() []*board.Variant {
	all := []*board.Variant{express()}
	for _, id := range board.NewCatalog(new(diag.Log)).IDs() {
		all = append(all, must(board.BuiltIn(id)))
	}
	return all
}

// TestRandomGames plays until someone wins. Chance alone seldom wins a game, so the first power
// soon becomes the only one that sends orders.
func TestRandomGames(t *testing.T) {
	for _, v := range allVariants() {
		for seed, rules := range []judge.Rules{modern, unwanted, swapOnly} {
			t.Run(fmt.Sprint(v.Name, seed), func(t *testing.T) {
				r, p := rand.New(rand.NewPCG(uint64(seed), 1)), v.Start()
				for won := false; !won; _, won = judge.Victory(p, rules) {
					orders := randomOrders(r, p)
					if p.Phase.Year > v.FirstYear+10 {
						orders = slices.DeleteFunc(orders, func(o order.Order) bool { return o.Unit.Power != leader(p) })
					}
					p = checkedPhase(t, r, p, rules, orders)
					if p.Phase.Year > v.FirstYear+2000 || t.Failed() {
						t.Fatalf("stopped in %v", p.Phase)
					}
				}
			})
		}
	}
}

func leader(p *board.Position) board.Power {
	return slices.MaxFunc(slices.Collect(p.Variant.Powers()), func(a, b board.Power) int { return p.CenterCount(a) - p.CenterCount(b) })
}

// crowded fills most of the board with the units of three powers, which breeds rings and paradoxes.
func crowded(r *rand.Rand, v *board.Variant) *board.Position {
	p := v.Empty(board.Phase{Year: v.FirstYear, Stage: board.FallMoves})
	for province := range v.Provinces() {
		u := board.Unit{Location: board.Location{Province: province, Coast: pick(r, v.Space(province).Coasts)}, Power: board.Power(1 + r.IntN(3)), Kind: board.Fleet}
		if terrain := v.Space(province).Terrain; terrain == board.Inland || terrain == board.Coastal && r.IntN(2) == 0 {
			u.Kind, u.Coast = board.Army, board.NoCoast
		} else if terrain.Water() && v.Special.ArmyFleets != nil {
			u.Aboard = uint8(r.IntN(4) % 3)
		}
		if r.IntN(6) > 0 {
			p.Place(u)
		}
	}
	return p
}

func TestCrowdedBoards(t *testing.T) {
	for _, v := range allVariants() {
		for seed := range uint64(60) {
			r := rand.New(rand.NewPCG(seed, 2))
			rules := []judge.Rules{modern, unwanted, swapOnly}[seed%3]
			for p := crowded(r, v); p.Phase.Year == v.FirstYear; {
				p = checkedPhase(t, r, p, rules, randomOrders(r, p))
				if t.Failed() {
					t.Fatalf("%s, seed %d", v.Name, seed)
				}
			}
		}
	}
}

func FuzzAdjudicate(f *testing.F) {
	f.Add(uint64(1), uint8(0))
	variants := allVariants()
	f.Fuzz(func(t *testing.T, seed uint64, choice uint8) {
		r := rand.New(rand.NewPCG(seed, 3))
		p := crowded(r, variants[int(choice/3)%len(variants)])
		for range 4 {
			p = checkedPhase(t, r, p, []judge.Rules{modern, unwanted, swapOnly}[choice%3], randomOrders(r, p))
		}
	})
}

// checkedPhase adjudicates a phase, and tests all that must hold of any phase.
func checkedPhase(t *testing.T, r *rand.Rand, p *board.Position, rules judge.Rules, orders []order.Order) *board.Position {
	before := p.Clone()
	out := judge.Adjudicate(p, rules, orders)
	if !p.Equal(before) {
		t.Error("the old position was changed")
	}
	if p.Phase.Kind() == board.Adjustments {
		for power := range p.Variant.Powers() {
			if units, centers := out.After.UnitCount(power), out.After.CenterCount(power); units > centers || units < min(centers, p.UnitCount(power)) && p.OffBoard == nil {
				t.Errorf("%v: %d units on %d centres", p.Phase, units, centers)
			}
		}
	} else {
		checkNoUnitIsMislaid(t, p, out)
		if p.Phase.Kind() == board.Movement && !judge.Consistent(p, rules, out.Results) {
			t.Errorf("%v: the decisions contradict each other", p.Phase)
		}
		checkSequenceIsNothing(t, r, p, rules, orders, out)
	}
	for _, result := range out.Results {
		if text := result.Reason.Text(p.Variant); strings.Contains(text, "the  ") {
			t.Errorf("%v: the reason names no unit: %s", p.Phase, text)
		}
		if again, why := judge.Check(p, rules, result.Order); !result.Reason.Illegal() && (why.Illegal() || !again.Equal(result.Order)) {
			t.Errorf("%v: %s changes when checked again", p.Phase, result.Order.Text(p.Variant, board.Codes))
		}
	}
	if p.Phase.Year < p.Variant.FirstYear+10 {
		checkSurvivesJSON(t, out.After)
	}
	return out.After
}

// checkNoUnitIsMislaid counts the units. Two that shared a province would leave the count one short.
func checkNoUnitIsMislaid(t *testing.T, p *board.Position, out judge.Outcome) {
	weight := func(u board.Unit) int { return 1 + min(1, int(u.Aboard)) }
	count := func(p *board.Position) int {
		n := len(p.OffBoard)
		for u := range p.Units() {
			n += weight(u)
		}
		for _, d := range p.Dislodged {
			n += weight(d.Unit)
		}
		return n
	}
	gone := 0
	for _, loss := range out.Losses {
		gone += weight(loss.Unit)
	}
	for _, r := range slices.Concat(out.Results, out.Defaults) {
		if r.Order.Kind == order.Disband || r.Reason.Cause == judge.RetreatClash {
			gone += weight(r.Order.Unit)
		}
	}
	if count(p) != count(out.After)+gone {
		t.Errorf("%v: %d units became %d, with %d accounted for", p.Phase, count(p), count(out.After), gone)
	}
}

func checkSequenceIsNothing(t *testing.T, r *rand.Rand, p *board.Position, rules judge.Rules, orders []order.Order, out judge.Outcome) {
	sequence := r.Perm(len(orders))
	var shuffled []order.Order
	for _, i := range sequence {
		shuffled = append(shuffled, orders[i])
	}
	again := judge.Adjudicate(p, rules, shuffled)
	for j, i := range sequence {
		if again.Results[j].Reason != out.Results[i].Reason {
			t.Errorf("%v: the result of %s depends on the sequence", p.Phase, orders[i].Text(p.Variant, board.Codes))
		}
	}
	if !again.After.Equal(out.After) {
		t.Errorf("%v: the position depends on the sequence", p.Phase)
	}
}

// checkSurvivesJSON also proves that every unit stands where it can, as Restore refuses any other.
func checkSurvivesJSON(t *testing.T, p *board.Position) {
	var snapshot board.Snapshot
	if err := json.Unmarshal(must(json.Marshal(p.Snapshot())), &snapshot); err != nil {
		t.Fatal(err)
	}
	if restored, err := p.Variant.Restore(snapshot); err != nil || !restored.Equal(p) {
		t.Errorf("%v does not survive JSON (%v): %+v", p.Phase, err, snapshot)
	}
}
