package placement

import (
	"slices"
	"testing"

	"jikai/build/maps/outline"
)

func rectangle(x0, y0, x1, y1 int) outline.Rect {
	return outline.Rect{Min: outline.Point{X: x0 * mm, Y: y0 * mm}, Max: outline.Point{X: x1 * mm, Y: y1 * mm}}
}

// strips divides a sheet into land provinces a, b, c and so on, from left to right.
func strips(height int, widths ...int) *outline.Sheet {
	s, x := &outline.Sheet{}, 0
	for i, w := range widths {
		s.Provinces = append(s.Provinces, &outline.Province{
			Code: string(rune('a' + i)), Ground: outline.Land, Rings: []outline.Ring{ringOf(rectangle(x, 0, x+w, height))},
		})
		x += w
	}
	s.Frame = rectangle(0, 0, x, height)
	return s
}

func usual(*outline.Province) Needs {
	return Needs{Unit: Size{5 * mm, 4 * mm}, Dot: Size{2 * mm, 2 * mm}, Name: Size{4 * mm, 2 * mm}}
}

func TestEachThingIsInItsProvinceAndTheDotOnItsCity(t *testing.T) {
	s := strips(14, 20, 6, 6)
	city := outline.Point{X: 4 * mm, Y: 10 * mm}
	s.Provinces[0].City = city
	reserved := rectangle(8, 0, 20, 8)
	if crowded := Place(s, usual, []outline.Rect{reserved}); crowded != nil {
		t.Errorf("crowded: %v", crowded)
	}
	g := NewGrid(s)
	for _, p := range s.Provinces {
		for _, at := range []outline.Point{p.Anchors.Name, p.Anchors.Dot, p.Anchors.Unit} {
			if g.Province(at) != p || overlap(usual(p).Dot.around(at), reserved) {
				t.Errorf("%s has something at %v", p.Code, at)
			}
		}
	}
	if off := distance(s.Provinces[0].Anchors.Dot, city); off > mm/2 {
		t.Errorf("the dot is %d from its city", off)
	}
}

func TestNoRoomIsReported(t *testing.T) {
	if crowded := Place(strips(5, 6), usual, nil); !slices.Equal(crowded, []string{"a"}) {
		t.Errorf("crowded: %v", crowded)
	}
}

func TestACrowdedMapTakesNoMoreWorkThanAFullOne(t *testing.T) {
	for neighbours, want := range map[int]int{0: triesARound, mostNeighbours: triesARound, 5 * mostNeighbours: triesARound / 5} {
		if got := triesFor([]*item{{near: make([]*item, neighbours)}}); got != want {
			t.Errorf("%d tries with %d neighbours, want %d", got, neighbours, want)
		}
	}
}
