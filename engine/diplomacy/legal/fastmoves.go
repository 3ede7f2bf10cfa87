package legal

import (
	"slices"

	"jikai/engine/diplomacy/board"
	"jikai/engine/diplomacy/judge"
	"jikai/engine/diplomacy/order"
)

// fastMoves lists a unit's Fast Moves. An ocean has too many courses to list, so each target gets the
// shortest, and also the shortest that passes no foreign unit.
func (l *lister) fastMoves(u board.Unit) []order.Order {
	if l.Variant.Special.FastMoves == nil {
		return nil
	}
	if known, found := l.courses[u]; found {
		return known
	}
	orders := l.shortestCourses(u, func(board.Province) bool { return true })
	friendly := func(p board.Province) bool { return !l.UnitAt(p).Exists() || l.UnitAt(p).Power == u.Power }
	for _, o := range l.shortestCourses(u, friendly) {
		if !slices.ContainsFunc(orders, o.Equal) {
			orders = append(orders, o)
		}
	}
	l.courses[u] = orders
	return orders
}

// shortestCourses searches breadth first, through the provinces that are open.
func (l *lister) shortestCourses(u board.Unit, open func(board.Province) bool) (orders []order.Order) {
	// A coast that was reached by sea leads on to other places than one that was reached along the shore.
	type visit struct {
		at    board.Location
		bySea bool
	}
	visited := map[visit]bool{}
	reached := map[board.Location]bool{}
	for queue := [][]board.Location{{u.Location}}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		last := path[len(path)-1]
		for _, to := range l.Variant.Neighbors(u.Kind, last) {
			step := visit{to, l.atSea(last.Province) && !l.atSea(to.Province)}
			if visited[step] || to.Province == u.Province {
				continue
			}
			o := order.Order{Kind: order.FastMove, Unit: u, Course: path[1:], To: to}
			completed, why := judge.Check(l.Position, l.rules, o)
			if !mayLeadOn(why.Cause) {
				continue
			}
			visited[step] = true
			isFastMove := why.Cause == judge.None && completed.Kind == order.FastMove
			if isFastMove && !reached[to] {
				reached[to] = true
				orders = append(orders, completed)
			}
			if open(to.Province) {
				queue = append(queue, append(slices.Clip(path), to))
			}
		}
	}
	return orders
}

// mayLeadOn reports whether a course could be the start of a legal one. One that may not end on a coast
// may yet pass through it, if that is a channel.
func mayLeadOn(cause judge.Cause) bool {
	return cause == judge.None || cause == judge.CoastToCoast || cause == judge.StaysAtSea
}
