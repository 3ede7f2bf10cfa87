package judge

import (
	"testing"

	"jikai/engine/diplomacy/board"
)

// The search for routes gives up on an open ocean. It must never do so on a board of ours.
func TestRoutesAreExactOnBuiltInBoards(t *testing.T) {
	for _, id := range []string{"standard", "nies"} {
		v, err := board.BuiltIn(id)
		if err != nil {
			t.Fatal(err)
		}
		for from := range v.Provinces() {
			for to := range v.Provinces() {
				search := routeSearch{Variant: v, crossing: crossing{from, to}, open: func(board.Province) bool { return true }, needed: new(board.ProvinceSet)}
				search.extend(from)
				if search.steps > maxRouteSteps/10 {
					t.Fatalf("%s: %d steps from %s to %s", id, search.steps, v.Space(from).Name, v.Space(to).Name)
				}
			}
		}
	}
}
