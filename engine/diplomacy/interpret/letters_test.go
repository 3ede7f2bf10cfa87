package interpret_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// A deadline is a letter played over several phases, while the other powers give fixed orders.
type deadline struct {
	scene
	phases int
	others []order.Order
}

// play returns a line for each phase in which the letter gave orders, and one for each message.
func (d deadline) play(letter interpret.Letter) []string {
	var log diag.Log
	var lines []string
	var past []interpret.Past
	letter.Text.At = diag.Place{File: "8.toml", Line: 1}
	set, p := interpret.Open(d.Variant, d.power, letter, d.rules, &log), d.Position
	for range d.phases {
		entries := set.Read(p, past)
		if len(entries) > 0 {
			lines = append(lines, fmt.Sprintf("%s %s", p.Phase, summary(d.Variant, entries)))
		}
		var orders []order.Order
		for _, o := range d.others {
			if o.Kind.Phase() == p.Phase.Kind() {
				orders = append(orders, o)
			}
		}
		for _, e := range entries {
			if e.Void == nil {
				orders = append(orders, e.Order)
			}
		}
		out := judge.Adjudicate(p, d.rules, orders)
		p, past = out.After, append(past, interpret.Record(p.Phase, &out))
	}
	set.Finish(d.Phase.Kind() == board.Movement && d.phases > 1)
	for _, m := range log.Messages() {
		lines = append(lines, fmt.Sprintf("%s %d: %s", [...]string{"error", "warning"}[m.Severity], m.At.Line, m.Mark))
	}
	return lines
}

// TestLetters plays the model-labelled letters of testdata/letters. "@ scene" is followed by
// "@@ phases | Power: order; order", and then by letters, each ended by its "==> " lines.
func TestLetters(t *testing.T) {
	var d deadline
	var letter interpret.Letter
	var text, want []string
	eachLine("testdata/letters/*.txt", func(where, line string) {
		word, rest, _ := strings.Cut(line, " ")
		switch {
		case word == "@":
			d = deadline{scene: sceneOf(t, rest)}
		case word == "@@":
			d.phases, d.others = othersOf(d.Variant, rest)
		case word == "read_as":
			written, meant, _ := strings.Cut(rest, " =")
			letter.ReadAs = append(letter.ReadAs, interpret.Ruling{Written: diag.Text{Value: written}, Meant: diag.Text{Value: meant}})
		case word == "as_written":
			letter.AsWritten = append(letter.AsWritten, diag.Text{Value: rest})
		case word == "==>":
			want = append(want, rest)
		case want != nil:
			letter.Text.Value = strings.Join(text, "\n")
			if diff := cmp.Diff(want, d.play(letter)); diff != "" {
				t.Errorf("%s:\n%s\n(-want +got)\n%s", where, letter.Text.Value, diff)
			}
			letter, text, want = interpret.Letter{}, nil, nil
		case line != "" || text != nil:
			text = append(text, line)
		}
	})
}

func othersOf(v *board.Variant, text string) (phases int, orders []order.Order) {
	parts := strings.Split(text, " | ")
	for _, part := range parts[1:] {
		name, list, _ := strings.Cut(part, ": ")
		for item := range strings.SplitSeq(list, "; ") {
			orders = append(orders, must(order.ParsePlain(v, must(v.ParsePower(name)), item)))
		}
	}
	return int(parts[0][0] - '0'), orders
}

// american is a Fall retreat, a Winter in which Germany builds, and the Spring moves.
func american(t testing.TB) deadline {
	d := deadline{scene: sceneOf(t, "standard 1976 F1901R | France: A par, F bre, A bel | Germany: !A mun, A hol | Italy: A mun, !F tri | Austria: A tri")}
	d.phases, d.others = othersOf(d.Variant, "3 | Germany: A mun R bur; Build F kie")
	return d
}

