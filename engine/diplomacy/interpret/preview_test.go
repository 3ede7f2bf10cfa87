package interpret_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"jikai/engine/base/diag"
	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/interpret"
	"jikai/engine/diplomacy/judge"
)

// previewed gives a line for each order of a letter, over the three phases from the scene's.
func previewed(s scene, text string) (lines []string) {
	phases := []board.Phase{s.Phase, s.Phase.Next(), s.Phase.Next().Next()}
	for _, p := range s.open(text, new(diag.Log)).Preview(s.Position, phases, nil) {
		entries := p.Choices
		if entries == nil {
			entries = []interpret.Entry{p.Entry}
		}
		line := summary(s.Variant, entries)
		if p.Ignored {
			line = "ignored"
		}
		for _, guard := range p.When {
			line += ", " + guard.Text(s.Variant)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestPreviewShowsEveryBranch(t *testing.T) {
	for _, c := range []struct{ scene, letter, want string }{{
		"standard 1976 F1901R | France: !A bur, A spa, =par, =mar, =bre | Germany: A bur, !A ruh | Italy: A ruh",
		`A Bur R Gas, Pic or Ven
		Build F Bre
		If Germany builds F Kie or A Ruh retreats to Bel:
		  F Bre-Eng, A Pic S A Bel
		Otherwise:
		  F Bre-Mun, A Gas-Mar
		A Spa-Por, A Spa H
		If I take Por, A Gas H`,
		`A bur R gas; A bur R pic; void
		Build F bre
		F bre - eng, if a German fleet is built in Kiel or the army in Ruhr retreats to Belgium
		A pic S A bel, if a German fleet is built in Kiel or the army in Ruhr retreats to Belgium
		void, unless a German fleet is built in Kiel or the army in Ruhr retreats to Belgium
		A gas - mar, unless a German fleet is built in Kiel or the army in Ruhr retreats to Belgium
		void
		void
		A gas H, under a condition that tests its own phase, or a later one`,
	}, {
		"standard 1976 F1901M | France: A par, F hol, A gas",
		`A Par-Bur (retreat: Pic), F Hol H, A Gas-Spa
		If F Hol is dislodged it retreats to Hel, else Ruh
		If +1: A Par
		If -1: A Spa
		Builds: F Par

		Next year:
		A Bur-Mun`,
		`A par - bur
		A par R pic
		F hol H
		A gas - spa
		F hol R hel; void, if the fleet in Holland is dislodged
		Build A par, if France may build 1 or more
		Remove A spa, if France must remove 1 or more
		void
		ignored`,
	}} {
		want := strings.Split(strings.ReplaceAll(c.want, "\t", ""), "\n")
		if diff := cmp.Diff(want, previewed(sceneOf(t, c.scene), strings.ReplaceAll(c.letter, "\t", ""))); diff != "" {
			t.Errorf("%s\n(-want +got)\n%s", c.letter, diff)
		}
	}
}

func TestADestroyedUnitIsNotTakenForItsAttacker(t *testing.T) {
	s := sceneOf(t, "standard 1976 S1902M | Italy: F por, A mar | France: F mao, A spa, A gas, F lyo | Germany: A bur")
	_, attacks := othersOf(s.Variant, "1 | France: F mao - por; A spa S F mao - por; A gas - mar; F lyo S A gas - mar")
	out := judge.Adjudicate(s.Position, s.rules, attacks)
	past := []interpret.Past{interpret.Record(s.Phase, &out)}
	for _, text := range []string{"F Por D", "Disband F Por", "F Por OTB", "F Por R Spa"} {
		entries := s.open(text, new(diag.Log)).Read(out.After, past)
		if len(entries) != 1 || entries[0].Void == nil || entries[0].Void.Cause != interpret.Destroyed {
			t.Errorf("%q is read as %+v", text, entries)
		}
	}
}
