package draw

import (
	"testing"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
)

func TestAConvoyAlongTheCoastDoesNotDoubleBack(t *testing.T) {
	a := builtIn(t, "standard")
	s := a.sheets[0]
	place := func(code string) waypoint { return waypoint{at: point(s.Province(code).Anchors.Unit)} }
	for _, way := range [][3]string{{"ank", "bla", "arm"}, {"lon", "nth", "bel"}, {"nap", "tys", "rom"}} {
		from, by, to := place(way[0]), place(way[1]), place(way[2])
		by.clear = convoyClear
		at := router{clutter: a.clutter, sheet: s}.pass(from, by, to)
		if turnCost(from.at, at, to.at) > turnCost(frame.Point{}, shape.At(2*mm, 0), shape.At(mm, mm)) {
			t.Errorf("%v turns more than three eighths of a circle", way)
		}
	}
}