func TestConditions(t *testing.T) {
	d := american(t)
	for want, conditions := range map[string]string{
		"A par - gas": `Germany builds F Kie
			Germany builds a fleet
			germany builds in Kiel
			Germany builds
			Germany has built a fleet in Kiel
			the Germans build F(Kie)
			Ger builds F Kie
			Germany builds F Ber or F Kie
			Germany builds A Ber, F Ber or F Kie
			Germany builds either F Kie or F Ber
			Germany does not build A Ber
			Germany doesn't build F Ber or A Ber
			Germany builds neither F Ber nor A Ber
			Germany builds no army
			England builds nothing
			England builds F Lon or Germany builds F Kie
			Germany builds F Ber or Eng builds F Lon or Germany's A Mun retreats
			Germany has F Kie
			anyone builds a fleet
			F Kie is built
			a German fleet is built in Kiel
			German A Mun retreats to Bur
			A Mun R Bur
			A(Mun) retreats to Ruh or Bur
			A Mun retreats
			Germany retreats to Burgundy
			Germany retreats A Mun-Bur
			the German army in Munich does not retreat to Ruhr
			A Mun is not disbanded
			Italian F Tri is disbanded
			F Tri retreats OTB
			F Tri disbands
			Italy disbands F Tri
			Italy does not remove A Mun
			there is a German army in Bur
			there is a unit in Burgundy
			there is no fleet in Eng
			a German unit is in Bur
			German A is in Bur
			German A in Bur
			A Mun is in Bur
			Germany has an army in Burgundy
			Germany is in Bur
			Bur is occupied
			Bur is occupied by Germany
			Pic is empty
			Germany owns Hol
			Germany owns Hol and Kie
			Germany does not own Mun
			Italy controls Munich
			I own Bel
			Bel is French
			Hol is owned by Germany
			Spa is neutral
			Germany builds F Kie and A Mun retreats to Bur
			Germany builds F Kie and owns Hol
			Germany builds A Ber or Italy owns Mun
			not Germany builds A Ber
			not (Germany builds A Ber or England builds F Lon)
			Germany builds F Kie or Germany builds A Ber and England builds F Lon
			(Germany builds A Ber or Germany builds F Kie) and not Bur is empty`,
		"A par - pic": `Germany builds A Kie
			Germany builds F Ber
			Germany builds two fleets
			Germany builds F Kie and A Ber
			Germany does not build F Kie
			Germany doesn’t build F Ber or F Kie
			England builds
			Germany builds F Kie and Eng builds F Lon
			Germany removes A Hol
			A Mun retreats to Ruh
			Italian A Mun retreats to Bur
			A Mun is disbanded
			A Mun retreats off the board
			there is a German army in Kie
			Bur is empty
			Bur is not occupied
			Germany owns Mun
			Italy owns Hol
			not Germany builds F Kie
			(Germany builds F Kie or Germany builds A Ber) and England builds F Lon
			neither Germany builds F Kie nor England builds F Lon`,
		"error": `Germany is nasty
			Germany builds F Kie and is nasty
			Germany builds F Kie or something
			Germany builds F Xanadu
			Germany builds F Kie first
			Germany owns Bur
			Prussia builds F Kie
			Germany builds F Kie but not A Ber
			there is a fleet in Bur
			he builds F Kie
			there is an army in Liv
			(Germany builds F Kie
			A Bur moves to Gas
			A Bur-Mar succeeds
			Germany takes Bel
			Germany attacks Bel
			Germany supports A Bur
			A Bel is dislodged
			A Bur holds`,
	} {
		for condition := range strings.Lines(conditions) {
			for _, form := range []string{
				"If %s then A Par-Gas, otherwise A Par-Pic", "If %s:\n  A Par-Gas\nOtherwise:\n  A Par-Pic",
				"if %s, A Par-Gas; else A Par-Pic", "A Par-Gas if %s, otherwise A Par-Pic",
			} {
				text := fmt.Sprintf(form, strings.TrimSpace(condition))
				got := d.play(interpret.Letter{Text: diag.Text{Value: text}})
				right := slices.Equal(got, []string{"S1902M " + want})
				if want == "error" {
					right = len(got) > 0 && strings.HasPrefix(got[0], "error")
				}
				if !right {
					t.Errorf("%s\n got %q, want %s", text, got, want)
				}
			}
		}
	}
}
