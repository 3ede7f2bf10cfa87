package interpret_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// crowded returns a position with units strewn at random, which in a retreat phase are all dislodged.
func crowded(v *board.Variant, stage board.Stage, chance *rand.Rand) (*board.Position, []board.Unit) {
	p := v.Empty(board.Phase{Year: 1904, Stage: stage})
	var units []board.Unit
	for province := range v.Provinces() {
		s := v.Space(province)
		u := board.Unit{Location: board.At(province), Power: board.Power(1 + chance.IntN(2)), Kind: board.UnitKind(1 + chance.IntN(2))}
		if u.Kind == board.Fleet && s.Coasts != nil {
			u.Coast = s.Coasts[chance.IntN(len(s.Coasts))]
		}
		if u.Kind == board.Fleet && s.Terrain.Water() && v.Special.ArmyFleets != nil {
			u.Aboard = uint8(chance.IntN(2))
		}
		if !v.CanStand(u.Kind, u.Location) {
			continue
		}
		units = append(units, u)
		if stage == board.FallRetreats {
			p.Dislodged = append(p.Dislodged, board.Dislodged{Unit: u, Options: v.Neighbors(u.Kind, u.Location)})
		} else if stage != board.Winter || u.Power == 1 {
			p.Place(u)
		}
	}
	return p, units
}

// anyOrder makes an order of any kind among nearby provinces. Many are legal.
func anyOrder(p *board.Position, u board.Unit, chance *rand.Rand) order.Order {
	v := p.Variant
	near := func(from board.Province) board.Location {
		adjacent := v.Adjacent(from)
		at := board.At(adjacent[chance.IntN(len(adjacent))])
		if coasts := v.Space(at.Province).Coasts; coasts != nil {
			at.Coast = coasts[chance.IntN(len(coasts))]
		}
		return at
	}
	o := order.Order{Kind: order.Kind(chance.IntN(int(order.Land) + 1)), Unit: u}
	switch o.Kind {
	case order.Move:
		o.To = near(u.Province)
		o.ViaConvoy = chance.IntN(4) == 0
		if chance.IntN(3) == 0 {
			o.To = near(o.To.Province)
		}
	case order.Retreat, order.Land:
		o.To = near(u.Province)
	case order.Support, order.Convoy:
		o.Other = p.UnitAt(near(u.Province).Province)
		if o.Kind == order.Convoy || chance.IntN(2) == 0 {
			o.To = near(u.Province)
		}
	case order.FastMove:
		for o.To = near(u.Province); len(o.Course) == 0 || chance.IntN(2) == 0; o.To = near(o.To.Province) {
			o.Course = append(o.Course, o.To)
		}
	case order.Embark:
		o.To = near(u.Province)
		if chance.IntN(2) == 0 {
			o.Landing = near(o.To.Province).Province
		}
	case order.Waive:
		o.Unit = board.Unit{Power: u.Power}
	}
	return o
}

func TestPrintedOrdersReadBack(t *testing.T) {
	chance, rules := rand.New(rand.NewPCG(1, 1983)), judge.Rulebook1976(true)
	seen := map[order.Kind]bool{}
	for _, id := range []string{"standard", "nies", "worldiplomacy"} {
		v := must(board.BuiltIn(id))
		for round := range 24 {
			p, units := crowded(v, []board.Stage{board.FallMoves, board.FallRetreats, board.Winter}[round%3], chance)
			for _, u := range slices.Repeat(units, 6) {
				o, why := judge.Check(p, rules, anyOrder(p, u, chance))
				if why.Illegal() {
					continue
				}
				seen[o.Kind] = true
				for _, style := range []board.Style{board.Codes, board.Abbreviations, board.Names} {
					text := o.Text(v, style)
					var log diag.Log
					got := interpret.Open(v, u.Power, interpret.Letter{Text: diag.Text{Value: text}}, rules, &log).Read(p, nil)
					same := len(got) == 1 && got[0].Order.Equal(o) && got[0].Text == text
					if !same || len(log.Messages()) > 0 {
						t.Errorf("%s: %q is read as %s %v", id, text, summary(v, got), log.Messages())
					}
				}
				plain, err := order.ParsePlain(v, u.Power, o.Text(v, board.Codes))
				plain, _ = judge.Check(p, rules, plain)
				if err != nil || !plain.Equal(o) {
					t.Errorf("%s: %q is not read plainly: %v", id, o.Text(v, board.Codes), err)
				}
			}
		}
	}
	if len(seen) != int(order.Land)+1 {
		t.Errorf("only these kinds of order were tried: %v", seen)
	}
}

