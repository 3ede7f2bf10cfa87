package game

import (
	"reflect"
	"slices"
	"testing"
)

func TestALetterReadsTheSameWhateverOthersSend(t *testing.T) {
	const french = takeMunich + "\nIf A Bur is dislodged it retreats to Gas, else Pic\nIf +1: A Par\nIf -1: A Ruh"
	readingWith := func(others ...Letter) LetterReading {
		f := newFixture(t, duel)
		f.rules.Calendar = British
		f.play(append(others, from("France", french))...)
		letters := f.Review().Letters()
		return letters[slices.IndexFunc(letters, func(l LetterReading) bool { return l.Power == "France" })]
	}
	f, alone := newFixture(t, duel), readingWith()
	f.equal("orders read", len(alone.Orders), 5)
	for _, german := range []string{"A Mun H", "A Mun-Bur (retreat: Kie)", "A Mun-Ruh", "I resign"} {
		got := readingWith(from("Germany", german))
		if !reflect.DeepEqual(got, alone) {
			t.Errorf("when Germany writes %q, France's letter reads %+v, and not %+v", german, got, alone)
		}
	}
}

func TestAReadingNamesTheUnitsWithNoOrder(t *testing.T) {
	f := newFixture(t, duel)
	f.play(from("France", "A Bur-Mun, A Ruh-Ven"))
	unordered := f.Review().Letters()[0].Unordered
	if len(unordered) != 1 || f.setup.Variant.Space(unordered[0].Province).Code != "ruh" {
		t.Errorf("the units with no order are %v", unordered)
	}
}

func TestALetterOfOldTextIsNoSetOfOrders(t *testing.T) {
	f := newFixture(t, duel)
	f.play(from("France", "See below.\n\n-----Original Message-----\nFrom: Fay\n\n"+takeMunich), from("Germany", "A Mun H"))
	f.hasUnits("France", "A Bur, A Ruh")
	f.logged("is in a quoted or forwarded letter")
}
