package replay_test

import (
	"fmt"
	"testing"

	"jikai/build/maps/draw"
	"jikai/engine/diplomacy/board"
)

func TestABourseTradesItsVariantsCurrenciesInTheirPowersColours(t *testing.T) {
	z := newTrial(t, "variant = \"worldiplomacy\"\nannounced = 1\nstart = 2\n")
	z.write("games/x/game.toml", "kind = \"bourse\"\ngame = \"g\"\nstart = 1\n")
	variant, err := board.BuiltIn("worldiplomacy")
	if err != nil {
		t.Fatal(err)
	}
	market := z.bourse(1, "x")
	z.is(market.Status, "forming")
	z.is(len(market.Currencies), fmt.Sprint(variant.PowerCount()))
	for _, c := range market.Currencies {
		power, _ := variant.ParsePower(string(c.Power))
		z.is(c.Name, variant.Nation(power).Currency)
		z.is(c.Color, fmt.Sprintf("#%06x", draw.Color(variant, power)))
	}
}
