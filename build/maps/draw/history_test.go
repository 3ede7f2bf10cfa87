package draw

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
	"jikai/engine/diplomacy/record"
)

// playOut plays phases of orders such as "France: A par - bur; A mar H | Germany: A mun - bur".
// The units are those that are ordered in the first.
func playOut(t *testing.T, v *board.Variant, first board.Stage, phases ...string) Turn {
	t.Helper()
	at := v.Empty(board.Phase{Year: 1901, Stage: first})
	var steps []record.Step
	for i, text := range phases {
		var entries []interpret.Entry
		for set := range strings.SplitSeq(text, " | ") {
			name, orders, found := strings.Cut(set, ": ")
			if !found {
				continue
			}
			power, _ := v.ParsePower(name)
			for text := range strings.SplitSeq(orders, "; ") {
				o, err := order.ParsePlain(v, power, text)
				if err != nil {
					t.Fatal(err)
				}
				if i == 0 && v.CanStand(o.Unit.Kind, o.Unit.Location) {
					at.Place(o.Unit)
				}
				entries = append(entries, interpret.Entry{Power: power, Order: o})
			}
		}
		var step record.Step
		step, at, _ = record.Play(at, entries, judge.Modern())
		steps = append(steps, step)
	}
	played, err := record.Decode(v, steps)
	if err != nil {
		t.Fatal(err)
	}
	return NewTurn(played, at)
}

func (h *history) spell(t *orderLine) string {
	var way []string
	for _, at := range slices.Concat([]board.Location{t.from.Location}, t.via, []board.Location{t.to.Location}) {
		way = append(way, h.variant.LocationText(at, board.Codes))
	}
	text := []string{"move", "fast", "retreat", "hold", "support", "convoy"}[t.kind] + " " + strings.Join(way, "-")
	if t.helps != nil {
		text += " from " + h.variant.Space(t.helps.from.Province).Code
	}
	if t.failed {
		text += " X"
	}
	return text
}

func (h *history) summary() (lines []string) {
	for _, t := range h.lines {
		lines = append(lines, h.spell(t))
	}
	for _, v := range h.visits {
		if v.state != movedOn {
			state := []string{"", " built", " dislodged", " departed", " lost", " off"}[v.state]
			lines = append(lines, fmt.Sprintf("%s %s%s", h.variant.Nation(v.Power).Letter, h.variant.UnitText(v.Unit, board.Codes), state))
		}
	}
	return slices.Sorted(slices.Values(lines))
}

const attack = "France: A par - bur; A gas S A par - bur | Germany: A bur - pic | England: F pic H; F eng S F pic"

func TestAHistoryFollowsEachUnit(t *testing.T) {
	const attackLines = "E F eng, E F pic, F A bur, F A gas, hold eng-pic, move bur-pic X, move par-bur, support gas-bur from par, "
	for name, c := range map[string]struct {
		variant string
		first   board.Stage
		phases  []string
		want    string
	}{
		"a unit waits to retreat": {"standard", board.SpringMoves, []string{attack}, attackLines + "G A bur dislodged"},
		"it retreats": {
			"standard", board.SpringMoves, []string{attack, "Germany: A bur R mun"},
			attackLines + "G A bur departed, G A mun, retreat bur-mun",
		},
		"it is disbanded for want of an order": {"standard", board.SpringMoves, []string{attack, ""}, attackLines + "G A bur lost"},
		"a convoy goes by its fleets": {
			"standard", board.SpringMoves, []string{"England: A lon - spa; F mao C A lon - spa; F eng C A lon - spa"},
			"E A spa, E F eng, E F mao, convoy eng-spa from lon, convoy mao-spa from lon, move lon-eng-mao-spa",
		},
		"support for a move that was not ordered": {
			"standard", board.SpringMoves, []string{"Italy: A ven H; A tyr S A ven - tri"}, "I A tyr, I A ven, support tyr-tri X",
		},
		"an order that was written twice": {
			"standard", board.SpringMoves, []string{"France: A par - bur; A par - bur; A mar S A par - bur; A mar S A par - bur"},
			"F A bur, F A mar, move par-bur, support mar-bur from par",
		},
		"a new unit takes its star along": {
			"standard", board.FallMoves, []string{"Russia: A ukr H", "", "Russia: Build F stp/sc", "Russia: F stp/sc - bot"},
			"R A ukr, R F bot built, move stp/sc-bot",
		},
		"a removal": {
			"standard", board.Winter, []string{"Italy: Remove A tyr; A ven H; A rom H; A nap H"}, "I A nap, I A rom, I A tyr lost, I A ven",
		},
		"off the board": {"nies", board.FallMoves, []string{"Turkey: A arm OTB"}, "T A arm off"},
		"a blocked Fast Move": {
			"worldiplomacy", board.SpringMoves, []string{"France: A mar FM bur - par - bre | Great Britain: F eng - bre"},
			"B F bre, F A par, fast mar-bur-par, fast par-bre X, move eng-bre",
		},
		"an army boards, sails and lands": {
			"worldiplomacy", board.SpringMoves, []string{"Great Britain: A lon boards eng lands lvp; F eng - iri"},
			"B A lvp, B F iri, move eng-iri, move iri-lvp, move lon-eng",
		},
		"an army stays aboard": {
			"worldiplomacy", board.SpringMoves, []string{"Great Britain: A lon - bre; F eng C A lon - bre | France: A bre H"},
			"B A/F eng, F A bre, convoy eng-bre from eng, move eng-bre X, move lon-eng",
		},
		"an army drowns": {
			"worldiplomacy", board.SpringMoves, []string{"Great Britain: A lon boards eng; F eng H", "", "", "", "", ""},
			"B A eng lost, B F eng, move lon-eng",
		},
	} {
		v, _ := board.BuiltIn(c.variant)
		want := slices.Sorted(strings.SplitSeq(c.want, ", "))
		if diff := cmp.Diff(want, follow(playOut(t, v, c.first, c.phases...)).summary()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestTheAlternativeSaysWhatTheMapShows(t *testing.T) {
	a := builtIn(t, "standard")
	alt := a.figure("x", "Spring 1901", playOut(t, a.variant, board.SpringMoves, attack, "")).Alt
	for _, want := range []string{
		"Map: Spring 1901.", "French units: A Burgundy, A Gascony.", "French centres: Brest, Marseilles, Paris.",
		"Neutral centres: Belgium,", "Spring 1901, Germany: A Burgundy - Picardy (failed).", "Disbanded: German A Burgundy.",
	} {
		if !strings.Contains(alt, want) {
			t.Errorf("no %q in %s", want, alt)
		}
	}
}
