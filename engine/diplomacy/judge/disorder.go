package judge

import (
	"cmp"
	"slices"
	"strings"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/order"
)

// removeFarthest makes the removals that a power did not order: the farthest unit first, then
// fleets before armies, then by the province's name.
func (w *winter) removeFarthest(rules Rules) {
	v := w.After.Variant
	bases := w.After.Centers(w.power)
	if rules.RemoveFarFromHome {
		bases = slices.DeleteFunc(slices.Clone(v.Nation(w.power).Homes), func(p board.Province) bool { return !w.After.IsCenter(p) })
	}
	distance := distancesFrom(v, bases)
	units := w.After.UnitsOf(w.power)
	slices.SortFunc(units, func(a, b board.Unit) int {
		return cmp.Or(
			cmp.Compare(distance[b.Province], distance[a.Province]),
			cmp.Compare(b.Kind, a.Kind),
			strings.Compare(strings.ToLower(v.Space(a.Province).Name), strings.ToLower(v.Space(b.Province).Name)))
	})
	for _, u := range units {
		if w.spare >= 0 {
			return
		}
		if u.Laden() && w.spare == -1 { // one removal is left, and an Army/Fleet is two
			u = u.Passenger()
		}
		w.takeOff(u)
		w.Defaults = append(w.Defaults, Result{Order: order.Order{Kind: order.Remove, Unit: u}})
	}
}

// distancesFrom counts the borders, by land or sea alike, from each province to the nearest base.
func distancesFrom(v *board.Variant, bases []board.Province) []int {
	const far = board.MaxProvinces
	distance := slices.Repeat([]int{far}, v.ProvinceCount()+1)
	for _, p := range bases {
		distance[p] = 0
	}
	for queue := bases; len(queue) > 0; queue = queue[1:] {
		for _, next := range v.Adjacent(queue[0]) {
			if distance[next] == far {
				distance[next] = distance[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distance
}
