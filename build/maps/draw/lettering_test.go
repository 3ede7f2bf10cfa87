package draw

import (
	"slices"
	"strings"
	"testing"

	"jikai/build/graphics/frame"
	"jikai/engine/diplomacy/board"
)

func TestNamesStepAsideForOrders(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		game := newRandomGame(a.variant, 3)
		var all, crossed int
		for range 12 {
			d := a.newDrawing(game.turn())
			for _, s := range a.sheets {
				orders := d.drawOrders(s).taken
				names := d.placeNames(s, orders)
				checkNames(t, d, s, names)
				for _, n := range names {
					all++
					if slices.ContainsFunc(orders, n.box.meets) {
						crossed++
						if !n.haloed {
							t.Errorf("%v lies on an order, with no halo", n.lines)
						}
					}
				}
			}
		}
		t.Log(crossed, "of", all)
		if crossed*50 > all { // a few provinces have no room for both
			t.Errorf("%d of %d names lie on orders", crossed, all)
		}
	})
}

func checkNames(t *testing.T, d *drawing, s *sheet, names []name) {
	t.Helper()
	for i, n := range names {
		onUnit := func(u placedUnit) bool { return u.box().meets(n.box) }
		if slices.ContainsFunc(slices.Concat(nameBoxes(names[:i]), s.dots), n.box.meets) || slices.ContainsFunc(d.units, onUnit) {
			t.Errorf("%v: %v covers something", d.position.Phase, n.lines)
		}
		if moved := i < len(s.names) && n.box != s.names[i].box; moved && n.zone == "" && s.provinceAt(n.box.middle()) != n.province {
			t.Errorf("%v: %v has left its province", d.position.Phase, n.lines)
		}
	}
}

// lettering returns all that is lettered on a map, without spaces.
func lettering(f *frame.Frame) string {
	var all strings.Builder
	for _, text := range texts(f) {
		all.WriteString(strings.ReplaceAll(text.Text, " ", ""))
	}
	return all.String()
}

func TestEveryOceanZoneIsNamed(t *testing.T) {
	a := builtIn(t, "worldiplomacy")
	lettered := lettering(a.Blank().Frame)
	for code := range a.provinces {
		zone := strings.ReplaceAll(a.space(code).Zone, " ", "")
		if !strings.Contains(lettered, strings.ToUpper(zone)) && !strings.Contains(lettered, zone+"(") {
			t.Errorf("%s is not", a.space(code).Zone)
		}
	}
}

func TestKansasIsMarkedUntilItOpens(t *testing.T) {
	a := builtIn(t, "worldiplomacy")
	game := newRandomGame(a.variant, 1)
	for open := false; !open; {
		turn := game.turn()
		open = turn.After.IsCenter(a.provinces["kan"])
		if marked := strings.Contains(lettering(a.newDrawing(turn).key()), "CentrefromWinter1903"); marked == open {
			t.Fatalf("%v: open is %v, and so is the mark", turn.After.Phase, open)
		}
	}
}

func TestEveryRailwayIsDrawn(t *testing.T) {
	a := builtIn(t, "worldiplomacy")
	drawn := map[[2]board.Province]bool{}
	for _, s := range a.sheets {
		for _, b := range a.railwayBorders(s) {
			one, other := a.provinces[b.Left.Province], a.provinces[b.Right.Province]
			drawn[[2]board.Province{one, other}], drawn[[2]board.Province{other, one}] = true, true
		}
	}
	for from := range a.variant.Provinces() {
		for _, to := range a.variant.Neighbors(board.Army, board.At(from)) {
			if want := a.joinedByRail(from, to.Province); drawn[[2]board.Province{from, to.Province}] != want {
				t.Errorf("%s to %s: a railway is %v in the rules, but not on the map", a.variant.Space(from).Code, a.variant.Space(to.Province).Code, want)
			}
		}
	}
}
