package draw

import (
	"cmp"
	"slices"
	"testing"

	"jikai/build/graphics/frame"
	"jikai/build/graphics/shape"
	"jikai/build/graphics/svg"
	"jikai/build/maps/outline"
)

// In these games every unit has an order, few of them holds, and a map may show retreats and builds as well.
func TestAStandardMapIsASmallSVG(t *testing.T) {
	a := builtIn(t, "standard")
	largest := 0
	for seed := range uint64(4) {
		game := newRandomGame(a.variant, seed)
		for range 30 {
			f := a.figure("x", "Game 1: Spring 1905", game.turn())
			largest = max(largest, len(svg.Encode(f.Frame, "Game 1: Spring 1905", f.Alt)))
		}
	}
	t.Log(largest, "bytes")
	if largest > 60_000 {
		t.Errorf("the largest has %d bytes", largest)
	}
}

func TestTheBriefFrameHasTheSameLettering(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		lettering := func(f *frame.Frame) []frame.Text {
			all := texts(f)
			for i := range all {
				all[i].Halo = nil // a pointer, which would differ
			}
			return slices.SortedFunc(slices.Values(all), func(a, b frame.Text) int {
				return cmp.Or(cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.Text, b.Text))
			})
		}
		f := a.figure("x", "x", newRandomGame(a.variant, 1).turn()).Frame
		if !slices.Equal(lettering(f), lettering(f.Brief)) {
			t.Error("it differs")
		}
	})
}

func TestEachProvinceShowsItsOwnPatch(t *testing.T) {
	onEveryMap(t, func(t *testing.T, a *Atlas) {
		for _, s := range a.sheets {
			b := s.brief()
			for _, border := range thinned(s.Borders, s.zoom.of(leeway)) {
				for _, spot := range spotsBeside(border) {
					checkPatchAt(t, s, b, spot)
				}
			}
		}
	})
}

func TestAVeryFineBorderIsNotLoosened(t *testing.T) {
	land := outline.Side{Province: "saw", Ground: outline.Land}
	s := &outline.Sheet{Provinces: []*outline.Province{{Code: land.Province, Ground: outline.Land}}}
	for teeth, loosened := range map[int]bool{100: true, mostPoints: false} {
		line := outline.Line{{X: 0, Y: 1000}}
		for i := range teeth {
			line = append(line, outline.Point{X: 10 * i, Y: i % 2 * 100})
		}
		coast := outline.Border{Left: outline.Side{Ground: outline.Water}, Right: land, Line: append(line, line[0])}
		if corners := len(patches(s, []outline.Border{coast})[0]); loosened != (corners < teeth/2) {
			t.Errorf("%d teeth give %d corners", teeth, corners)
		}
	}
}

// spotsBeside returns points on both sides of a border, just clear of its ink, where a fault in a patch would first show.
func spotsBeside(b outline.Border) (spots []frame.Point) {
	line := track(b.Line)
	for i := 1; i < len(line) && !b.Edge(); i += 2 {
		middle := shape.Between(line[i-1], line[i], 1, 2)
		aside := shape.Resize(shape.Left(shape.Step(line[i-1], line[i])), pt/2)
		spots = append(spots, shape.Add(middle, aside), shape.Step(aside, middle))
	}
	return spots
}

func checkPatchAt(t *testing.T, s *sheet, b *briefSheet, spot frame.Point) {
	if !encloses(b.coast, spot) {
		return
	}
	top := len(b.patches) - 1
	for top >= 0 && !encloses(b.patches[top], spot) {
		top--
	}
	name, rings := "the scenery", s.Scenery
	if top >= 0 {
		name, rings = s.Provinces[top].Code, s.Provinces[top].Rings
	}
	// The spot may be under the ink of some other border, where a thinned line may pass on either side of it.
	ground := polygons(rings...)
	for _, near := range append(boxAt(spot, pt/2, pt/2).corners(), spot) {
		if encloses(ground, near) {
			return
		}
	}
	t.Errorf("%s shows at %v", name, spot)
}

// encloses applies the even-odd rule to an outline of polygons.
func encloses(o frame.Outline, p frame.Point) (inside bool) {
	var start, from frame.Point
	for _, s := range o {
		to := s.To
		switch s.Op {
		case frame.Move:
			start, from = to, to
		case frame.Close:
			to = start
		}
		if (from.Y > p.Y) != (to.Y > p.Y) && (leftOf(from, to, p) > 0) == (to.Y > from.Y) {
			inside = !inside
		}
		from = to
	}
	return inside
}