// A slip of the pen in a full name may void an order, but must not send the unit somewhere else.
func TestSlipsNeverMisdirect(t *testing.T) {
	chance := rand.New(rand.NewPCG(2, 1983))
	for _, id := range []string{"standard", "nies"} {
		v := must(board.BuiltIn(id))
		p, units := crowded(v, board.FallMoves, chance)
		tried, mended := 0, 0
		for _, u := range units {
			for _, to := range v.Neighbors(u.Kind, u.Location) {
				name := v.Space(to.Province).Name
				for range 4 {
					i := 1 + chance.IntN(len(name)-2)
					slip := []string{name[:i] + name[i+1:], name[:i] + name[i:i+1] + name[i:], name[:i] + name[i+1:i+2] + name[i:i+1] + name[i+2:]}[chance.IntN(3)]
					text := v.UnitText(u, board.Names) + " - " + strings.Replace(v.LocationText(to, board.Names), name, slip, 1)
					got := must(interpret.ForPhase(p, u.Power, []string{text}, judge.Modern(), nil))
					tried++
					if got[0].Void == nil && got[0].Order.To == to {
						mended++
					} else if got[0].Void == nil {
						t.Errorf("%q is read as %s", text, summary(v, got))
					}
				}
			}
		}
		t.Logf("%s: %d of %d mended", id, mended, tried)
		if mended < tried*9/10 {
			t.Errorf("%s: only %d of %d slips are mended", id, mended, tried)
		}
	}
}

func FuzzDeadline(f *testing.F) {
	eachLine("testdata/styles/seasons.txt", func(_, line string) {
		if text, _, ok := strings.Cut(line, " ==> "); ok && len(text) > 30 {
			f.Add(text)
		}
	})
	f.Add("If A Mun retreats to Bur and Germany builds F Kie:\n  A Par-Gas\nOtherwise:\n  A Bel S A Par-Bur\nFall:\nF Bre-Eng-Nth")
	check := anyLetterCheck(f)
	f.Fuzz(func(t *testing.T, text string) { check(t, text) })
}

// TestSplicedLetters plays letters made from pieces of the other tests' lines.
func TestSplicedLetters(t *testing.T) {
	var lines [][]string
	eachLine("testdata/*/*.txt", func(_, line string) {
		if text, _, _ := strings.Cut(line, "==>"); text != "" && text[0] != '@' {
			lines = append(lines, strings.SplitAfter(text+"\n", " "))
		}
	})
	chance, check := rand.New(rand.NewPCG(4, 1983)), anyLetterCheck(t)
	for range 500 {
		var text string
		for range 1 + chance.IntN(5) {
			words := lines[chance.IntN(len(lines))]
			from := chance.IntN(2) * chance.IntN(len(words))
			text += strings.Join(words[from:from+1+chance.IntN(len(words)-from)], "")
		}
		check(t, text)
	}
}

// anyLetterCheck returns a test of what must hold whatever a letter says.
func anyLetterCheck(tb testing.TB) func(*testing.T, string) {
	american := american(tb)
	british := deadline{scene: sceneOf(tb, "worldiplomacy 1976 F1901M | France: A par, A lon, A/F eng, F nth, F edi"), phases: 3}
	return func(t *testing.T, text string) {
		for _, d := range []deadline{american, british} {
			letter := interpret.Letter{Text: diag.Text{Value: text}}
			if a, b := d.play(letter), d.play(letter); !slices.Equal(a, b) {
				t.Errorf("read once as %q, and then as %q", a, b)
			}
			entries, _ := interpret.ForPhase(d.Position, d.power, []string{text}, d.rules, nil)
			for _, e := range entries {
				if e.Void != nil {
					continue
				}
				if again, why := judge.Check(d.Position, d.rules, e.Order); why.Illegal() || !again.Equal(e.Order) || strings.Contains(e.Text, "\n") {
					t.Errorf("%q is read as an order that is not legal and complete", e.Text)
				}
			}
		}
	}
}

// BenchmarkPlainOrders reads a set of twelve orders, as a zine's players send them.
func BenchmarkPlainOrders(b *testing.B) {
	s := sceneOf(b, "standard 1976 S1905M | France: A par, A mar, A bur, A gas, A pic, A bel, F bre, F mao, F eng, F spa/sc, F nth, A lon")
	letter := interpret.Letter{Text: diag.Text{Value: "A par S A bur\nA mar - pie\nA bur - mun\nA gas - mar\nA pic H\nA bel - ruh\n" +
		"F bre S F eng - mao\nF mao - wes\nF eng - mao\nF spa/sc - lyo\nF nth C A lon - hol\nA lon - hol via convoy\n"}}
	var log diag.Log
	b.ReportAllocs()
	for b.Loop() {
		interpret.Open(s.Variant, s.power, letter, s.rules, &log).Read(s.Position, nil)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(12*b.N), "ns/order")
}
